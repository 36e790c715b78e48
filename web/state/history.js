/** @typedef {{ puzzle: import('../engine/types.js').Puzzle, problem: string }} Page */

const MOST_STEPS = 500;
const MOST_BYTES = 64 << 20;

/** Undo and redo, over puzzles that are never changed in place. */
export class History {
  /** @type {Page[]} */
  past = [];
  /** @type {Page[]} */
  future = [];
  /** What made the latest change. @type {unknown} */
  gesture;

  /**
   * Notes the state before a change. Changes in a row with one `gesture` make one step.
   * @type {(before: Page, gesture?: unknown) => void}
   */
  record(before, gesture) {
    if (gesture && gesture === this.gesture) return;
    this.gesture = gesture;
    this.future = [];
    this.past.push(before);
    let bytes = 0;
    let kept = 0;
    while (kept < Math.min(this.past.length, MOST_STEPS) && bytes < MOST_BYTES)
      bytes += this.past[this.past.length - ++kept].puzzle.cells.length;
    this.past.splice(0, this.past.length - kept);
  }

  /** @type {(now: Page, forwards: boolean) => Page | undefined} */
  travel(now, forwards) {
    const [from, to] = forwards ? [this.future, this.past] : [this.past, this.future];
    this.gesture = undefined;
    if (from.length) to.push(now);
    return from.pop();
  }

  /**
   * Takes back a gesture as if it had never begun.
   * @param {unknown} gesture
   */
  retract(gesture) {
    if (gesture !== this.gesture) return undefined;
    this.gesture = undefined;
    return this.past.pop();
  }
}
