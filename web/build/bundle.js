// Bundles the JavaScript around the WebAssembly that build.sh has compiled, and fills dist/.
import { chmodSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build, transform } from 'esbuild';

const EMBED_LIMIT = 90_000;
const BROWSERS = ['chrome103', 'firefox113', 'safari16.4'];
/** Makes a browser read a script as UTF-8, whatever the page or the server says. */
const UTF8_MARK = '\ufeff';
const BUNDLED_PACKAGES = ['lit', 'lucide', 'gifenc'];

/** @param {string} path */
const read = (path) => readFileSync(path, 'utf8');
const { version } = JSON.parse(read('package.json'));
const BANNER = `/*! Wallbreak ${version} (MIT), with lit (BSD-3-Clause), lucide (ISC) and gifenc (MIT) */`;

/**
 * Supplies the `built:` modules, and style sheets as minified text.
 * @param {string} wasm
 * @returns {import('esbuild').Plugin}
 */
function builtModules(wasm) {
  /** @type {Record<string, () => string | Promise<string>>} */
  const modules = {
    wasm: () => `export default "${gzipSync(readFileSync(wasm), { level: 9 }).toString('base64')}"`,
    version: () => `export default "${version}"`,
    self: () => 'export default () => "(" + wallbreakScript + ")();"',
    worker: async () =>
      `export default function (self) {${await script('web/engine/worker.js', wasm)}}`,
  };
  return {
    name: 'built',
    setup(bundler) {
      bundler.onResolve({ filter: /^built:/ }, ({ path }) => ({
        path: path.slice(6),
        namespace: 'built',
      }));
      bundler.onLoad({ filter: /./, namespace: 'built' }, async ({ path }) => ({
        contents: await modules[path](),
      }));
      // In a file of lit templates, any line break is as good as one with indentation after it.
      bundler.onLoad({ filter: /web.(panels|element|playground).*\.js$/ }, ({ path }) => {
        const source = read(path);
        return source.includes('lit/html.js')
          ? { contents: source.replace(/\n +/g, '\n') }
          : undefined;
      });
      bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
        const { code } = await transform(read(path), {
          loader: 'css',
          minify: true,
          target: BROWSERS,
        });
        return { contents: code, loader: 'text' };
      });
    },
  };
}

/**
 * A classic script.
 * @param {string} entry
 * @param {string} wasm
 */
async function script(entry, wasm) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    format: 'iife',
    target: BROWSERS,
    legalComments: 'none',
    charset: 'utf8',
    plugins: [builtModules(wasm)],
  });
  // Pasted into a page, a script that opens an HTML comment could swallow its own end tag.
  return outputFiles[0].text.replaceAll('<!--', '\\x3C!--');
}

async function buildSite() {
  const element = await script('web/element/define.js', '.cache/embed.wasm');
  writeFileSync('dist/wallbreak.js', `${UTF8_MARK}${BANNER}${element}`);
  // The name lets the script copy itself into a self-contained export, even from disk.
  const playground = await script('web/playground/main.js', '.cache/embed.wasm');
  writeFileSync(
    'dist/playground.js',
    `${UTF8_MARK}(function wallbreakScript(){${BANNER}${playground}})();\n`,
  );
  writeFileSync('dist/index.html', read('index.html').replace('dist/', ''));
  cpSync('web/site', 'dist', { recursive: true });
  const licences = BUNDLED_PACKAGES.map((name) => {
    const file = name === 'gifenc' ? 'LICENSE.md' : 'LICENSE';
    return `${name}\n\n${read(`node_modules/${name}/${file}`)}`;
  });
  writeFileSync(
    'dist/licences.txt',
    [`Wallbreak\n\n${read('LICENSE')}`, ...licences].join('\n\n----\n\n'),
  );
}

async function buildPackage() {
  await build({
    entryPoints: { index: 'web/index.js', cli: 'web/cli/main.js' },
    outdir: 'dist/lib',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    plugins: [builtModules('.cache/full.wasm')],
  });
  cpSync('web/api.d.ts', 'dist/lib/index.d.ts');
  chmodSync('dist/lib/cli.js', 0o755);
}

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');
await Promise.all([buildSite(), buildPackage()]);

const size = gzipSync(readFileSync('dist/wallbreak.js')).length;
console.log(
  `dist/wallbreak.js: ${(size / 1000).toFixed(1)} kB gzipped, of ${EMBED_LIMIT / 1000} allowed`,
);
