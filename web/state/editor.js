// The puzzle and every way of changing it. It also says where one drawing ends and the next begins,
// so that whatever keeps drawings never has one written over by another.
import { repose } from '../engine/edits.js';
import { hasSameMaze } from '../engine/puzzle.js';
import { isOurs, openingShot } from './examples.js';
import { History } from './history.js';
import { poses, usualProblem, variantOf, variesK } from './variants.js';

/** @import { Problem, Puzzle } from '../engine/types.js' */

/**
 * @typedef {object} Page
 * @property {Puzzle} puzzle
 * @property {string} problem
 * @property {object} [drawing] shared by the pages of one piece of the user's own work; absent on
 *   what was only opened, generated or cleared
 * @property {Record<string, Work>} [poses] by rule, how this maze last stood under it
 * @property {{ all: Work[], at: number }} [cases] of the text that it came from, if several
 *
 * @typedef {Pick<Page, 'puzzle' | 'drawing'>} Work
 * @typedef {Partial<Omit<Page, 'puzzle'>> & { gesture?: unknown }} Change
 */

/** @typedef {'begin' | 'edit' | 'gesture' | 'travel'} Cause */

/** @type {(puzzles?: Puzzle[], at?: number) => Page['cases']} */
export const casesOf = (puzzles = [], at = 0) =>
  puzzles.length > 1 ? { all: puzzles.map((puzzle) => ({ puzzle })), at } : undefined;

/** Where a K goes when the rule has none. */
const BREAK_K = 'boj-14442';

export class Editor {
  history = new History();
  /** What K goes back to in a variant that lets it vary. */
  #lastK = 2;
  #core;
  #onTurn;

  /**
   * @param {import('../engine/core.js').Core} core
   * @param {Puzzle} puzzle
   * @param {(before: Page, cause: Cause) => void} onTurn
   */
  constructor(core, puzzle, onTurn) {
    this.#core = core;
    this.#onTurn = onTurn;
    /** @type {Page} */
    this.page = { puzzle, problem: usualProblem(puzzle) };
  }

  /** @param {string} id */
  findProblem(id) {
    return this.#core.problems.find((problem) => problem.id === id);
  }

  get judge() {
    return /** @type {Problem} */ (this.findProblem(this.page.problem));
  }

