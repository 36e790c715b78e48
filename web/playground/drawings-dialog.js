// My drawings: open, name, delete, export and import.
import { repeat } from 'lit/directives/repeat.js';
import { html, nothing } from 'lit/html.js';
import { Trash2 } from 'lucide';
import { readPalette } from '../board/palette.js';
import { thumbnail } from '../board/thumbnail.js';
import { noteOf } from '../engine/error.js';
import { drawings as en } from '../locales/en/drawings.js';
import { explain } from '../locales/explain.js';
import { drawings as ko } from '../locales/ko/drawings.js';
import { pickFile } from '../panels/copying.js';
import { button, entered, icon } from '../panels/widgets.js';
import { Latest } from '../state/latest.js';
import { ifStorageAllows } from './home.js';
import { readArchive } from './saved/archive.js';
import { LONGEST_NAME, shotOf } from './saved/drafts.js';

/** @import { Draft } from './saved/drafts.js' */
/** @typedef {{ draft: Draft, state: 'saved' | 'unsaved' | 'deleted', drawing?: object }} Card */

const WORDS = { en, ko };

export class DrawingsDialog {
  id = 'drawings';
  title = () => this.#words.title;
  button = /** @type {const} */ ({ place: 'sources', label: this.title });
  /** A deleted card keeps its place until the dialog closes, so nothing slides under a second click. @type {Card[]} */
  #cards = [];
  /** @type {Map<string, HTMLCanvasElement>} */
  #thumbnails = new Map();
  /** The title of each link that is a story's. @type {Map<string, string>} */
  #titles = new Map();
  #message = '';

  /**
   * @param {import('./home.js').Home} home
   * @param {Element} themed an element that has the page's colours
   */
  constructor(home, themed) {
    this.home = home;
    this.store = home.store;
    this.themed = themed;
    this.jobs = new Latest((error) => home.store.fail(error), 0);
  }

  get #words() {
    return WORDS[this.store.lang];
  }

  get #saved() {
    return ifStorageAllows(() => this.home.drafts.list()) ?? [];
  }

  open() {
    this.#cards = [];
    this.#message = '';
    this.#refresh();
  }

  close() {
    this.jobs.cancel();
    this.#thumbnails.clear();
  }

  #refresh() {
    const { home } = this;
    home.save();
    /** @type {Card[]} */
    const cards = [
      ...this.#cards.filter(({ state }) => state === 'deleted'),
      ...[...home.keeper.unsaved].map(([drawing, draft]) => ({
        draft,
        drawing,
        state: /** @type {const} */ ('unsaved'),
      })),
      ...this.#saved.map((draft) => ({ draft, state: /** @type {const} */ ('saved') })),
    ];
    this.#cards = cards.sort(
      (a, b) => b.draft.savedAt - a.draft.savedAt || a.draft.id.localeCompare(b.draft.id),
    );
    this.jobs.request((signal) => this.#paint(signal));
  }

  /** One at a time, since each may have a million cells. @param {AbortSignal} signal */
  async #paint(signal) {
    for (const { draft } of this.#cards) {
      const shot = !this.#thumbnails.has(draft.link) && shotOf(draft);
      if (!shot) continue;
      if (shot.story) this.#titles.set(draft.link, shot.story.title);
      const { painter } = this.store.engine;
      this.#thumbnails.set(draft.link, thumbnail(painter, readPalette(this.themed), shot.puzzle));
      this.store.notify();
      await new Promise((resolve) => setTimeout(resolve));
      signal.throwIfAborted();
    }
  }

  /** @param {string} text of an exported file */
  import(text) {
    try {
      const drafts = readArchive(text);
      const readable = drafts.filter((draft) => draft !== undefined);
      const added = readable.filter((draft) => this.home.keeper.add(draft)).length;
      this.#message = this.#words.imported(
        added,
        readable.length - added,
        drafts.length - readable.length,
      );
    } catch (error) {
      this.#message = explain(this.store.words.notes, noteOf(error));
    }
    this.#refresh();
  }

  /** @type {(card: Card, name: string) => void} */
  #rename(card, name) {
    const { drafts } = this.home;
    try {
      card.draft = { ...(drafts.get(card.draft.id) ?? card.draft), name: name.trim() || undefined };
      drafts.put(card.draft);
    } catch {
      this.#message = this.#words.cannotRename;
    }
    this.store.notify();
  }

  /** @param {Card} card */
  #remove(card) {
    if (card.drawing) this.home.keeper.unsaved.delete(card.drawing);
    else ifStorageAllows(() => this.home.drafts.remove(card.draft.id));
    card.state = 'deleted';
    this.#refresh();
  }

  /** @param {Card} card */
  #restore(card) {
    this.#cards = this.#cards.filter((other) => other !== card);
    this.home.keeper.add(card.draft);
    this.#refresh();
  }

  /** @type {(card: Card, close: () => void) => unknown} */
  #card(card, close) {
    const [
      words,
      {
        lang,
        words: { page },
      },
    ] = [this.#words, this.store];
    const { draft, state } = card;
    const told = this.#titles.get(draft.link);
    const size = told === undefined ? `${draft.rows} × ${draft.cols}` : words.story;
    const when = new Date(draft.savedAt).toLocaleString(lang, {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
    const title = draft.name ?? (told || `${size}, ${when}`);
    const isDeleted = state === 'deleted';
    const open = () => {
      if (isDeleted) return this.#restore(card);
      close();
      if (state === 'saved') this.home.open(draft);
      else this.store.importer.openLink(draft.link);
    };
    const toggle = () => (isDeleted ? this.#restore(card) : this.#remove(card));
    return html`<li class=${state}>
      <button class="picture-button" aria-label="${isDeleted ? words.restore : words.open}: ${title}" @click=${open}>${this.#thumbnails.get(draft.link)}</button>
      <input aria-label="${words.name}: ${title}" placeholder=${told || words.unnamed} maxlength=${LONGEST_NAME} ?disabled=${state !== 'saved'}
        .value=${draft.name ?? ''} @change=${(/** @type {Event} */ event) => this.#rename(card, entered(event))}>
      <div class="title">
        <p class="hint">${size}<br>${{ saved: when, unsaved: words.unsaved, deleted: words.deleted }[state]}</p>
        <button class=${isDeleted ? 'small' : 'quiet square'} aria-label="${isDeleted ? page.undo : words.remove}: ${title}" @click=${toggle}>${isDeleted ? page.undo : icon(Trash2)}</button>
      </div>
    </li>`;
  }

  /** @param {() => void} close */
  render(close) {
    const words = this.#words;
    const cards = this.#cards;
    const pick = () => pickFile(async (file) => this.import(await file.text()));
    return html`
      <p class="hint">${words.hint} ${words.safari}</p>
      <div class="row">
        ${cards.some(({ state }) => state !== 'deleted') ? button(words.exportAll, () => this.home.download(this.#saved)) : nothing}
        ${button(words.importFile, pick)}
        <p role="status">${this.#message}</p>
      </div>
      ${
        cards.length
          ? html`<ul class="drafts">${repeat(
              cards,
              ({ draft }) => draft.id,
              (card) => this.#card(card, close),
            )}</ul>`
          : html`<p class="no-drafts">${words.none}</p>`
      }`;
  }
}
