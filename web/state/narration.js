// Puts answers and steps into words, for the page and for exported pictures alike.
import { placeOf } from '../engine/puzzle.js';

/** @import { Moment, Outcome, Report, Search, State } from '../engine/types.js' */
/** @import { Store } from './store.js' */

const GLIMPSE = 16;

/** @type {(store: Store, cell: number) => number[]} */
const numbered = ({ puzzle, firstNumber }, cell) =>
  placeOf(puzzle, cell).map((at) => at + firstNumber);

/** @type {(store: Store, cell?: number) => string} */
export const cellName = (store, cell = -1) =>
  cell < 0 ? '' : `(${numbered(store, cell).join(', ')})`;

/** @type {(store: Store, id: string) => Search} */
export const searchNamed = ({ engine }, id) =>
  /** @type {Search} */ (engine.core.searches.find((search) => search.id === id));

/** The measure that the rule minimises. @type {(store: Store, found: { moves?: number, breaks?: number }) => string} */
export function measureOf({ puzzle, words }, { moves = -1, breaks = 0 }) {
  if (moves < 0) return '';
  return puzzle.rule === 'fewest' ? words.page.walls(breaks) : words.page.cells(moves + 1);
}

/** @type {(store: Store, report: Report | undefined) => { title: string, detail: string, broken?: number }} */
export function headlineOf(store, report) {
  const { page } = store.words;
  if (!report) return { title: page.solving, detail: '' };
  const { solution, cheapest, largest = 0 } = report;
  if (solution.sizes)
    return { title: page.opensUpTo(largest), detail: largest ? page.fromOneWall : '' };
  if (cheapest) return { title: page.noRoute, detail: page.needs(cheapest.breaks) };
  const title = measureOf(store, solution);
  if (store.puzzle.rule === 'fewest') return { title, detail: page.cells(solution.moves + 1) };
  return { title, detail: page.broken(solution.breaks), broken: solution.breaks };
}

/** @param {Store} store */
export function answerInWords(store) {
  const { title, detail } = headlineOf(store, store.answer.report);
  return detail ? `${title}, ${detail}` : title;
}

/** @type {(store: Store, search: string, outcome: Outcome, moment: Moment) => string} */
export function sentenceOf(
  store,
  search,
  outcome,
  { event, here, next, rival, direction, numbers },
) {
  const { puzzle, words } = store;
  return words.searches.steps[event]({
    search,
    frontier: searchNamed(store, search).frontier,
    rule: puzzle.rule,
    k: puzzle.k,
    here: cellName(store, here?.cell),
    next: cellName(store, next?.cell),
    direction,
    isWall: Boolean(next && puzzle.cells[next.cell]),
    had: here?.broken ?? 0,
    broken: next?.broken ?? 0,
    rival: rival?.broken ?? 0,
    region: next?.moves ?? 0,
    numbers,
    removed: event === 'round' ? cellName(store, numbers[0]) : '',
    claim: measureOf(store, outcome),
  });
}

/**
 * The waiting states as labelled rows: one row, or two for a pair of stacks.
 * @param {Store} store
 * @param {string} search
 * @param {Moment} moment
 */
export function frontierOf(store, search, { waiting: known, waitingCount, here, event }) {
  // A frontier too long to list whole gets a glimpse, which is quick to lay out at every frame.
  const waiting = known.length < waitingCount ? known.slice(0, GLIMPSE) : known;
  const { searches } = store.words;
  const { frontier } = searchNamed(store, search);
  const { rule } = store.puzzle;
  const parts = rule === 'regions' || search === 'each-wall' ? 2 : rule === 'day-night' ? 4 : 3;
  /** @type {(title: string, states: State[], hidden: number) => { title: string, chips: (State & { text: string })[], hidden: number }} */
  const row = (title, states, hidden) => ({
    title: `${title} (${searches.parts.slice(0, parts).join(', ')})`,
    chips: states.map((state) => ({
      ...state,
      text: [...numbered(store, state.cell), state.broken, state.moves % 2]
        .slice(0, parts)
        .join(','),
    })),
    hidden,
  });
  const hidden = waitingCount - waiting.length;
  if (frontier !== 'stacks') return [row(searches.frontiers[frontier], waiting, hidden)];
  const depth = event === 'start' ? -1 : (here ?? waiting[0])?.moves;
  const upcoming = waiting.filter(({ moves }) => moves !== depth);
  const current = row(
    searches.frontiers.stacks,
    waiting.slice(0, waiting.length - upcoming.length),
    upcoming.length ? 0 : hidden,
  );
  // When the current stack alone fills the list, what is hidden belongs to both.
  return hidden && !upcoming.length
    ? [current]
    : [current, row(searches.nextStack, upcoming, hidden)];
}
