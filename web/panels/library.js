// The dialogs that list things: examples, saved drawings and shortcuts.
import { html, nothing, svg } from 'lit/html.js';
import { Trash2 } from 'lucide';
import { EXAMPLES, snapshotOf } from '../state/examples.js';
import { searchNamed } from '../state/narration.js';
import { iconButton } from './widgets.js';

/** @import { Store } from '../state/store.js' */

/** @param {string} art */
function thumbnail(art) {
  const rows = art.split(' ');
  const walls = rows.flatMap((row, y) =>
    [...row].map((symbol, x) => (symbol === '#' ? `M${x} ${y}h1v1h-1z` : '')),
  );
  const [width, height] = [rows[0].length, rows.length];
  return html`<svg viewBox="0 0 ${width} ${height}" aria-hidden="true">${svg`<rect width=${width} height=${height}></rect><path d=${walls.join('')}></path>`}</svg>`;
}

/** @type {(store: Store, page: import('../element/page.js').Page, close: () => void) => unknown} */
function draftList(store, page, close) {
  const { words, lang } = store;
  const drafts = page.listDrafts();
  if (!drafts.length) return nothing;
  const items = drafts.map(({ id, rows, cols, savedAt, link }) => {
    const name = `${rows} × ${cols}, ${new Date(savedAt).toLocaleString(lang, { dateStyle: 'medium', timeStyle: 'short' })}`;
    const open = () => {
      close();
      store.importer.openLink(link);
    };
    return html`<li><button class="quiet" @click=${open}>${name}</button>
      ${iconButton(Trash2, `${words.page.remove}: ${name}`, () => page.removeDraft(id))}</li>`;
  });
  return html`<h3>${words.page.drafts}</h3><p class="hint">${words.page.draftsHint}</p><ul class="drafts">${items}</ul>`;
}

/** @type {(store: Store, page: import('../element/page.js').Page | undefined, close: () => void) => unknown} */
export function examplesDialog(store, page, close) {
  const cards = Object.entries(EXAMPLES).map(([id, example], at) => {
    const [title, idea] = store.words.examples[id];
    const open = () => {
      close();
      store.open({ ...snapshotOf(store.engine.core, example), step: 0 });
      store.set({ notice: { title: (words) => words.examples[id].join('. ') } });
      if (searchNamed(store, example.search).mistake) store.player.showBlame();
      else store.player.autoplay();
    };
    return html`<li><button @click=${open}>${thumbnail(example.art)}<span><b>${at + 1}. ${title}</b><span class="hint">${idea}</span></span></button></li>`;
  });
  return html`<ul class="examples">${cards}</ul>${page ? draftList(store, page, close) : nothing}`;
}

/** @param {Store} store */
export const shortcutsDialog = ({ words }) =>
  html`<dl class="shortcuts">${Object.entries(words.page.keys).map(([keys, effect]) => html`<dt><kbd>${keys}</kbd></dt><dd>${effect}</dd>`)}</dl>`;
