// Puts the panels in their places: the full playground, or the player that goes in a post.
import { html, nothing } from 'lit/html.js';
import { ArrowUpRight, Moon, Pencil, RotateCcw, Sun, X } from 'lucide';
import { encodeLinkNow } from '../link/link.js';
import { addressOf, SITE } from '../link/site.js';
import { compareTab } from '../panels/compare.js';
import { explainTab } from '../panels/explain.js';
import { budget, headline, notice } from '../panels/headline.js';
import { generateDialog, sizeDialog } from '../panels/shaping.js';
import { shortcutsDialog } from '../panels/shortcuts.js';
import { caption, pointedCell } from '../panels/story.js';
import { toolbar } from '../panels/toolbar.js';
import { layerSwitch, transport } from '../panels/transport.js';
import { whatIfTab } from '../panels/what-if.js';
import { button, icon, iconButton, segmented } from '../panels/widgets.js';

import { VARIANTS } from '../state/variants.js';

/** @import { App } from './app.js' */
/** @typedef {keyof import('../locales/index.js').Words['page']['tabs']} Tab */

/** @param {App} app */
function header(app) {
  const { store, dark } = app;
  const owner = app.playground?.saved;
  const { page } = store.words;
  const variants = /** @type {[keyof typeof VARIANTS, string][]} */ (Object.entries(page.variants));
  const other = store.lang === 'ko' ? 'en' : 'ko';
  const preferences =
    owner &&
    html`
    <button class="quiet" lang=${other} @click=${() => owner.choose({ lang: other })}>${page.otherLanguage}</button>
    ${iconButton(dark ? Sun : Moon, page.theme, () => owner.choose({ theme: dark ? 'light' : 'dark' }))}
    ${button(page.share, () => app.show('share'), 'primary')}`;
  return html`<header>
    ${app.playground ? html`<h1 class="brand">Wallbreak</h1>` : html`<p class="brand">Wallbreak</p>`}
    ${store.readonly ? nothing : segmented(page.variant, variants, store.variant, (id) => id === store.variant || store.chooseProblem(VARIANTS[id]), 'variants')}
    <div class="sources">
      ${store.readonly || !owner ? nothing : button(page.examples, () => app.show('examples'), 'quiet')}
      ${button(store.readonly ? page.textTitle : page.input, () => app.showText(), 'quiet')}
    </div>
    <div class="preferences">${preferences ?? (SITE && !app.expanded ? openButton(app) : nothing)}</div>
  </header>`;
}

/** @param {App} app */
function side(app) {
  const { store } = app;
  const tabs = /** @type {[Tab, string][]} */ (Object.entries(store.words.page.tabs)).filter(
    ([id]) => id !== 'check' || app.playground,
  );
  /** @param {KeyboardEvent} event */
  const key = (event) => {
    const turn = { ArrowRight: 1, ArrowLeft: tabs.length - 1 }[event.key];
    if (!turn) return;
    event.preventDefault();
    const at = (tabs.findIndex(([id]) => id === store.tab) + turn) % tabs.length;
    store.showTab(tabs[at][0]);
    /** @type {HTMLElement} */ (app.root.getElementById(tabs[at][0])).focus();
  };
  const content = {
    explain: () => explainTab(store, () => app.show('shortcuts')),
    compare: () => compareTab(store),
    'what-if': () => whatIfTab(store),
  }[/** @type {string} */ (store.tab)];
  const isText = store.tab === 'text';
  return html`<div class="side">
    ${isText ? app.textView.render(app.isStacked ? notice(store) : nothing) : nothing}
    <div class="tabs" role="tablist" ?hidden=${isText} @keydown=${key}>${tabs.map(
      ([
        id,
        name,
      ]) => html`<button id=${id} role="tab" aria-selected=${id === store.tab} aria-controls="panel"
        tabindex=${id === store.tab ? 0 : -1} @click=${() => store.showTab(id)}>${name}</button>`,
    )}</div>
    <div id="panel" class="panel" role="tabpanel" aria-labelledby=${isText ? nothing : store.tab} ?hidden=${isText}>
      <h2 class="unseen">${tabs.find(([id]) => id === store.tab)?.[1]}</h2>
      ${content?.()}${app.playground?.check.render()}
    </div>
  </div>`;
}

