// Pieces that the form and the report share.
import { html, nothing } from 'lit/html.js';
import { button } from '../panels/widgets.js';

/** @import { CheckElement } from './element.js' */

/** @type {Record<import('./types.js').Draft['language'], string>} */
const COMMANDS = { python: 'python3 main.py', javascript: 'node main.js', other: './a.out' };

/** @type {(tab: CheckElement, label: string, text: string) => unknown} */
export function copyButton(tab, label, text) {
  const { copying, words } = tab;
  const worked = copying?.text === text ? copying.worked : undefined;
  return html`${button(worked ? words.page.copied : label, () => tab.copy(text), 'small')}
    ${worked === false ? html`<p class="hint" role="alert">${words.page.copyFailed}</p>` : nothing}`;
}

/** @param {CheckElement} tab */
export function command(tab) {
  const { problem } = tab.host;
  const text = `wallbreak check --problem ${problem} -- ${COMMANDS[tab.draft.language]}`;
  const unbroken = text.split(' ').map((word, at) => html`${at ? ' ' : ''}<span>${word}</span>`);
  return html`<pre class="command">${unbroken}</pre>
    <div class="row">${copyButton(tab, tab.words.page.copyCommand, text)}</div>`;
}
