// A puzzle and how it is being looked at, as the text of a URL fragment. docs/formats.md has the
// layout. Released links must open for good, so a change of layout takes a new version.
import { WallbreakError } from '../engine/error.js';
import { cellAt, MAX_CELLS, placeOf, RULES } from '../engine/puzzle.js';
import { crc32, fromBase64Url, packBits, toBase64Url, transform, unpackBits } from './bytes.js';

/**
 * @typedef {object} Snapshot
 * @property {import('../engine/types.js').Puzzle} puzzle
 * @property {string} [problem]
 * @property {string} [search]
 * @property {string} [rival] the search that it is compared with
 * @property {number} [step] absent while the route is shown rather than the search
 * @property {string} [order]
 * @property {boolean} [fromZero]
 * @property {boolean} [layers]
 * @property {{ zoom: number, row: number, col: number }} [camera] absent when the whole grid is shown
 */

const VERSION = 1;
const [DEFLATED, FROM_ZERO, LAYERS, CAMERA] = [4, 8, 16, 32];
const DIRECTIONS = 'RDLU';
/** Zoom is stored in eighths of a doubling. */
const ZOOM_STEPS = 8;

const damaged = () => new WallbreakError({ code: 'link-damaged' });

/** @type {(number: number) => number[]} */
const varint = (number) =>
  number < 128 ? [number] : [(number % 128) + 128, ...varint(Math.floor(number / 128))];

/** @type {(snapshot: Snapshot, cells: Uint8Array, deflated: boolean) => string} */
function assemble(snapshot, cells, deflated) {
  const {
    puzzle,
    problem = '',
    search = '',
    rival = '',
    step = -1,
    order = DIRECTIONS,
    camera,
  } = snapshot;
  const flags =
    RULES.indexOf(puzzle.rule) |
    (deflated ? DEFLATED : 0) |
    (snapshot.fromZero ? FROM_ZERO : 0) |
    (snapshot.layers ? LAYERS : 0) |
    (camera ? CAMERA : 0);
  const turns = [...order].reduce((sum, letter) => sum * 4 + DIRECTIONS.indexOf(letter), 0);
  const ends = [cellAt(puzzle, puzzle.start), cellAt(puzzle, puzzle.goal)];
  const view = camera
    ? [Math.log2(camera.zoom) * ZOOM_STEPS, camera.row, camera.col].map(Math.round)
    : [];
  const head = [
    ...[flags, turns, puzzle.rows, puzzle.cols, ...ends, puzzle.k, step + 1, ...view].flatMap(
      varint,
    ),
    ...new TextEncoder().encode(`${problem},${search},${rival},`),
  ];
  const bytes = new Uint8Array(4 + head.length + cells.length);
  bytes.set(head, 4);
  bytes.set(cells, 4 + head.length);
  new DataView(bytes.buffer).setUint32(0, crc32(bytes.subarray(4)));
  return `v${VERSION}.${toBase64Url(bytes)}`;
}

/**
 * Without compression, for where there is no time to wait.
 * @param {Snapshot} snapshot
 */
export const encodeLinkNow = (snapshot) =>
  assemble(snapshot, packBits(snapshot.puzzle.cells), false);

/** @param {Snapshot} snapshot */
export async function encodeLink(snapshot) {
  const packed = packBits(snapshot.puzzle.cells);
  // Node before 20.12 has no raw deflate.
  const deflated = await transform(packed, CompressionStream, packed.length - 1).catch(
    () => undefined,
  );
  return assemble(snapshot, deflated ?? packed, Boolean(deflated));
}

/**
 * Whether text is meant as a link: a whole address, or its fragment.
 * @param {string} text
 */
export const looksLikeLink = (text) => /^\s*(\S*#)?v\d+\.[\w-]*\s*$/.test(text);

/** @param {string} text */
function checkedBytes(text) {
  const [, version, payload] =
    /^v(\d+)\.(.*)$/s.exec(text.slice(text.indexOf('#') + 1).trim()) ?? [];
  if (Number(version) > VERSION) throw new WallbreakError({ code: 'link-newer' });
  // Anything longer than the largest grid's bits cannot be a link, and is not worth decoding.
  const bytes =
    version === `${VERSION}` && payload.length < MAX_CELLS / 5 && fromBase64Url(payload);
  if (
    !bytes ||
    bytes.length < 4 ||
    new DataView(bytes.buffer).getUint32(0) !== crc32(bytes.subarray(4))
  )
    throw damaged();
  return bytes;
}

/**
 * @param {string} text a whole address, or its fragment
 * @returns {Promise<Snapshot>}
 */
export async function decodeLink(text) {
  const bytes = checkedBytes(text);
  let at = 4;
  const number = () => {
    let value = 0;
    for (let unit = 1; at < bytes.length && unit < 2 ** 53; unit *= 128) {
      value += (bytes[at] % 128) * unit;
      if (bytes[at++] < 128 && Number.isSafeInteger(value)) return value;
    }
    throw damaged();
  };
  const name = () => {
    const end = bytes.indexOf(','.charCodeAt(0), at);
    if (end < 0 || end > at + 64) throw damaged();
    const id = String.fromCharCode(...bytes.subarray(at, end));
    at = end + 1;
    return id || undefined;
  };
  const [flags, turns, rows, cols, start, goal, k, step] = Array.from({ length: 8 }, number);
  const camera =
    flags & CAMERA
      ? { zoom: 2 ** (Math.min(number(), 255) / ZOOM_STEPS), row: number(), col: number() }
      : undefined;
  const [problem, search, rival] = [name(), name(), name()];
  const order = [6, 4, 2, 0].map((shift) => DIRECTIONS[(turns >> shift) & 3]).join('');
  const count = rows * cols;
  if (count > MAX_CELLS) throw new WallbreakError({ code: 'too-many-cells' });
  if (start >= count || goal >= count || flags >= 2 * CAMERA || new Set(order).size !== 4)
    throw damaged();

  const length = Math.ceil(count / 8);
  const stored = bytes.subarray(at);
  const packed =
    flags & DEFLATED
      ? await transform(stored, DecompressionStream, length).catch(() => undefined)
      : stored;
  if (packed?.length !== length) throw damaged();
  const ends = { start: placeOf({ cols }, start), goal: placeOf({ cols }, goal) };
  return {
    puzzle: { rows, cols, cells: unpackBits(packed, count), ...ends, rule: RULES[flags & 3], k },
    problem,
    search,
    rival,
    step: step ? step - 1 : undefined,
    order,
    fromZero: Boolean(flags & FROM_ZERO),
    layers: Boolean(flags & LAYERS),
    camera,
  };
}
