// Turns pasted or opened text into the puzzle, and says how it was read and how else it could be.
import { noteOf, WallbreakError } from '../engine/error.js';
import { MAX_TEXT } from '../engine/puzzle.js';
import { decodeLink, looksLikeLink } from '../share/link.js';
import { Latest } from './latest.js';

/** @import { Note } from '../engine/types.js' */
/** @import { Notice } from './store.js' */
/** @typedef {string | Uint8Array} Text */

/** Warnings that make a reading less likely to be the one that was meant. */
const DOUBTS = [
  'other-layout',
  'assumed-k',
  'ignored-k',
  'assumed-ends',
  'end-on-wall',
  'ends-not-corners',
  'not-square',
];
/** @type {(warnings: Note[]) => number} */
const doubt = (warnings) => warnings.filter(({ code }) => DOUBTS.includes(code)).length;

export class Importer {
  /** @param {import('./store.js').Store} store */
  constructor(store) {
    this.store = store;
    this.jobs = new Latest((error) => store.fail(error), 0);
  }

  /** @param {string} link */
  openLink(link) {
    this.jobs.request(async () => this.store.open(await decodeLink(link)));
  }

  /** @param {File} file */
  async openFile(file) {
    if (file.size > MAX_TEXT) return this.store.fail(new WallbreakError({ code: 'text-too-long' }));
    const bytes = await file.arrayBuffer().catch((error) => this.store.fail(error));
    if (!bytes) return;
    // A saved link, or an exported page with its link inside.
    const start = await file.slice(0, 16).text();
    const isOurs = /^(v\d+\.|https?:|<!doctype)/i.test(start);
    const text = isOurs ? new TextDecoder().decode(bytes) : undefined;
    this.take(text ? (/ puzzle="(v\d+\.[\w-]+)"/.exec(text)?.[1] ?? text) : new Uint8Array(bytes));
  }

  /**
   * @param {Text} text
   * @param {{ problem?: string, repair?: boolean, gesture?: unknown }} [options]
   */
  take(text, { problem = this.store.problem, repair = false, gesture } = {}) {
    const { store } = this;
    if (typeof text === 'string' && looksLikeLink(text)) return this.openLink(text);
    this.jobs.request(async (signal) => {
      /** @type {Notice} */
      let notice;
      let mostDoubt = 0;
      try {
        const { puzzle, warnings } = await this.#read(text, problem, repair, signal);
        if (gesture) store.edit(puzzle, { problem, gesture });
        else store.open({ puzzle, problem, search: store.player.search });
        const { name } = store.judge;
        notice = {
          title: ({ page }) => (repair ? page.readMended : page.readAs)(name),
          notes: warnings,
          actions: [],
        };
        store.set({ notice });
        mostDoubt = doubt(warnings);
      } catch (error) {
        signal.throwIfAborted();
        store.fail(error, []);
        notice = /** @type {Notice} */ (store.notice);
        await this.#offerRepair(notice, text, problem, signal);
      }
      await this.#offerReadings(notice, text, problem, mostDoubt, signal);
    });
  }

  /** @type {(text: Text, problem: string, repair: boolean, signal: AbortSignal) => Promise<ReturnType<typeof import('../engine/judge.js').read>>} */
  #read(text, problem, repair, signal) {
    const { engine, puzzle } = this.store;
    return engine.client.run('read', [text, problem, { repair, spareK: puzzle.k }], signal);
  }

  /** The reading, or undefined if the text does not read that way. @param {[Text, string, boolean, AbortSignal]} args */
  #attempt(...args) {
    return this.#read(...args).catch((error) => {
      if (noteOf(error).code === 'unexpected') throw error;
    });
  }

  /** @type {(notice: Notice, text: Text, problem: string, signal: AbortSignal) => Promise<void>} */
  async #offerRepair(notice, text, problem, signal) {
    const code = notice.notes?.[0].code ?? '';
    if (
      !(code in this.store.words.page.fixes) ||
      !(await this.#attempt(text, problem, true, signal))
    )
      return;
    notice.actions?.push({
      label: ({ page }) => page.fixes[code],
      run: () => this.take(text, { problem, repair: true }),
    });
    this.store.notify();
  }

  /** @type {(notice: Notice, text: Text, chosen: string, mostDoubt: number, signal: AbortSignal) => Promise<void>} */
  async #offerReadings(notice, text, chosen, mostDoubt, signal) {
    const { store } = this;
    const { core, client } = store.engine;
    /** @type {(puzzle: import('../engine/types.js').Puzzle) => string} */
    const meaning = ({ rule, k, rows, cells }) => `${rule} ${k} ${rows} ${cells[0]}`;
    const offered = new Set(notice.isError ? [] : [meaning(store.puzzle)]);
    for (const { id, name, rule } of core.problems) {
      if (store.notice !== notice) return;
      const reading = id !== chosen && (await this.#attempt(text, id, false, signal));
      if (!reading || doubt(reading.warnings) > mostDoubt || offered.has(meaning(reading.puzzle)))
        continue;
      if (reading.warnings.some(({ code }) => code === 'assumed-k')) continue;
      offered.add(meaning(reading.puzzle));
      const printed =
        rule === 'regions' ? '' : await client.run('answer', [reading.puzzle, id], signal);
      notice.actions?.push({
        label: ({ page }) => page.readInstead(name, printed),
        run: () => this.take(text, { problem: id }),
      });
      store.notify();
    }
  }
}
