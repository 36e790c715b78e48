// The line in which Tester.java reports a wrong program's search: its code, and for each watched run
// the input, the output and the log. They are joined by form feeds, gzipped and in base64url.
import { crc32, fromBase64Url, inflateExactly } from '../../link/bytes.js';

/** @import { Program } from '../types.js' */
/** @typedef {{ code: string, program: Program }} Recording */

/** A terminal may have broken it into lines, and either end may have been left behind. */
const LINE = /\[search:([\w\s-]*):end\]|\[search:[\w-]*|^[\w-]*:end\]/m;
const MOST_BYTES = 4 << 20;
const GZIP = { head: 10, tail: 8 };

/** Throws if it is damaged. @param {string} packed */
function unpack(packed) {
  const bytes = fromBase64Url(packed.replace(/\s/g, ''));
  const tail = new DataView(bytes.buffer, bytes.length - GZIP.tail);
  const length = Math.min(tail.getUint32(4, true), MOST_BYTES);
  const plain = inflateExactly(bytes.subarray(GZIP.head, -GZIP.tail), length);
  if (crc32(plain) !== tail.getUint32(0, true)) throw new RangeError('checksum');
  return new TextDecoder().decode(plain).split('\f');
}

/** It stands in for the program, on those inputs alone. @type {(texts: string[]) => Program} */
const replaying = (texts) => ({
  language: 'java',
  slowness: 1,
  async run({ input }, _limits, _signal, how) {
    const at = texts.findIndex((text, index) => index % 3 === 0 && text === input);
    if (at < 0) throw new RangeError('not recorded');
    const debug = how?.watch ? texts[at + 2] : '';
    return { ending: 'exited', output: texts[at + 1], debug, milliseconds: 0 };
  },
});

/**
 * Takes that line out of what Tester.java printed.
 * @type {(printed: string) => { rest: string, recording?: Recording, isDamaged?: boolean }}
 */
export function splitRecording(printed) {
  const [line, packed = ''] = LINE.exec(printed) ?? [];
  if (!line) return { rest: printed };
  const rest = printed.replace(line, '');
  try {
    const [code, ...runs] = unpack(packed);
    return { rest, recording: { code, program: replaying(runs) } };
  } catch {
    return { rest, isDamaged: true };
  }
}
