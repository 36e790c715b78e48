// The puzzle as the chosen judge's input. Typing changes the board, and drawing changes the text.
import { live } from 'lit/directives/live.js';
import { html, nothing } from 'lit/html.js';
import { X } from 'lucide';
import { noteOf } from '../engine/error.js';
import { explain } from '../locales/explain.js';
import { Latest } from '../state/latest.js';
import { copyButton, download } from './copying.js';
import { button, entered, field, iconButton, select } from './widgets.js';

/** A longer text makes a text area slow to lay out. */
const MOST_SHOWN = 120_000;

export class TextView {
  #text = '';
  /** Why the judge's layout cannot hold this puzzle. @type {import('../engine/types.js').Note | undefined} */
  #unwritable;
  /** The revision that the text stands for. */
  #revision = -1;
  /** Set while the text is the user's own; also the gesture that makes their typing one undo step. @type {object | undefined} */
  #typing;

  /** @param {import('../state/store.js').Store} store */
  constructor(store) {
    this.store = store;
    this.jobs = new Latest((error) => {
      [this.#text, this.#unwritable] = ['', noteOf(error)];
      store.notify();
    });
  }

  #follow() {
    const { puzzle, problem, revision, engine, history } = this.store;
    if (revision === this.#revision) return;
    this.#revision = revision;
    if (this.#typing && history.gesture === this.#typing) return;
    this.#typing = undefined;
    this.jobs.request(async (signal) => {
      [this.#text, this.#unwritable] = [
        await engine.client.run('write', [puzzle, problem], signal),
        undefined,
      ];
      this.store.notify();
    });
  }

  /** Resolves once the text stands for the puzzle. */
  async ready() {
    this.#follow();
    await this.jobs.idle;
  }

  /** @type {(text: string, problem?: string) => void} */
  #type(text, problem) {
    this.jobs.cancel();
    [this.#text, this.#unwritable] = [text, undefined];
    if (!this.#typing) this.store.emit('replace');
    this.#typing ??= {};
    if (text.trim()) this.store.importer.take(text, { problem, gesture: this.#typing });
  }

  /** @param {unknown} notice shown here when the board's own place for it is out of sight */
  render(notice) {
    this.#follow();
    const { store } = this;
    const { words, engine, problem, readonly } = store;
    const { page } = words;
    const isLong = this.#text.length > MOST_SHOWN;
    const problems = engine.core.problems.map(({ id, name }) => [id, name]);
    /** @param {string} id */
    const choose = (id) => (this.#typing ? this.#type(this.#text, id) : store.chooseProblem(id));
    /** @param {ClipboardEvent} event */
    const paste = (event) => {
      const text = event.clipboardData?.getData('text') ?? '';
      if (text.length <= MOST_SHOWN) return;
      event.preventDefault();
      store.importer.take(text);
    };
    const pickFile = () => {
      const input = Object.assign(document.createElement('input'), { type: 'file' });
      input.onchange = () => input.files?.[0] && store.importer.openFile(input.files[0]);
      input.click();
    };
    return html`<div class="panel text-view">
      <div class="title"><h2>${page.textTitle}</h2>${iconButton(X, page.close, () => store.showTab('explain'))}</div>
      ${readonly ? nothing : field(page.judge, select(page.judge, problems, problem, choose))}
      <textarea wrap="off" spellcheck="false" autocapitalize="off" aria-label=${page.textTitle} ?readonly=${readonly}
        placeholder=${isLong ? page.textTooLong : ''} .value=${live(isLong ? '' : this.#text)}
        @input=${(/** @type {Event} */ event) => this.#type(entered(event))} @paste=${paste}></textarea>
      ${notice}
      <p class=${this.#unwritable ? 'callout' : 'hint'}>${this.#unwritable ? `${explain(words.notes, this.#unwritable)} ${page.chooseOtherJudge}` : page.textHint}</p>
      <div class="row">
        ${readonly ? nothing : button(page.openFile, pickFile)}
        ${this.#text ? [copyButton(store, page.copy, () => this.#text), button(page.download, () => download(`${problem}.txt`, this.#text))] : nothing}
      </div>
    </div>`;
  }
}
