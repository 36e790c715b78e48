// The shape of a puzzle object, and the limits on it.
import { WallbreakError } from './error.js';

/** @import { Puzzle, Rule } from './types.js' */

/** In the order of the core's WbRule. Links store the index, so a new rule goes last. */
export const RULES = /** @type {Rule[]} */ (['budget', 'day-night', 'fewest', 'regions']);
export const MAX_CELLS = 1 << 24;
export const MAX_TEXT = 64 << 20;

/** @type {(puzzle: { cols: number }, place: number[]) => number} */
export const cellAt = ({ cols }, [row, col]) => row * cols + col;

/** @type {(puzzle: { cols: number }, cell: number) => [number, number]} */
export const placeOf = ({ cols }, cell) => [Math.floor(cell / cols), cell % cols];

/** @type {(rule: Rule) => boolean} */
export const hasBudget = (rule) => rule === 'budget' || rule === 'day-night';

/** @type {(value: unknown, below?: number) => boolean} */
const isIndex = (value, below = Infinity) =>
  typeof value === 'number' && Number.isInteger(value) && value >= 0 && value < below;

/** @param {string} field */
export const badField = (field) => new WallbreakError({ code: 'bad-puzzle', subject: field });

/**
 * Checks all of a hand-made puzzle but the values of a Uint8Array, which the core does faster.
 * @param {any} given
 * @returns {Puzzle}
 */
export function checkedPuzzle(given) {
  if (typeof given !== 'object' || !given) throw badField('puzzle');
  const { rows, cols, start, goal, rule } = given;
  for (const side of ['rows', 'cols'])
    if (!isIndex(given[side]) || !given[side]) throw badField(side);
  if (rows * cols > MAX_CELLS) throw new WallbreakError({ code: 'too-many-cells' });
  let { cells } = given;
  if (cells?.length !== rows * cols) throw badField('cells');
  if (!(cells instanceof Uint8Array)) {
    if (typeof cells !== 'object') throw badField('cells');
    cells = Uint8Array.from(cells, (cell) => (cell === 0 || cell === 1 ? cell : 255));
  }
  for (const end of ['start', 'goal']) {
    const place = given[end];
    if (place?.length !== 2 || !isIndex(place[0], rows) || !isIndex(place[1], cols))
      throw badField(end);
  }
  if (!RULES.includes(rule)) throw badField('rule');
  const k = hasBudget(rule) ? given.k : (given.k ?? 0);
  if (!isIndex(k) && k !== Infinity) throw badField('k');
  return {
    rows,
    cols,
    cells,
    start: [start[0], start[1]],
    goal: [goal[0], goal[1]],
    rule,
    k: Math.min(k, Number.MAX_SAFE_INTEGER),
  };
}
