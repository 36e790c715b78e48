import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { ROOT } from './engine.js';

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.wasm': 'application/wasm',
};

export async function listen(respond) {
  const server = createServer(respond).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const close = () => server.close().closeAllConnections();
  return { origin: `http://127.0.0.1:${server.address().port}`, close };
}

/** dist/ on a plain static host, under a sub-path. */
export async function serveSite() {
  const PREFIX = '/some/sub-path/';
  const { origin, close } = await listen(async ({ url }, response) => {
    const { pathname } = new URL(url, 'http://localhost');
    const file = pathname.slice(PREFIX.length) || 'index.html';
    const body =
      pathname.startsWith(PREFIX) && (await readFile(`${ROOT}dist/${file}`).catch(() => undefined));
    if (body)
      response.writeHead(200, {
        'content-type': TYPES[extname(file)] ?? 'application/octet-stream',
      });
    else response.writeHead(404);
    response.end(body || '');
  });
  return { url: origin + PREFIX, close };
}
