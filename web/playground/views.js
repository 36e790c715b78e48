// The playground's places, each with an address of its own: ?view=ID.
import { html, nothing } from 'lit/html.js';

/**
 * @typedef {object} View
 * @property {string} id
 * @property {() => string} title
 * @property {() => void} [enter]
 * @property {() => void} [leave]
 * @property {(isOpen: boolean) => unknown} [cover] what it shows in place of the board and the side
 *   panel. It is rendered while closed too, and hides itself, so that its work goes on.
 */

const askedFor = () => new URLSearchParams(location.search).get('view');

export class Views {
  /** The first is where one starts, and has no name in the address. @type {View[]} */
  rows = [];
  /** @type {View | undefined} */
  #entered;
  /** How far down each was left, for Back and Forward. @type {Map<string, number>} */
  #scrolls = new Map();
  /** Called before a view is left, while the board is still as it had it. */
  onLeave = () => {};

  /** @param {import('../element/app.js').App} app */
  constructor({ store, root }) {
    this.store = store;
    this.root = root;
  }

  get current() {
    const id = askedFor();
    return this.rows.find((row) => row.id === id) ?? this.rows[0];
  }

  get isCovering() {
    return Boolean(this.current.cover);
  }

  /** @param {string} id */
  #addressOf(id) {
    const address = new URL(location.href);
    if (id === this.rows[0].id) address.searchParams.delete('view');
    else address.searchParams.set('view', id);
    return address.href;
  }

  /** The new entry shares the visit of the one before, so Back leaves the board as it is. @param {string} [id] */
  show(id = this.rows[0].id) {
    if (id === this.current.id) return;
    history.pushState(history.state, '', this.#addressOf(id));
    this.#scrolls.delete(id);
    this.follow();
  }

  /** On a phone the views share one scrolling page. @type {(left: View, entered: View) => void} */
  #swapScroll(left, entered) {
    const page = /** @type {Element} */ (this.root.firstElementChild);
    this.#scrolls.set(left.id, page.scrollTop);
    requestAnimationFrame(() => page.scrollTo(0, this.#scrolls.get(entered.id) ?? 0));
  }

  /** For whenever the address may have changed. */
  follow() {
    if (this.isCovering) this.store.player.playing = false;
    const [left, { current }] = [this.#entered, this];
    this.#entered = current;
    const hasMoved = left && left !== current;
    if (hasMoved) {
      this.onLeave();
      left.leave?.();
    }
    current.enter?.();
    this.store.notify();
    if (hasMoved) this.#swapScroll(left, current);
  }

  links() {
    return html`<nav class="views">${this.rows.map((row) => {
      /** @param {MouseEvent} event */
      const go = (event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        this.show(row.id);
      };
      return html`<a href=${this.#addressOf(row.id)} aria-current=${row === this.current ? 'page' : nothing} @click=${go}>${row.title()}</a>`;
    })}</nav>`;
  }

  render() {
    return this.rows.map((row) => row.cover?.(row === this.current));
  }
}
