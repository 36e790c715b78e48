// Sends jobs to the worker one at a time, so that a job nobody wants any more need not start, and
// one that has started can be stopped by replacing the worker.
import runWorker from 'built:worker';
import { WallbreakError } from './error.js';

/** @import { Jobs } from './jobs.js' */

/**
 * @typedef {object} Task
 * @property {keyof Jobs} name
 * @property {unknown[]} args
 * @property {(result: any) => void} resolve
 * @property {(error: unknown) => void} reject
 * @property {number} deaths how many workers died under it
 * @property {boolean} [isAbandoned]
 */

/** An abandoned job gets this long to end by itself, since a new worker starts with no traces. */
const GRACE_MS = 250;
/** A worker that the browser has killed sends no event, so silence this long counts as death. */
const [UNACKNOWLEDGED_MS, SILENCE_MS] = [2000, 30_000];
const MOST_DEATHS = 2;

export class Client {
  /** @type {Task[]} */
  #queue = [];
  /** @type {Task | undefined} */
  #running;
  /** @type {Worker | MessagePort | undefined} */
  #worker;
  #ready = false;
  #workersAllowed = true;
  #timer = 0;

  /** @param {ArrayBuffer} wasm */
  constructor(wasm) {
    this.wasm = wasm;
  }

  /**
   * @template {keyof Jobs} Name
   * @param {Name} name
   * @param {Parameters<Jobs[Name]>} args
   * @param {AbortSignal} [signal]
   * @returns {Promise<ReturnType<Jobs[Name]>>}
   */
  run(name, args, signal) {
    /** @type {Task} */
    let task;
    const abandon = () => {
      task.isAbandoned = true;
      task.reject(signal?.reason);
      this.#queue = this.#queue.filter((other) => other !== task);
      if (this.#running === task) this.#after(GRACE_MS, () => this.#replace());
    };
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      task = { name, args, resolve, reject, deaths: 0 };
      signal?.addEventListener('abort', abandon);
      this.#queue.push(task);
      this.#pump();
    }).finally(() => signal?.removeEventListener('abort', abandon));
  }

  /** Drops every job and ends the worker, which frees its memory. The next job starts another. */
  rest() {
    for (const task of [this.#running, ...this.#queue.splice(0)])
      task?.reject(new DOMException('', 'AbortError'));
    this.#replace();
  }

  /** @type {(delay: number, action: () => void) => void} */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(action, delay);
  }

  #pump() {
    if (this.#running || !this.#queue.length) return;
    if (!this.#worker) this.#start();
    if (!this.#ready) return;
    this.#running = this.#queue.shift();
    const { name, args } = /** @type {Task} */ (this.#running);
    if (this.#workersAllowed) this.#after(UNACKNOWLEDGED_MS, () => this.#died());
    this.#worker?.postMessage({ name, args });
  }

  #spawn() {
    const url = URL.createObjectURL(
      new Blob([`(${runWorker})(self)`], { type: 'text/javascript' }),
    );
    try {
      const worker = new Worker(url);
      worker.onerror = (event) => {
        event.preventDefault();
        if (worker === this.#worker) this.#died();
      };
      return worker;
    } catch {
      this.#workersAllowed = false;
      return undefined;
    } finally {
      // Safari reads the URL only after the constructor has returned.
      setTimeout(() => URL.revokeObjectURL(url), SILENCE_MS);
    }
  }

  #start() {
    /** @type {Worker | MessagePort | undefined} */
    let worker = this.#workersAllowed ? this.#spawn() : undefined;
    if (!worker) {
      const { port1, port2 } = new MessageChannel();
      runWorker(port2);
      worker = port1;
    }
    this.#worker = worker;
    worker.onmessage = (/** @type {MessageEvent} */ { data }) =>
      worker === this.#worker && this.#receive(data);
    worker.postMessage(this.wasm);
  }

  /** @param {{ ready?: boolean, started?: boolean, result?: unknown, error?: import('./types.js').Note }} message */
  #receive({ ready, started, result, error }) {
    if (started) {
      if (this.#workersAllowed && !this.#running?.isAbandoned)
        this.#after(SILENCE_MS, () => this.#died());
      return;
    }
    if (ready === false) return this.#died();
    clearTimeout(this.#timer);
    this.#ready = true;
    if (error) this.#running?.reject(new WallbreakError(error));
    else this.#running?.resolve(result);
    this.#running = undefined;
    this.#pump();
  }

  #died() {
    const task = this.#running;
    if (task && !task.isAbandoned && task.deaths++ < MOST_DEATHS) this.#queue.unshift(task);
    else task?.reject(new WallbreakError({ code: 'worker-died' }));
    // One that never started was forbidden. If the main thread cannot start the core either, give up.
    if (!this.#ready && !this.#workersAllowed)
      for (const { reject } of this.#queue.splice(0))
        reject(new WallbreakError({ code: 'out-of-memory' }));
    this.#workersAllowed &&= this.#ready;
    this.#replace();
  }

  #replace() {
    clearTimeout(this.#timer);
    if (this.#worker instanceof MessagePort) this.#worker.close();
    else this.#worker?.terminate();
    this.#worker = this.#running = undefined;
    this.#ready = false;
    this.#pump();
  }
}
