// The Share dialog: where is this going, what will it look like, and what to paste.
import { keyed } from 'lit/directives/keyed.js';
import { html, nothing } from 'lit/html.js';
import { readPalette } from '../board/palette.js';
import { clamp } from '../board/view.js';
import { noteOf } from '../engine/error.js';
import { encodeLink } from '../link/link.js';
import { isLocal, SITE } from '../link/site.js';
import { share as en } from '../locales/en/share.js';
import { explain } from '../locales/explain.js';
import { share as ko } from '../locales/ko/share.js';
import { inBytes } from '../panels/compare.js';
import { copyButton, download } from '../panels/copying.js';
import { button, checkbox, entered, field, segmented } from '../panels/widgets.js';
import { Latest } from '../state/latest.js';
import { answerInWords } from '../state/narration.js';
import { PICTURES } from './pictures.js';
import { markdown, SNIPPETS } from './snippets.js';

const WORDS = { en, ko };

/** What each place takes, best first. @type {Record<string, string[]>} */
const PLACES = {
  link: ['link', 'html'],
  site: ['element', 'iframe', 'inline', 'gif', 'png', 'svg', 'figures'],
  notion: ['frameUrl', 'gif', 'png', 'figures'],
  velog: ['gif', 'png', 'figures', 'inline'],
  github: ['gif', 'png', 'svg', 'figures'],
  image: ['gif', 'png', 'figures'],
};
const SELF_CONTAINED = ['inline', 'html'];
const LONGEST_SAFE_LINK = 2000;
const SHOWN_SNIPPET = 4000;
const MOST_FIGURES = 24;

export class ShareDialog {
  choice = {
    place: 'link',
    format: 'link',
    autoplay: false,
    readonly: false,
    subject: 'route',
    from: 0,
    to: Infinity,
    count: 6,
    seconds: 10,
  };
  #link = '';
  /** @type {string | undefined} */
  #alt;
  /** @type {{ blob: Blob, url: string } | undefined} */
  #picture;
  /** From 0 to 1 while a picture is being made. @type {number | undefined} */
  #progress;
  #problem = '';

  /**
   * @param {import('../state/store.js').Store} store
   * @param {Element} themed an element that has the page's colours
   */
  constructor(store, themed) {
    this.store = store;
    this.themed = themed;
    this.jobs = new Latest((error) => this.#stop(explain(store.words.notes, noteOf(error))), 0);
  }

  get #words() {
    return WORDS[this.store.lang];
  }

  open() {
    const { player } = this.store;
    player.playing = false;
    [this.#link, this.#alt] = ['', undefined];
    this.#choose({ subject: player.watching ? 'search' : 'route', from: 0, to: Infinity });
  }

  close() {
    this.#stop('');
  }

  /** @param {string} problem */
  #stop(problem) {
    this.jobs.cancel();
    if (this.#picture) URL.revokeObjectURL(this.#picture.url);
    this.#picture = this.#progress = undefined;
    this.#problem = problem;
    this.store.notify();
  }

  /** @param {Partial<ShareDialog['choice']>} changes */
  #choose(changes) {
    const { store } = this;
    const choice = Object.assign(this.choice, changes);
    if (!PLACES[choice.place].includes(choice.format)) [choice.format] = PLACES[choice.place];
    this.#stop('');
    const make = PICTURES[choice.format];
    if (choice.format in PICTURES) this.#progress = 0;
    this.jobs.request(async (signal) => {
      this.#link ||= await encodeLink(store.snapshot());
      store.notify();
      if (!make) return;
      /** @param {number} share */
      const report = (share) => {
        signal.throwIfAborted();
        this.#progress = share;
        store.notify();
      };
      const { blob, steps } = await make({
        store,
        palette: readPalette(this.themed),
        ...choice,
        signal,
        report,
      });
      signal.throwIfAborted();
      choice.to = Math.min(choice.to, steps ?? Infinity);
      this.#picture = { blob, url: URL.createObjectURL(blob) };
      this.#progress = undefined;
      store.notify();
    });
  }

