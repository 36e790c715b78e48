// All that one element knows: the puzzle, its history, and how it is being looked at.
import { noteOf } from '../engine/error.js';
import { hasBudget } from '../engine/puzzle.js';
import { LOCALES } from '../locales/index.js';
import { Answer } from './answer.js';
import { History } from './history.js';
import { Importer } from './importer.js';
import { Player } from './player.js';
import { Studies } from './studies.js';
import { poses, usualProblem, VARIANTS, variantOf } from './variants.js';

/** @import { Note, Problem, Puzzle } from '../engine/types.js' */
/** @import { Words } from '../locales/index.js' */
/** @import { Snapshot } from '../link/link.js' */

/**
 * @typedef {object} Notice
 * @property {boolean} [isError]
 * @property {(words: Words) => string} [title]
 * @property {Note[]} [notes]
 * @property {{ label: (words: Words) => string, run: () => void }[]} [actions]
 */

/** @typedef {'render' | 'change' | 'replace' | 'solved' | 'error'} Happening */

/** Up to this size a puzzle is solved even while its element is out of sight. */
const SMALL_CELLS = 10_000;
let revisions = 0;

export class Store extends EventTarget {
  /** Differs for each puzzle on the page. */
  revision = 0;
  problem = '';
  history = new History();

  /** @type {keyof typeof LOCALES} */
  lang = 'en';
  readonly = false;
  awake = false;
  /** @type {'pen' | 'line' | 'box' | 'pan'} */
  tool = 'pen';
  /** @type {'explain' | 'compare' | 'what-if' | 'check' | 'text'} */
  tab = 'explain';
  /** @type {Snapshot['camera']} */
  camera;
  fromZero = false;
  /** @type {Notice | undefined} */
  notice;
  /** What the live region says. */
  announcement = '';
  /** Whether the route is to draw itself the next time that it is shown. */
  reveals = true;
  #lastK = 2;
  #unsolved = false;

  /**
   * @param {import('../engine/shared.js').PageEngine} engine
   * @param {Puzzle} puzzle
   */
  constructor(engine, puzzle) {
    super();
    this.engine = engine;
    this.puzzle = puzzle;
    this.problem = usualProblem(puzzle);
    this.answer = new Answer(this);
    this.player = new Player(this);
    this.studies = new Studies(this);
    this.importer = new Importer(this);
  }

  get words() {
    return LOCALES[this.lang];
  }

  /** @param {string} id */
  findProblem(id) {
    return this.engine.core.problems.find((problem) => problem.id === id);
  }

  get judge() {
    return /** @type {Problem} */ (this.findProblem(this.problem));
  }

  /** What the first row, column and distance are called. */
  get firstNumber() {
    return this.fromZero ? 0 : 1;
  }

  get variant() {
    return variantOf(this.judge);
  }

  /** @type {(happening: Happening, detail?: unknown) => void} */
  emit(happening, detail) {
    this.dispatchEvent(new CustomEvent(happening, { detail }));
  }

  notify() {
    this.emit('render');
  }

  /** @param {Partial<Pick<Store, 'lang' | 'tool' | 'camera' | 'fromZero' | 'notice' | 'announcement'>>} changes */
  set(changes) {
    Object.assign(this, changes);
    this.notify();
  }

  /** @type {(error: unknown, actions?: Notice['actions']) => void} */
  fail(error, actions) {
    const note = noteOf(error);
    this.set({ notice: { isError: true, notes: [note], actions } });
    this.emit('error', note);
  }

  /** @param {Store['tab']} tab */
  showTab(tab) {
    if (tab === this.tab) return;
    const { player } = this;
    if (this.tab === 'compare') player.choose({ rival: '' });
    this.tab = tab;
    if (tab === 'compare') player.compare();
    if (tab === 'what-if' || tab === 'text') player.close();
    this.studies.refresh();
    this.notify();
  }

  /** Goes back to the route, on one board. */
  leaveSearch() {
    if (this.tab === 'compare') this.showTab('explain');
    this.player.close();
  }

  /** @param {boolean} awake */
  setAwake(awake) {
    this.awake = awake;
    if (awake) this.resume();
    this.notify();
  }

