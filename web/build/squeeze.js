// Two steps that make the embed a little smaller and take seconds, so their results are kept.
import { readFileSync } from 'node:fs';
import { cached } from './cache.js';

const RECIPE = [new URL(import.meta.url), 'package-lock.json'].map((path) => readFileSync(path));

/** A result also depends on this file and on the packages. @param {string | Buffer} input */
const withRecipe = (input) => Buffer.concat([Buffer.from(input), ...RECIPE]);

/** Zopfli makes an ordinary gzip, 6% smaller than zlib's. @type {(name: string, bytes: Buffer) => Promise<Buffer>} */
export const gzipTightly = (name, bytes) =>
  cached(`${name}.zopfli`, withRecipe(bytes), async () => {
    const { gzipAsync } = await import('@gfx/zopfli');
    return gzipAsync(bytes, { numiterations: 1 });
  });

/** Terser's output gzips 3% better than esbuild's. @type {(name: string, code: string) => Promise<string>} */
export async function minifyTightly(name, code) {
  const minified = await cached(`${name}.terser`, withRecipe(code), async () => {
    const { minify } = await import('terser');
    return (await minify(code, { ecma: 2020, compress: { passes: 2 } })).code ?? code;
  });
  return minified.toString();
}