  #warnings() {
    const share = this.#words;
    const { format } = this.choice;
    if (SELF_CONTAINED.includes(format)) return nothing;
    const toFile = button(
      share.useFile,
      () => this.#choose({ place: 'link', format: 'html' }),
      'small',
    );
    const toInline = button(
      share.useInline,
      () => this.#choose({ place: 'site', format: 'inline' }),
      'small',
    );
    const { length } = SNIPPETS.link({ link: this.#link });
    if (isLocal() && PICTURES[format])
      return html`<p class="hint">${share.local} ${share.noLink}</p>`;
    return html`
      ${isLocal() ? html`<div class="callout row"><p>${share.local}</p>${format === 'link' ? toFile : toInline}</div>` : nothing}
      ${length > LONGEST_SAFE_LINK && format !== 'element' ? html`<div class="callout row"><p>${share.long(length)}</p>${toFile}</div>` : nothing}`;
  }

  /** @type {(label: string, text: string) => unknown} */
  #output(label, text) {
    const shown =
      text.length > SHOWN_SNIPPET && SELF_CONTAINED.includes(this.choice.format)
        ? `${text.slice(0, SHOWN_SNIPPET)}…`
        : text;
    const selectAll = (/** @type {Event} */ { target }) =>
      /** @type {HTMLTextAreaElement} */ (target).select();
    /** Copying by hand must give all of a text that is shown cut short. @param {ClipboardEvent} event */
    const copyAll = (event) => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
    };
    return field(
      label,
      html`<textarea class="snippet" readonly rows="3" .value=${shown} @focus=${selectAll} @copy=${shown === text ? nothing : copyAll}></textarea>`,
    );
  }

  #live() {
    const { store, choice } = this;
    const [share, { page }] = [this.#words, store.words];
    const { format } = choice;
    const isEmbed = format !== 'link' && format !== 'html';
    const [autoplay, readonly] = [isEmbed && choice.autoplay, isEmbed && choice.readonly];
    const text = SNIPPETS[format]({
      link: this.#link,
      lang: store.lang,
      autoplay,
      readonly,
      alt: this.#description,
    });
    const theme = this.themed.closest('.dark') ? 'dark' : 'light';
    return html`
      ${this.#warnings()}
      ${keyed(
        `${this.#link}${autoplay}`,
        html`<wall-break class="preview" puzzle=${this.#link} lang=${store.lang} theme=${theme}
        ?autoplay=${autoplay} ?loop=${autoplay} ?readonly=${readonly} @change=${(/** @type {Event} */ event) => event.stopPropagation()}></wall-break>`,
      )}
      ${isEmbed ? html`<div class="row">${/** @type {const} */ (['autoplay', 'readonly']).map((name) => checkbox(share[name], choice[name], (on) => this.#choose({ [name]: on })))}</div>` : nothing}
      ${format === 'html' ? nothing : this.#output(share.snippet, text)}
      <div class="row actions">
        ${format === 'html' ? nothing : copyButton(store, page.copy, () => text, 'primary')}
        ${SELF_CONTAINED.includes(format) ? button(`${page.download} (${inBytes(text.length)})`, () => download('wallbreak.html', text), format === 'html' ? 'primary' : '') : nothing}
      </div>`;
  }

  get #description() {
    const { store } = this;
    const { puzzle, words, variant } = store;
    return (
      this.#alt ??
      this.#words.describe(
        puzzle.rows,
        puzzle.cols,
        words.page.variants[variant],
        answerInWords(store),
      )
    );
  }

  #range() {
    const share = this.#words;
    const { format, subject } = this.choice;
    /** @type {(name: 'from' | 'to' | 'count' | 'seconds', least: number, most?: number) => unknown} */
    const number = (name, least, most = Infinity) => {
      const change = (/** @type {Event} */ event) =>
        this.#choose({ [name]: clamp(Math.floor(Number(entered(event))), least, most) });
      const value = this.choice[name];
      return field(
        share[name],
        html`<input type="number" min=${least} .value=${value === Infinity ? '' : `${value}`} @change=${change}>`,
      );
    };
    const hasRange = format === 'figures' || (format === 'gif' && subject === 'search');
    return html`<div class="row range">
      ${format === 'gif' ? segmented(share.subject, Object.entries(share.subjects), subject, (chosen) => this.#choose({ subject: chosen })) : nothing}
      ${hasRange ? [number('from', 0), number('to', 0)] : nothing}
      ${hasRange ? (format === 'gif' ? number('seconds', 1, 600) : number('count', 1, MOST_FIGURES)) : nothing}
    </div>`;
  }

  #still() {
    const { store } = this;
    const [share, { page }] = [this.#words, store.words];
    const { format } = this.choice;
    const picture = this.#picture;
    const name = format === 'figures' ? 'wallbreak-steps.png' : `wallbreak.${format}`;
    const text = markdown({ link: this.#link, alt: this.#description }, name);
    /** @param {Event} event */
    const rename = (event) => {
      this.#alt = entered(event);
      store.notify();
    };
    const waiting =
      this.#progress === undefined
        ? html`<p>${this.#problem}</p>${button(share.again, () => this.#choose({}))}`
        : html`<progress value=${this.#progress} aria-label=${share.working}></progress>${button(page.cancel, () => this.#stop(share.cancelled))}`;
    return html`
      ${this.#range()}
      <div class="preview picture ${picture && format === 'figures' ? 'tall' : ''}" tabindex="0" role="group" aria-label=${share.preview}>${picture ? html`<img src=${picture.url} alt=${this.#description}>` : waiting}</div>
      <div class="pair">
        ${field(share.alt, html`<textarea class="prose" rows="3" .value=${this.#description} @input=${rename}></textarea>`)}
        ${this.#output(share.markdown, text)}
      </div>
      ${this.#warnings()}
      <div class="row actions">
        ${picture ? button(`${page.download} (${inBytes(picture.blob.size)})`, () => download(name, picture.blob), 'primary') : nothing}
        ${picture?.blob.type === 'image/png' ? copyButton(store, share.copyImage, () => picture.blob) : nothing}
        ${picture && format === 'svg' ? copyButton(store, page.copy, () => picture.blob.text()) : nothing}
        ${copyButton(store, share.copyMarkdown, () => text)}
      </div>`;
  }

  render() {
    const share = this.#words;
    const { place, format } = this.choice;
    // A self-contained copy has no address to point at.
    const formats = PLACES[place].filter(
      (id) => SITE || PICTURES[id] || SELF_CONTAINED.includes(id),
    );
    if (!formats.includes(format)) this.#choose({ format: formats[0] });
    const places = Object.keys(PLACES).map(
      (id) => /** @type {[string, string]} */ ([id, share.places[id][0]]),
    );
    return html`<div class="share">
      ${segmented(this.store.words.page.where, places, place, (chosen) => this.#choose({ place: chosen, format: '' }), 'places')}
      <div class="stack">
        ${segmented(
          share.format,
          formats.map((id) => [id, share.formats[id]]),
          format,
          (chosen) => this.#choose({ format: chosen }),
        )}
        <p class="hint">${format in PICTURES && (place === 'site' || place === 'notion') ? share.upload : share.places[place][1]}</p>
        ${this.#link ? (PICTURES[format] ? this.#still() : this.#live()) : nothing}
      </div>
    </div>`;
  }
}
