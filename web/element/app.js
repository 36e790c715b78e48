// One element's interface: holds its parts together, listens, and renders once a frame.
import { render } from 'lit/html.js';
import { Board } from '../board/board.js';
import { Keyboard } from '../board/keyboard.js';
import { Pointer } from '../board/pointer.js';

import { sentence } from '../panels/story.js';
import { TextView } from '../panels/text-view.js';
import { answerInWords } from '../state/narration.js';
import { layout } from './layout.js';

/** @typedef {'examples' | 'generate' | 'size' | 'shortcuts' | 'share'} Dialog */

/** Container queries are newer than the oldest browsers supported. @type {[string, number][]} */
const WIDTHS = [
  ['tiny', 350],
  ['narrow', 600],
  ['stacked', 860],
  ['snug', 1240],
];

/** @param {Event} event */
const targetOf = (event) => /** @type {Element} */ (event.composedPath()[0]);
/** @param {Event} event */
const isTyping = (event) =>
  targetOf(event).matches?.('textarea, select, input:not([type=range], [type=checkbox])');

export class App {
  controls = 'player';
  dark = false;
  hasMaze = false;
  /** Set when a reader asks for the playground and no window can be opened for it. */
  expanded = false;
  /** Whether the reader of an embed has chosen to draw by touch. */
  drawing = false;
  /** Only on Wallbreak's own page. @type {import('../playground/main.js').Playground | undefined} */
  playground;
  /** @type {Dialog | undefined} */
  dialog;
  sizes = '';
  #frame = 0;

  /**
   * @param {import('../state/store.js').Store} store
   * @param {HTMLElement} element
   * @param {ShadowRoot} root
   * @param {() => void} reset
   */
  constructor(store, element, root, reset) {
    this.store = store;
    this.element = element;
    this.root = root;
    this.reset = reset;
    this.board = new Board(store);
    this.pointer = new Pointer(this.board);
    this.keyboard = new Keyboard(this.board);
    this.textView = new TextView(store);

    store.addEventListener('render', () => {
      this.#frame ||= requestAnimationFrame(() => this.#render());
    });
    store.addEventListener('solved', () => store.set({ announcement: answerInWords(store) }));
  }

  get isStacked() {
    return this.sizes.includes('stacked');
  }

  get isFull() {
    return this.controls === 'full' || this.expanded;
  }

  /** @param {AbortSignal} signal */
  attach(signal) {
    const { store, element, board } = this;
    const sight = new IntersectionObserver(
      (entries) => store.setAwake(Boolean(entries.at(-1)?.isIntersecting)),
      { rootMargin: '100px' },
    );
    const size = new ResizeObserver(() => store.notify());
    sight.observe(element);
    for (const box of [element, board.canvas]) size.observe(box);
    this.playground?.saved.attach(signal);
    if (element.hasAttribute('page'))
      addEventListener(
        'hashchange',
        () => location.hash.length > 1 && store.importer.openLink(location.hash),
        { signal },
      );

    // An embed hears only what happens inside it.
    const ears = /** @type {HTMLElement} */ (this.playground ? document.documentElement : element);
    ears.addEventListener('keydown', (event) => this.#key(event), { signal });
    ears.addEventListener('paste', (event) => this.#receive(event, event.clipboardData), {
      signal,
    });
    ears.addEventListener('drop', (event) => this.#receive(event, event.dataTransfer), { signal });
    ears.addEventListener('dragover', (event) => this.#accepts(event) && event.preventDefault(), {
      signal,
    });
    signal.addEventListener('abort', () => {
      sight.disconnect();
      size.disconnect();
      this.show(undefined);
      store.suspend();
      board.release();
    });
    store.resume();
  }

  /** @param {Event} event */
  #accepts(event) {
    const isFileDrag = event instanceof DragEvent && event.dataTransfer?.types.includes('Files');
    return this.isFull && !this.store.readonly && !this.dialog && (isFileDrag || !isTyping(event));
  }

  /** @type {(event: Event, data: DataTransfer | null) => void} */
  #receive(event, data) {
    const [file] = data?.files ?? [];
    const text = data?.getData('text');
    if (!this.#accepts(event) || !(file || text)) return;
    event.preventDefault();
    // A spreadsheet copies a picture of the cells along with their text.
    if (text && (event.type === 'paste' || !file)) this.store.importer.take(text);
    else this.store.importer.openFile(file);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const target = targetOf(event);
    if (this.dialog || isTyping(event) || event.defaultPrevented || !this.hasMaze) return;
    if (event.key === ' ' && target.matches('button, summary, [type=checkbox], pre')) return;
    if (/^(Arrow|Home|End)/.test(event.key) && target.matches('.side input, pre')) return;
    const wantsHelp = event.key === '?' && this.isFull;
    if (wantsHelp) this.show('shortcuts');
    if (wantsHelp || this.keyboard.press(event, target.matches('.board'), this.controls !== 'none'))
      event.preventDefault();
  }

  /** @param {Dialog | undefined} dialog */
  show(dialog) {
    if (this.dialog === 'share') this.playground?.share.close();
    this.dialog = dialog;
    if (dialog === 'share') this.playground?.share.open();
    if (!dialog) this.root.querySelector('dialog')?.close();
    this.store.notify();
  }

  /** Opens the text view with its text selected, ready to be pasted over. */
  async showText() {
    this.store.showTab('text');
    await this.textView.ready();
    this.#render();
    const area = this.root.querySelector('textarea');
    area?.focus();
    area?.select();
  }

  /** What the live region says: each step while stepping, and otherwise the latest announcement. */
  get spoken() {
    const { store, board } = this;
    const { watching, playing } = store.player;
    // An embed speaks only to a reader who is using it.
    if (!this.playground && !this.element.matches(':focus-within')) return '';
    return watching && board.cursor === undefined && !this.dialog
      ? playing
        ? ''
        : sentence(store, 0)
      : store.announcement;
  }

  #render() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const { store, element, board } = this;
    if (!element.isConnected) return;
    const { clientWidth } = this.root.firstElementChild ?? element;
    this.sizes = WIDTHS.flatMap(([name, below]) => (clientWidth < below ? name : [])).join(' ');
    this.pointer.engaged = Boolean(this.playground) || this.drawing;
    // A headline that wrapped differently would move the board under the pen.
    for (const { style, offsetHeight } of /** @type {NodeListOf<HTMLElement>} */ (
      this.root.querySelectorAll('.top, .headline')
    ))
      style.height = this.pointer.isDrawing ? `${offsetHeight}px` : '';
    render(layout(this), this.root);
    const { rows, cols } = store.puzzle;
    const app = /** @type {HTMLElement} */ (this.root.firstElementChild);
    app.style.setProperty(
      '--fit',
      `${Math.round(Math.min(((clientWidth - 28) * rows) / cols, rows * 64))}px`,
    );
    const dialog = this.root.querySelector('dialog');
    if (this.dialog && dialog && !dialog.open) dialog.showModal();
    if (element.hasAttribute('page')) document.documentElement.lang = store.lang;
    if (store.awake && this.hasMaze) board.draw();
  }
}
