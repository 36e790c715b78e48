// Work kept in the browser. A tab writes only to a draft of its own, so tabs cannot destroy each
// other's, and opening other work starts a new draft. docs/formats.md has the layout.

/** @typedef {{ id: string, savedAt: number, rows: number, cols: number, link: string }} Draft */

const VERSION = 1;
const PREFIX = 'wallbreak:draft:';
const SETTINGS = 'wallbreak:settings';

/** A record of this version, or undefined. @param {string | null} text */
function parse(text) {
  try {
    const record = JSON.parse(text ?? '');
    return record?.version === VERSION ? record : undefined;
  } catch {
    return undefined;
  }
}

export class Drafts {
  /** This tab's draft, and its text when this tab last saw it. */
  #id = '';
  /** @type {string | null} */
  #text = null;
  /** How many records the last `list` could not read. They are left as they are. */
  unreadable = 0;

  /**
   * @param {() => Storage} local
   * @param {() => Storage} session
   * @param {string} page
   */
  constructor(local, session, page) {
    // Merely naming storage throws where it is blocked, so each use asks for it afresh.
    this.local = local;
    this.session = session;
    this.tabKey = `wallbreak:tab:${page}`;
  }

  /** Newest first. @returns {Draft[]} */
  list() {
    const storage = this.local();
    const keys = Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? '');
    const records = keys
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => ({ ...parse(storage.getItem(key)), id: key.slice(PREFIX.length) }));
    const drafts = records.filter(
      ({ link, savedAt, rows, cols }) =>
        typeof link === 'string' && [savedAt, rows, cols].every(Number.isSafeInteger),
    );
    this.unreadable = records.length - drafts.length;
    return drafts.sort((a, b) => b.savedAt - a.savedAt);
  }

  /** The draft that this tab had before a reload. It goes on writing to it. */
  reclaim() {
    const id = this.session().getItem(this.tabKey);
    const draft = this.list().find((other) => other.id === id);
    if (draft) [this.#id, this.#text] = [draft.id, this.local().getItem(PREFIX + draft.id)];
    return draft;
  }

  /** Whether another tab has written over this one's draft, as a duplicated tab does. */
  get overwritten() {
    return Boolean(this.#id) && this.local().getItem(PREFIX + this.#id) !== this.#text;
  }

  /** Leaves the present draft as it is; the next save starts another. */
  leave() {
    this.#id = '';
  }

  /** @type {(link: string, size: { rows: number, cols: number }) => void} */
  save(link, { rows, cols }) {
    const isNew = !this.#id || this.overwritten;
    const id = isNew ? Date.now().toString(36) + Math.random().toString(36).slice(2, 8) : this.#id;
    const text = JSON.stringify({ version: VERSION, savedAt: Date.now(), rows, cols, link });
    this.local().setItem(PREFIX + id, text);
    [this.#id, this.#text] = [id, text];
    this.session().setItem(this.tabKey, id);
  }

  /** @param {string} id */
  remove(id) {
    this.local().removeItem(PREFIX + id);
  }

  /** @returns {{ lang?: string, theme?: string }} */
  get settings() {
    return parse(this.local().getItem(SETTINGS)) ?? {};
  }

  set settings(changes) {
    this.local().setItem(
      SETTINGS,
      JSON.stringify({ ...this.settings, ...changes, version: VERSION }),
    );
  }
}
