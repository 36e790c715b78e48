// The Check my code tab. Its code is a script of its own, which a blog's readers never load.
import { html, nothing } from 'lit/html.js';
import { SITE } from '../share/site.js';

/** @type {Promise<boolean> | undefined} */
let loading;

function load() {
  loading ??= new Promise((resolve) => {
    if (!SITE) return resolve(false);
    const script = Object.assign(document.createElement('script'), { src: `${SITE}check.js` });
    /** @param {Event} event */
    const settle = ({ type }) => {
      script.remove();
      if (type === 'error') loading = undefined;
      resolve(type === 'load');
    };
    for (const type of ['load', 'error']) script.addEventListener(type, settle);
    document.head.append(script);
  });
  return loading;
}

export class CheckTab {
  /** @type {'unasked' | 'loading' | 'ready' | 'missing'} */
  #state = 'unasked';

  /**
   * @param {import('../state/store.js').Store} store
   */
  constructor(store) {
    this.store = store;
  }

  /** Once loaded it stays in the page, hidden, so that a run outlives a look at another tab. @param {boolean} mayStore */
  render(mayStore) {
    const { store } = this;
    const { lang, puzzle, problem, words, tab } = store;
    if (tab !== 'check' && this.#state === 'missing') this.#state = 'unasked';
    if (tab === 'check' && this.#state === 'unasked') {
      this.#state = 'loading';
      load().then((loaded) => {
        this.#state = loaded ? 'ready' : 'missing';
        store.notify();
      });
    }
    if (this.#state === 'missing')
      return html`<p class="callout bad">${words.page.checkMissing}</p>`;
    if (this.#state !== 'ready') return nothing;
    const host = {
      lang,
      puzzle,
      problem,
      baseUrl: SITE,
      mayStore,
      chooseProblem: (/** @type {string} */ id) => store.chooseProblem(id),
      searchName: (/** @type {string} */ id) => words.searches.label(id),
      /** @param {import('../share/link.js').Snapshot} found */
      open(found) {
        store.open({ ...found, order: found.search && 'RDLU' });
        if (!found.search) return;
        store.showTab('explain');
        store.player.showBlame();
      },
    };
    return html`<wall-break-check ?hidden=${tab !== 'check'} .host=${host}></wall-break-check>`;
  }
}