/** @param {App} app */
function dialog(app) {
  const { store } = app;
  const { page } = store.words;
  const close = () => app.show(undefined);
  /** @type {Record<import('./app.js').Dialog, () => [string, unknown]>} */
  const dialogs = {
    examples: () => [
      page.examples,
      [app.playground?.examples(store, close), app.playground?.saved.renderList(close)],
    ],
    generate: () => [page.generate, generateDialog(store, close)],
    size: () => [page.size, sizeDialog(store, close)],
    shortcuts: () => [page.shortcuts, shortcutsDialog(store)],
    share: () => [page.where, app.playground?.share.render()],
  };
  if (!app.dialog) return nothing;
  const [title, content] = dialogs[app.dialog]();
  // A press on the backdrop lands on the dialog itself, which its content otherwise covers.
  const press = (/** @type {Event} */ { target, currentTarget }) =>
    target === currentTarget && close();
  return html`<dialog class="for-${app.dialog}" aria-labelledby="dialog-title" @close=${close} @pointerdown=${press}><div>
    <div class="title"><h2 id="dialog-title">${title}</h2>${iconButton(X, page.close, close)}</div>${content}
  </div></dialog>`;
}

/** @param {App} app */
function drawSwitch(app) {
  const { store, drawing } = app;
  if (app.playground || store.readonly) return nothing;
  const toggle = () => {
    app.drawing = !drawing;
    store.leaveSearch();
  };
  const label = drawing ? store.words.page.done : store.words.page.draw;
  return html`<button class="draw ${drawing ? 'primary' : ''}" aria-label=${label} @click=${toggle}>${icon(Pencil)}<span>${label}</span></button>`;
}

/** @param {App} app */
function openButton(app) {
  const { store } = app;
  const { page } = store.words;
  /** @param {MouseEvent} event */
  const open = (event) => {
    event.preventDefault();
    const opened = SITE && window.open(addressOf(encodeLinkNow(store.snapshot())));
    if (opened) opened.opener = null;
    app.expanded = !opened;
    store.notify();
  };
  return html`<button class="quiet open" title=${page.openFull} aria-label=${page.openFull} @click=${open}>
    <span>${page.openFull}</span>${icon(ArrowUpRight)}</button>`;
}

/** @param {App} app */
function guestActions(app) {
  const { history, words } = app.store;
  const reset = history.past.length ? iconButton(RotateCcw, words.page.reset, app.reset) : nothing;
  return [reset, drawSwitch(app), openButton(app)];
}

/** @param {App} app */
function fullActions(app) {
  const { store } = app;
  const { words, puzzle, readonly } = store;
  const size = `${puzzle.rows} × ${puzzle.cols}`;
  const shaping = html`${button(words.page.generate, () => app.show('generate'), 'shaping')}
    <button class="shaping" aria-label="${words.page.size}: ${size}" @click=${() => app.show('size')}>${size}</button>`;
  return html`${budget(store)}${readonly ? nothing : shaping}${drawSwitch(app)}`;
}

/** @param {App} app */
function playfield(app) {
  const { store, board, isFull, controls } = app;
  const { player } = store;
  const hasPlayer = controls !== 'none';
  // Where no panel stands beside the board, the step is told under it.
  const isCaptioned = player.watching && (!isFull || (app.isStacked && !player.rival));
  return html`
    <div class="top">
      ${headline(store, isFull)}
      <div class="actions">${hasPlayer ? [layerSwitch(store, !isFull && app.sizes.includes('narrow')), isFull ? fullActions(app) : guestActions(app)] : nothing}</div>
    </div>
    ${isFull && !(app.isStacked && store.tab === 'text') ? notice(store) : nothing}
    <div class="stage">
      ${isFull ? toolbar(board) : nothing}
      <div class="board ${app.pointer.engaged ? 'engaged' : ''}" tabindex="0" role="application"
        aria-label=${store.words.page.board} @blur=${() => app.keyboard.leave()}>${board.canvas}${pointedCell(board)}</div>
      ${isCaptioned ? html`<div class="caption">${caption(store, isFull)}</div>` : nothing}
    </div>
    ${hasPlayer ? transport(store) : nothing}`;
}

/** @param {App} app */
export function layout(app) {
  const { store, isFull, hasMaze } = app;
  const kinds = [
    isFull ? 'full' : 'guest',

    app.dark && 'dark',
    store.player.watching && 'watching',
    app.sizes,
  ];
  const content = html`${isFull ? nothing : notice(store)}${hasMaze ? playfield(app) : nothing}`;
  return html`<div class="app ${kinds.filter(Boolean).join(' ')}" lang=${store.lang}>
    ${isFull && hasMaze ? header(app) : nothing}
    <div class="body" role=${app.playground ? 'main' : nothing}>
      <div class="field-of-play ${hasMaze || store.notice ? '' : 'empty'}">${content}</div>
      ${isFull && hasMaze ? side(app) : nothing}
      <p class="spoken unseen" aria-live="polite">${app.spoken}</p>
    </div>
    ${dialog(app)}
  </div>`;
}
