// The six variants that the page offers, and how they relate to rules, problems and searches.
import { hasBudget } from '../engine/puzzle.js';

/** @import { Problem, Puzzle, Search } from '../engine/types.js' */

/** Each variant, with the problem that stands for it. */
export const VARIANTS = {
  none: 'boj-2178',
  one: 'boj-2206',
  many: 'boj-14442',
  'day-night': 'boj-16933',
  fewest: 'boj-1261',
  regions: 'boj-16946',
};
/** @typedef {keyof typeof VARIANTS} Variant */

/** @type {(asked: Pick<Problem, 'rule' | 'k'>) => Variant} */
export function variantOf({ rule, k }) {
  if (rule !== 'budget') return rule;
  return k === 0 ? 'none' : k === 1 ? 'one' : 'many';
}

/** @param {Puzzle} puzzle */
export const usualProblem = (puzzle) => VARIANTS[variantOf(puzzle)];

/** @type {(problem: Problem, puzzle: Puzzle) => boolean} */
export const poses = (problem, { rule, k }) =>
  problem.rule === rule && (!hasBudget(rule) || (problem.k ?? k) === k);

/** @type {(search: Search, puzzle: Puzzle) => boolean} */
export const serves = (search, { rule, k }) =>
  search.rules.includes(rule) && (!search.oneBreakOnly || k === 1);
