import packed from 'built:wasm';

/** The core's WebAssembly. It is stored gzipped because base64 would hide it from a server's gzip. */
export function unpackWasm() {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  return new Response(stream).arrayBuffer();
}
