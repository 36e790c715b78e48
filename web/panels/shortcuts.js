import { html } from 'lit/html.js';

/** @param {import('../state/store.js').Store} store */
export const shortcutsDialog = ({ words }) =>
  html`<dl class="shortcuts">${Object.entries(words.page.keys).map(([keys, effect]) => html`<dt><kbd>${keys}</kbd></dt><dd>${effect}</dd>`)}</dl>`;