  /** @type {(puzzle: Puzzle, id?: string, drawing?: object) => Page} */
  #pageOf(puzzle, id = '', drawing) {
    const judge = this.findProblem(id);
    return { puzzle, problem: judge && poses(judge, puzzle) ? id : usualProblem(puzzle), drawing };
  }

  /** @type {(page: Page | undefined, cause: Cause) => void} */
  #turnTo(page, cause) {
    if (!page) return;
    const before = this.page;
    this.page = page;
    if (this.judge.hasK && this.judge.k === undefined) this.#lastK = page.puzzle.k;
    this.#onTurn(before, cause);
  }

  /** Starts afresh, with no history. @type {(puzzle: Puzzle, problem?: string, drawing?: object, cases?: Page['cases']) => void} */
  begin(puzzle, problem, drawing, cases) {
    this.history = new History();
    this.#turnTo({ ...this.#pageOf(puzzle, problem, drawing), cases }, 'begin');
  }

  /**
   * Puts other work in place of this, which undo brings back.
   * @type {(puzzle: Puzzle, change?: Change) => void}
   */
  replace(puzzle, { problem = this.page.problem, gesture, drawing, ...rest } = {}) {
    this.history.record(this.page, gesture);
    this.#turnTo(
      { ...this.#pageOf(puzzle, problem, drawing), ...rest },
      gesture ? 'gesture' : 'edit',
    );
  }

  /**
   * Goes on with the present drawing, as one step of undo for each gesture. A smaller grid has lost
   * some of it, and so is a drawing of its own.
   * @type {(puzzle: Puzzle, change?: Change) => void}
   */
  edit(puzzle, { problem = this.page.problem, gesture, ...rest } = {}) {
    const { puzzle: old, drawing, poses: earlier, cases } = this.page;
    if (puzzle === old && problem === this.page.problem) return;
    const isCropped = puzzle.rows < old.rows || puzzle.cols < old.cols;
    const sharesMaze = puzzle.cells === old.cells && hasSameMaze(puzzle, old);
    const goesOn = sharesMaze || (drawing && !isCropped);
    this.replace(puzzle, {
      problem,
      gesture,
      drawing: goesOn ? drawing : {},
      poses: earlier,
      cases,
      ...rest,
    });
  }

  clear() {
    const { puzzle } = this.page;
    this.replace({ ...puzzle, cells: new Uint8Array(puzzle.cells.length) });
  }

  /** @param {boolean} forwards */
  travel(forwards) {
    this.#turnTo(this.history.travel(this.page, forwards), 'travel');
  }

  /** @param {unknown} gesture */
  retract(gesture) {
    this.#turnTo(this.history.retract(gesture), 'travel');
  }

  /**
   * Poses the same maze under a problem's rule. One of our own gives way to the one that shows
   * that rule best.
   * @type {(id: string, gesture?: unknown) => void}
   */
  chooseProblem(id, gesture) {
    const problem = this.findProblem(id);
    if (!problem || id === this.page.problem) return;
    const { puzzle } = this.page;
    const k = problem.k ?? (this.judge.k === undefined ? puzzle.k : this.#lastK);
    const [from, to] = [variantOf(puzzle), variantOf(problem)];
    if ((from.opening || to.opening) && !gesture && isOurs(this.#core, puzzle))
      this.replace(openingShot(this.#core, id).puzzle, { problem: id });
    else this.#pose(problem, k, gesture);
  }

  /**
   * A rule may have no place for some of a drawing. So the drawing is left as it is, to come back
   * to, and what is made of it is another.
   * @type {(problem: Problem, k: number, gesture?: unknown) => void}
   */
  #pose({ id, rule }, k, gesture) {
    const { puzzle, drawing, poses: earlier = {} } = this.page;
    const last = rule === puzzle.rule ? undefined : earlier[rule];
    const { limit, ...made } = repose(this.#core, puzzle, rule, last?.puzzle);
    const same = [this.page, last].find((page) => page && hasSameMaze(page.puzzle, made));
    const posed = { ...made, k, cells: same?.puzzle.cells ?? made.cells };
    if (last?.puzzle.limit) Object.assign(posed, { limit: last.puzzle.limit });
    this.replace(posed, {
      problem: id,
      gesture,
      drawing: same ? same.drawing : last?.drawing && {},
      poses: { ...earlier, [puzzle.rule]: { puzzle, drawing } },
    });
  }

  /** @type {(k: number, gesture?: unknown) => void} */
  allow(k, gesture) {
    const { puzzle, problem } = this.page;
    const { judge } = this;
    const { rule } = judge.hasK ? judge : /** @type {Problem} */ (this.findProblem(BREAK_K));
    const leavesFixedK = variesK(judge) && judge.k !== undefined;
    const id = leavesFixedK ? usualProblem(puzzle) : problem;
    this.edit({ ...puzzle, rule, k }, { problem: id, gesture });
  }

  /** Goes to another case of the text that was read. This one keeps its edits. @param {number} at */
  showCase(at) {
    const { puzzle, drawing, cases } = this.page;
    const next = cases?.all[at];
    if (!cases || !next || at === cases.at) return;
    const all = cases.all.map((other, index) => (index === cases.at ? { puzzle, drawing } : other));
    this.replace(next.puzzle, { drawing: next.drawing, cases: { all, at } });
  }

  /** Every case's puzzle, as it now stands. */
  get puzzles() {
    const { puzzle, cases } = this.page;
    return cases?.all.map((other, at) => (at === cases.at ? puzzle : other.puzzle)) ?? [puzzle];
  }
}