  /** Takes up the work that waited for the element to be seen, or to come back. */
  resume() {
    if (this.#unsolved) this.#solve();
    this.studies.refresh();
    this.player.resume();
  }

  get mayWork() {
    return this.awake || this.puzzle.cells.length <= SMALL_CELLS;
  }

  #solve() {
    this.#unsolved = !this.mayWork;
    if (this.#unsolved) return;
    this.answer.solve();
    this.studies.refresh();
  }

  /** Shows a puzzle with no step of history and no event. @type {(puzzle: Puzzle, problem?: string) => void} */
  show(puzzle, problem = this.problem) {
    if (puzzle.rows !== this.puzzle.rows || puzzle.cols !== this.puzzle.cols)
      this.camera = undefined;
    const judge = this.findProblem(problem);
    this.problem = judge && poses(judge, puzzle) ? problem : usualProblem(puzzle);
    if (hasBudget(puzzle.rule) && this.judge.k === undefined) this.#lastK = puzzle.k;
    this.puzzle = puzzle;
    this.revision = ++revisions;
    this.player.reset();
    this.#solve();
    this.notify();
  }

  /**
   * Changes the puzzle, as one step of undo for each gesture.
   * @param {Puzzle} puzzle
   * @param {{ problem?: string, gesture?: unknown }} [options]
   */
  edit(puzzle, { problem = this.problem, gesture } = {}) {
    if (puzzle === this.puzzle && problem === this.problem) return;
    this.history.record({ puzzle: this.puzzle, problem: this.problem }, gesture);
    // A notice that went away under the pen would move the board.
    if (!gesture) this.notice = undefined;
    this.reveals = !gesture;
    this.show(puzzle, problem);
    this.emit('change');
  }

  /** Edits with whatever `make` gives, or explains why it failed. @param {() => Puzzle} make */
  tryEdit(make) {
    try {
      this.edit(make());
    } catch (error) {
      this.fail(error);
    }
  }

  /** @param {import('./history.js').Page | undefined} page */
  #return(page) {
    if (!page) return;
    this.notice = undefined;
    this.show(page.puzzle, page.problem);
    this.emit('change');
  }

  /** @param {boolean} forwards */
  travel(forwards) {
    this.#return(this.history.travel({ puzzle: this.puzzle, problem: this.problem }, forwards));
  }

  /** @param {unknown} gesture */
  retract(gesture) {
    this.#return(this.history.retract(gesture));
  }

  /** The puzzle under a problem's rule. @type {(problem: Problem) => Puzzle} */
  posedAs({ rule, k }) {
    return {
      ...this.puzzle,
      rule,
      k: k ?? (this.judge.k === undefined ? this.puzzle.k : this.#lastK),
    };
  }

  /** @param {string} id */
  chooseProblem(id) {
    const problem = this.findProblem(id);
    if (problem && id !== this.problem) this.edit(this.posedAs(problem), { problem: id });
  }

  /** @param {number} k */
  allow(k) {
    const rule = this.puzzle.rule === 'day-night' ? 'day-night' : 'budget';
    const leavesFixedK = this.variant === 'many' && this.judge.k !== undefined;
    this.edit(
      { ...this.puzzle, rule, k },
      { problem: leavesFixedK ? VARIANTS.many : this.problem },
    );
  }

  /** Starts afresh, with no history and no event. @param {Snapshot} snapshot */
  begin(snapshot) {
    this.history = new History();
    this.notice = undefined;
    this.reveals = true;
    this.show(snapshot.puzzle, snapshot.problem ?? usualProblem(snapshot.puzzle));
    this.look(snapshot);
  }

  /**
   * Opens other work in place of this, which undo brings back.
   * @param {Snapshot} snapshot
   * @param {boolean} [isExample] so not worth keeping unless it is edited
   */
  open(snapshot, isExample) {
    this.emit('replace', isExample);
    this.edit(
      { ...snapshot.puzzle },
      { problem: snapshot.problem ?? usualProblem(snapshot.puzzle) },
    );
    this.look(snapshot);
  }

  /** Takes over the view of a snapshot whose puzzle is being shown. @param {Snapshot} snapshot */
  look({ camera, fromZero = this.fromZero, search, rival = '', order, layers = false, step }) {
    this.set({ camera, fromZero });
    if (rival) this.tab = 'compare';
    else if (this.tab === 'compare' || (step !== undefined && this.tab !== 'check'))
      this.tab = 'explain';
    this.player.choose({ search: search ?? '', rival, order: order ?? this.player.order, layers });
    if (step !== undefined) this.player.goTo(step);
    this.studies.refresh();
  }

  /** @returns {Snapshot} */
  snapshot() {
    const { puzzle, problem, camera, fromZero, player } = this;
    const { order, layers, step } = player;
    const [search, rival] = player.searches;
    return { puzzle, problem, search, rival, step, order, fromZero, layers, camera };
  }

  /** Stops all work, for an element that has left the page. */
  suspend() {
    this.awake = false;
    this.#unsolved = this.revision > 0 && !this.answer.report;
    for (const part of [this.answer, this.importer]) part.jobs.cancel();
    this.studies.cancel();
    this.player.cancel();
  }
}
