// The byte-level pieces of a link.

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

/** @param {Uint8Array} bytes */
export function crc32(bytes) {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = (crc >>> 8) ^ CRC_TABLE[(crc ^ bytes[at]) & 255];
  return ~crc >>> 0;
}

/** @param {Uint8Array} cells */
export function packBits(cells) {
  const packed = new Uint8Array(Math.ceil(cells.length / 8));
  for (let at = 0; at < cells.length; at++) packed[at >> 3] |= cells[at] << (at & 7);
  return packed;
}

/** @type {(packed: Uint8Array, count: number) => Uint8Array} */
export function unpackBits(packed, count) {
  const cells = new Uint8Array(count);
  for (let at = 0; at < count; at++) cells[at] = (packed[at >> 3] >> (at & 7)) & 1;
  return cells;
}

/** @param {Uint8Array} bytes */
export function toBase64Url(bytes) {
  let binary = '';
  for (let at = 0; at < bytes.length; at += 8192)
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + 8192));
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/**
 * Undefined if the text is not base64url.
 * @param {string} text
 */
export function fromBase64Url(text) {
  if (/[^\w-]/.test(text) || text.length % 4 === 1) return undefined;
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}

/**
 * Deflates or inflates. Gives up, with undefined, as soon as the result passes `limit` bytes.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {typeof CompressionStream | typeof DecompressionStream} Stream
 * @param {number} limit
 */
export async function transform(bytes, Stream, limit) {
  // Browsers inflate a whole chunk at once, so small chunks keep a bomb small.
  const CHUNK = 4096;
  let fed = 0;
  const source = new ReadableStream({
    pull(controller) {
      if (fed < bytes.length) controller.enqueue(bytes.slice(fed, fed + CHUNK));
      else controller.close();
      fed += CHUNK;
    },
  });
  const reader = source.pipeThrough(new Stream('deflate-raw')).getReader();
  const result = new Uint8Array(limit);
  for (let length = 0; ; ) {
    const { value } = await reader.read();
    if (!value) return result.subarray(0, length);
    if (length + value.length > limit) return void (await reader.cancel());
    result.set(value, length);
    length += value.length;
  }
}
