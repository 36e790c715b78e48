// Keeps the solution in step with the puzzle.
import { Latest } from './latest.js';

/** @import { Puzzle, Report } from '../engine/types.js' */
/** @import { Store } from './store.js' */
/** @typedef {{ puzzle: Puzzle, problem: string, report?: Report, outdatedAt?: number }} Question */

/** How long the screen may stay on a solved puzzle that the pen has since moved on from. */
const LAG_MS = 70;
const PATIENCE_MS = 150;

export class Answer {
  /** @type {Question | undefined} */
  #solved;
  /** @type {Question | undefined} */
  #asked;

  /** @param {Store} store */
  constructor(store) {
    this.store = store;
    this.jobs = new Latest((error) => store.fail(error), PATIENCE_MS);
  }

  /** The report on the current puzzle, once there is one. */
  get report() {
    const { puzzle, problem } = this.store;
    return this.#asked?.puzzle === puzzle && this.#asked.problem === problem
      ? this.#asked.report
      : undefined;
  }

  /**
   * What to draw. A report is only ever paired with its own puzzle. Pointer events come just before
   * each frame, so without a little lag a moving pen would never see a route.
   * @returns {{ puzzle: Puzzle, report?: Report }}
   */
  get shown() {
    const { store, report } = this;
    const lag = performance.now() - (this.#solved?.outdatedAt ?? -Infinity);
    const lags = !report && lag < LAG_MS && this.#solved?.problem === store.problem;
    return lags && this.#solved ? this.#solved : { puzzle: store.puzzle, report };
  }

  solve() {
    const { store } = this;
    const { puzzle, problem } = store;
    if (this.#asked) this.#asked.outdatedAt = performance.now();
    /** @type {Question} */
    const asked = { puzzle, problem };
    this.#asked = asked;
    setTimeout(() => this.report || store.notify(), LAG_MS);
    this.jobs.request(async (signal) => {
      asked.report = await store.engine.client.run('report', [puzzle, problem], signal);
      this.#solved = asked;
      store.notify();
      if (asked === this.#asked) store.emit('solved');
    });
  }
}
