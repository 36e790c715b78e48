// Runs pasted code, one input at a time, in the workers of an isolated frame.
import { WallbreakError } from '../../engine/error.js';
import { callFor } from '../functions.js';
import { fetchPyodide } from '../pyodide-files.js';
import { Frame } from './frame.js';

/** @import { Language, Program, Reply } from '../types.js' */

/** Pyodide is slower than the Python of a judge, and may be running on a phone. */
const SLOWNESS = { javascript: 1, python: 4 };
/** A worker that is forbidden to start says nothing, so silence this long is taken for that. */
const STARTING_MS = { javascript: 10_000, python: 90_000 };
const LONGEST_ERROR = 2000;
/** WebAssembly never gives memory back, so a Python that has run anything larger is not kept. */
const WARM_STATES = 100_000;

/**
 * Sends a message and waits for the answer, or for undefined if none comes in time.
 * @type {(port: MessagePort, message: unknown, milliseconds: number, signal: AbortSignal) => Promise<any>}
 */
function exchange(port, message, milliseconds, signal) {
  signal.throwIfAborted();
  const over = new AbortController();
  let timer = 0;
  return new Promise((resolve, reject) => {
    timer = window.setTimeout(resolve, milliseconds);
    signal.addEventListener('abort', () => reject(signal.reason), { signal: over.signal });
    port.onmessage = ({ data }) => resolve(Object(data));
    port.postMessage(message);
  }).finally(() => {
    clearTimeout(timer);
    over.abort();
    port.onmessage = null;
  });
}

/**
 * The pasted code shares its worker with ours, so nothing in a reply is taken on trust.
 * @param {Reply} reply
 */
const asRun = ({ ending, output, error, line }) => ({
  ending: ending === 'exited' || ending === 'flooded' ? ending : /** @type {const} */ ('died'),
  output: typeof output === 'string' ? output : '',
  error: typeof error === 'string' ? error.slice(0, LONGEST_ERROR) : undefined,
  line: Number.isInteger(line) ? line : undefined,
});

export class Sandbox {
  #parent;
  /** @type {Frame | undefined} */
  #frame;
  /** @type {{ port: MessagePort, language: Language } | undefined} */
  #idle;
  /** @type {Record<string, ArrayBuffer> | undefined} */
  #pyodide;
  #mostStates = 0;

  /** @param {Element} parent where the frame is kept */
  constructor(parent) {
    this.#parent = parent;
  }

  /**
   * @param {{ language: Language, code: string, problem: string, baseUrl: string }} what
   * @param {(fraction: number) => void} onLoading
   * @param {AbortSignal} signal
   * @returns {Promise<Program>}
   */
  async prepare({ language, code, problem, baseUrl }, onLoading, signal) {
    if (language === 'python') this.#pyodide ??= await fetchPyodide(baseUrl, onLoading, signal);
    this.#idle = { port: await this.#takeWorker(language, signal), language };
    return {
      slowness: SLOWNESS[language],
      run: async (trial, limits, runSignal) => {
        const call = callFor(problem, trial);
        const job = { code, input: trial.input, mostBytes: limits.bytes, call };
        const port = await this.#takeWorker(language, runSignal);
        this.#mostStates = Math.max(this.#mostStates, trial.states);
        const startedAt = performance.now();
        /** @type {Reply | undefined} */
        const reply = await exchange(port, job, limits.milliseconds, runSignal);
        const milliseconds = performance.now() - startedAt;
        if (reply && !reply.isSpent) this.#idle = { port, language };
        else port.close();
        if (reply?.ending === 'unanswered') throw new WallbreakError({ code: 'unanswered' });
        return { ...(reply ? asRun(reply) : { ending: 'timeout', output: '' }), milliseconds };
      },
    };
  }

  /** @type {(language: Language, signal: AbortSignal) => Promise<MessagePort>} */
  async #takeWorker(language, signal) {
    const idle = this.#idle;
    this.#idle = undefined;
    if (idle?.language === language) return idle.port;
    idle?.port.close();
    this.#frame ??= new Frame(this.#parent);
    const port = this.#frame.startWorker();
    const hello = await exchange(port, {}, STARTING_MS.javascript, signal);
    if (!hello) throw new WallbreakError({ code: 'no-sandbox' });
    if (language === 'javascript') return port;
    const loaded = await exchange(port, { pyodide: this.#pyodide }, STARTING_MS.python, signal);
    if (!loaded?.isReady) throw new WallbreakError({ code: 'python-missing' });
    return port;
  }

  /** Ends whatever is running, but keeps a Python that is idle and small: the next run is soon. */
  pause() {
    if (this.#idle?.language !== 'python' || this.#mostStates > WARM_STATES) this.rest();
  }

  /** Ends the worker. Pyodide's files are kept for the next time. */
  rest() {
    this.#idle?.port.close();
    this.#frame?.remove();
    this.#frame = this.#idle = undefined;
    this.#mostStates = 0;
  }
}
