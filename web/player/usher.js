// Stands in for an element's controller: fetches the script that the embed needs, hands the element
// to that, and hands it on to the whole script if it comes to need more.
import { EDITIONS, WHOLE } from '../element/editions.js';
import { languageFor, takeAddress } from '../element/options.js';
import { sheetOf } from '../element/sheet.js';
import { loadScript } from '../link/load-script.js';
import { player as en } from '../locales/en/player.js';
import { player as ko } from '../locales/ko/player.js';
import { scriptFor } from './needs.js';
import styles from './usher.css';

/** @import { AnyController, Progress } from '../element/parts.js' */

/** @implements {AnyController} */
export class Usher {
  #element;
  /** @type {AnyController | undefined} */
  #inner;
  /** The script that is in charge, or on its way. */
  #script = '';
  /** A puzzle given as a property, for the whole script once it is here. @type {any} */
  #given;
  /** The one that was shown when that was sent for. @type {AnyController['puzzle']} */
  #last = null;
  /** @type {Progress} */
  progress = {};
  #presence = new AbortController();

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
  }

  get puzzle() {
    return this.#inner ? this.#inner.puzzle : structuredClone(this.#given ?? this.#last);
  }

  get solution() {
    return this.#inner?.solution ?? null;
  }

  /** @param {unknown} value */
  give(value) {
    if (this.#script === WHOLE && this.#inner) return this.#inner.give(value);
    this.#given = structuredClone(value);
    this.#change(WHOLE, false);
  }

  connect() {
    const element = this.#element;
    this.#presence = new AbortController();
    takeAddress(element, false);
    // The whole script follows the address by itself.
    const follow = () =>
      element.hasAttribute('page') && this.#script !== WHOLE && this.#change(WHOLE, false);
    addEventListener('hashchange', follow, { signal: this.#presence.signal });
    if (this.#script) this.#inner?.connect();
    else this.#change(EDITIONS[WHOLE] ? WHOLE : scriptFor(element), false);
  }

  disconnect() {
    this.#presence.abort();
    this.#inner?.disconnect();
  }

  /** @type {AnyController['attributeChanged']} */
  attributeChanged(name, before, value) {
    if (!this.#script) return;
    const isSameMaze = name !== 'puzzle' && name !== 'problem';
    if (name === 'puzzle' && this.#element.isConnected) this.#given = undefined;
    if (this.#script !== WHOLE && scriptFor(this.#element) !== this.#script)
      this.#change(WHOLE, isSameMaze);
    if (this.#inner) this.#inner.attributeChanged(name, before, value);
    else if (isSameMaze) this.progress.changed?.push(name);
    else this.progress = {};
  }

  /** @type {(script: string, isSameMaze: boolean, note?: Progress['note']) => Promise<void>} */
  async #change(script, isSameMaze, note) {
    const [element, inner] = [this.#element, this.#inner];
    if (inner)
      [this.progress, this.#last] = [{ ...inner.progress, note, changed: [] }, inner.puzzle];
    if (!isSameMaze) [this.progress, this.#last] = [{}, null];
    inner?.disconnect();
    this.#inner = undefined;
    this.#script = script;
    const waiting = this.#showWaiting();
    await (EDITIONS[script] ?? loadScript(script));
    const makeController = EDITIONS[script];
    if (!waiting.parentNode) return;
    if (!makeController) return this.#showFailure(waiting, () => this.#change(script, true));
    waiting.remove();
    /** @type {ShadowRoot} */ (element.shadowRoot).adoptedStyleSheets = [];
    /** @param {Progress['note']} [cause] */
    const outgrow = (cause) => this.#script === script && this.#change(WHOLE, true, cause);
    this.#inner = makeController(
      element,
      script === WHOLE ? { progress: this.progress } : { outgrow },
    );
    if (this.#given) this.#inner.give(this.#given);
    if (element.isConnected) this.#inner.connect();
  }

  /** It holds the element's place, so that the post does not jump far. */
  #showWaiting() {
    const root = /** @type {ShadowRoot} */ (this.#element.shadowRoot);
    const box = Object.assign(document.createElement('div'), { className: 'waiting' });
    root.querySelector('.waiting')?.remove();
    root.adoptedStyleSheets = [sheetOf(styles)];
    root.append(box);
    return box;
  }

  /** @type {(box: HTMLElement, retry: () => void) => void} */
  #showFailure(box, retry) {
    const words = { en, ko }[languageFor(this.#element)];
    const message = document.createElement('p');
    message.setAttribute('role', 'alert');
    message.append(words.notFetched);
    box.append(
      message,
      Object.assign(document.createElement('button'), {
        textContent: words.tryAgain,
        onclick: retry,
      }),
    );
    const detail = { code: 'not-fetched', message: words.notFetched };
    this.#element.dispatchEvent(new CustomEvent('error', { detail }));
  }
}
