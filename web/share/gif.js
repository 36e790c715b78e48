import { applyPalette, GIFEncoder, quantize } from 'gifenc';

const COLOURS = 255;
const KEEP_LAST_FRAME = 1;

/** A GIF with one palette, in which each frame holds only the pixels that changed. */
export class Animation {
  #encoder = GIFEncoder();
  /** @type {Uint8Array | undefined} */
  #previous;

  /**
   * @param {ImageData} sample a frame that has the picture's blends
   * @param {string[]} exact colours that must be kept, as #rrggbb
   */
  constructor(sample, exact) {
    const kept = [...new Set(exact)].map((hex) =>
      [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16)),
    );
    this.palette = [...kept, ...quantize(sample.data, COLOURS - kept.length)];
  }

  /** @type {(frame: ImageData, delay: number) => void} */
  add({ data, width, height }, delay) {
    const previous = this.#previous;
    const transparentIndex = this.palette.length;
    const pixels = applyPalette(data, this.palette);
    this.#previous = pixels;
    const changes = previous
      ? pixels.map((index, at) => (index === previous[at] ? transparentIndex : index))
      : pixels;
    this.#encoder.writeFrame(changes, width, height, {
      palette: previous ? undefined : [...this.palette, [0, 0, 0]],
      delay,
      transparent: Boolean(previous),
      transparentIndex,
      dispose: KEEP_LAST_FRAME,
    });
  }

  finish() {
    this.#encoder.finish();
    return new Blob([this.#encoder.bytes()], { type: 'image/gif' });
  }
}
