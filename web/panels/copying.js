// Handing text and files to the user.
import { html } from 'lit/html.js';

/** @import { Store } from '../state/store.js' */

const CONFIRM_MS = 1500;
/** The label of the button that has just copied. @type {WeakMap<Store, { label: string, worked: boolean }>} */
const lastCopy = new WeakMap();

/** @type {(name: string, content: Blob | string) => void} */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {(store: Store, label: string, content: () => string | Blob | Promise<string>, kind?: string) => unknown} */
export function copyButton(store, label, content, kind = '') {
  const copy = async () => {
    const data = await content();
    const outcome = { label, worked: true };
    try {
      if (typeof data === 'string') await navigator.clipboard.writeText(data);
      else await navigator.clipboard.write([new ClipboardItem({ [data.type]: data })]);
    } catch {
      outcome.worked = false;
    }
    lastCopy.set(store, outcome);
    store.set({
      announcement: outcome.worked ? store.words.page.copied : store.words.page.cannotCopy,
    });
    setTimeout(
      () => {
        if (lastCopy.get(store) === outcome) lastCopy.delete(store);
        store.notify();
      },
      CONFIRM_MS * (outcome.worked ? 1 : 4),
    );
  };
  const last = lastCopy.get(store);
  const { copied, cannotCopy } = store.words.page;
  return html`<button class=${kind} @click=${copy}>${last?.label === label ? (last.worked ? copied : cannotCopy) : label}</button>`;
}
