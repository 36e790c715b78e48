// Finds the system's browsers. Run with a browser's name, it exits 0 if that one is there.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const CANDIDATES = {
  chromium: [
    process.env.CHROMIUM,
    // The same engine with no browser around it, which takes a third less time.
    'chromium-headless-shell',
    'chromium',
    'chromium-browser',
    'google-chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  ],
  firefox: [
    process.env.FIREFOX,
    'firefox-esr',
    'firefox',
    '/Applications/Firefox.app/Contents/MacOS/firefox',
  ],
};

export function findBrowser(name) {
  const folders = ['', ...process.env.PATH.split(delimiter)];
  const paths = CANDIDATES[name]
    .filter(Boolean)
    .flatMap((file) => folders.map((folder) => join(folder, file)));
  return paths.find((path) => path.startsWith('/') && existsSync(path));
}

export const CHROMIUM_OPTIONS = {
  executablePath: findBrowser('chromium'),
  args: ['--disable-background-networking', '--disable-component-update', '--disable-quic'],
};

if (process.argv[1] === fileURLToPath(import.meta.url))
  process.exit(findBrowser(process.argv[2]) ? 0 : 1);
