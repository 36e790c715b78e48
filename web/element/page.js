// What an element with the `page` attribute does that an embed never may: it uses the address and
// the browser's storage.
import { decodeLink, encodeLinkNow } from '../share/link.js';
import { Drafts } from '../state/drafts.js';

/** @import { Snapshot } from '../share/link.js' */

const SAVE_DELAY_MS = 400;
/** What an iframe's address may set. */
const FRAME_OPTIONS = [
  'search',
  'step',
  'controls',
  'autoplay',
  'loop',
  'readonly',
  'lang',
  'theme',
];

export class Page {
  /** @type {{ lang?: string, theme?: string }} */
  settings = {};
  #drafts = new Drafts(
    () => localStorage,
    () => sessionStorage,
    location.pathname,
  );
  #timer = 0;
  #unsaved = false;
  /** @type {'cannotStore' | 'storeDamaged' | undefined} */
  #trouble;
  #told = false;

  /**
   * @param {import('../state/store.js').Store} store
   * @param {HTMLElement} element
   * @param {() => void} onSettings
   */
  constructor(store, element, onSettings) {
    this.store = store;
    this.onSettings = onSettings;
    /** An iframe reads its address, but is otherwise a guest. */
    this.isPlayground = element.getAttribute('page') !== 'frame';
    for (const [name, value] of new URLSearchParams(location.search))
      if (this.isPlayground ? name === 'lang' || name === 'theme' : FRAME_OPTIONS.includes(name))
        element.setAttribute(name, value);
    if (!this.isPlayground) return;
    const stored = this.#stored(() => this.#drafts.settings) ?? {};
    for (const name of /** @type {const} */ (['lang', 'theme']))
      if (!element.hasAttribute(name) && typeof stored[name] === 'string')
        this.settings[name] = stored[name];
    store.addEventListener('change', () => this.#changed());
    store.addEventListener('replace', () => {
      this.#save();
      this.#drafts.leave();
    });
  }

  /**
   * @template T
   * @param {() => T} action
   */
  #stored(action) {
    try {
      return action();
    } catch {
      this.#trouble = 'cannotStore';
      return undefined;
    }
  }

  /** Says once that storage is not working. */
  reportTrouble() {
    const trouble = this.#trouble;
    if (!trouble || this.#told) return;
    this.#told = trouble === 'cannotStore';
    this.#trouble = undefined;
    this.store.set({ notice: { title: ({ page }) => page[trouble] } });
  }

  /** @param {Page['settings']} changes */
  choose(changes) {
    Object.assign(this.settings, changes);
    this.onSettings();
    this.#stored(() => {
      this.#drafts.settings = changes;
    });
  }

  listDrafts() {
    return this.#stored(() => this.#drafts.list()) ?? [];
  }

  /** @param {string} id */
  removeDraft(id) {
    this.#stored(() => this.#drafts.remove(id));
    this.store.notify();
  }

  /**
   * The link in the address, else this tab's draft, else the latest draft of any tab.
   * @param {boolean} hasOwn whether the element has a puzzle, which outranks other tabs' drafts
   * @returns {Promise<Snapshot | undefined>}
   */
  async find(hasOwn) {
    if (location.hash.length > 1) return decodeLink(location.hash);
    if (!this.isPlayground) return undefined;
    const draft =
      this.#stored(() => this.#drafts.reclaim()) ?? (hasOwn ? undefined : this.listDrafts()[0]);
    const snapshot = draft && (await decodeLink(draft.link).catch(() => undefined));
    if (this.#drafts.unreadable || (draft && !snapshot)) this.#trouble = 'storeDamaged';
    if (!snapshot) this.#drafts.leave();
    return snapshot;
  }

  #changed() {
    this.#unsaved = true;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#save(), SAVE_DELAY_MS);
    // The address would bring back the old maze on a reload.
    if (location.hash)
      this.#stored(() => history.replaceState(null, '', location.href.split('#')[0]));
  }

  #save() {
    if (!this.#unsaved) return;
    this.#unsaved = false;
    const link = encodeLinkNow({ ...this.store.snapshot(), step: undefined, rival: undefined });
    this.#stored(() => this.#drafts.save(link, this.store.puzzle));
    this.reportTrouble();
  }

  /** @param {AbortSignal} signal */
  attach(signal) {
    const { store } = this;
    /** @type {<Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void) => void} */
    const on = (type, listener) => addEventListener(type, listener, { signal });
    on('hashchange', () => location.hash.length > 1 && store.importer.openLink(location.hash));
    if (!this.isPlayground) return;
    on('pagehide', () => this.#save());
    document.addEventListener('visibilitychange', () => this.#save(), { signal });
    on('storage', ({ newValue }) => {
      this.#unsaved ||= Boolean(newValue && this.#stored(() => this.#drafts.overwritten));
      this.#save();
    });
  }
}
