// Keeps the playground's drawings and settings in the browser's storage.
import { html, nothing } from 'lit/html.js';
import { Trash2 } from 'lucide';
import { button, iconButton } from '../panels/widgets.js';
import { decodeLink, encodeLinkNow } from '../share/link.js';
import { Drafts } from './drafts.js';

/** @import { Snapshot } from '../share/link.js' */

const SAVE_DELAY_MS = 400;

export class SavedWork {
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
   * @param {() => void} onSettings
   */
  constructor(store, onSettings) {
    this.store = store;
    this.onSettings = onSettings;

    const stored = this.#stored(() => this.#drafts.settings) ?? {};
    for (const name of /** @type {const} */ (['lang', 'theme']))
      if (!new URLSearchParams(location.search).has(name) && typeof stored[name] === 'string')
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

  /** @param {SavedWork['settings']} changes */
  choose(changes) {
    Object.assign(this.settings, changes);
    this.onSettings();
    this.#stored(() => {
      this.#drafts.settings = changes;
    });
  }

  #list() {
    return this.#stored(() => this.#drafts.list()) ?? [];
  }

  /**
   * This tab's draft, else the latest draft of any tab.
   * @param {boolean} hasOwn whether the element has a puzzle, which outranks other tabs' drafts
   * @returns {Promise<Snapshot | undefined>}
   */
  async find(hasOwn) {
    const draft =
      this.#stored(() => this.#drafts.reclaim()) ?? (hasOwn ? undefined : this.#list()[0]);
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

  /** @param {() => void} close the dialog that it stands in */
  renderList(close) {
    const { words, lang, importer } = this.store;
    const drafts = this.#list();
    if (!drafts.length) return nothing;
    const items = drafts.map(({ id, rows, cols, savedAt, link }) => {
      const when = new Date(savedAt).toLocaleString(lang, {
        dateStyle: 'medium',
        timeStyle: 'short',
      });
      const name = `${rows} × ${cols}, ${when}`;
      const open = () => {
        close();
        importer.openLink(link);
      };
      const remove = () => {
        this.#stored(() => this.#drafts.remove(id));
        this.store.notify();
      };
      return html`<li>${button(name, open, 'quiet')}${iconButton(Trash2, `${words.page.remove}: ${name}`, remove)}</li>`;
    });
    return html`<h3>${words.page.drafts}</h3><p class="hint">${words.page.draftsHint}</p>
      <ul class="drafts">${items}</ul>`;
  }

  /** @param {AbortSignal} signal */
  attach(signal) {
    /** @type {<Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void) => void} */
    const on = (type, listener) => addEventListener(type, listener, { signal });

    on('pagehide', () => this.#save());
    document.addEventListener('visibilitychange', () => this.#save(), { signal });
    on('storage', ({ newValue }) => {
      this.#unsaved ||= Boolean(newValue && this.#stored(() => this.#drafts.overwritten));
      this.#save();
    });
  }
}
