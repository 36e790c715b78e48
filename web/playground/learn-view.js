// Learn. Each lesson is a story, read on the usual board; lessons.js is fetched on first use.
import { html, nothing } from 'lit/html.js';
import { Check } from 'lucide';
import { decodeLink } from '../link/link.js';
import { loadScript } from '../link/load-script.js';
import { learn as en } from '../locales/en/learn.js';
import { learn as ko } from '../locales/ko/learn.js';
import { codeView } from '../panels/code.js';
import { button, icon } from '../panels/widgets.js';
import { ifStorageAllows } from './home.js';
import { readProgress, writeProgress } from './saved/progress.js';

/** @import { Story } from '../link/shot.js' */
/** @typedef {{ id: string, problem: string, stories: Record<'en' | 'ko', Story> }} Lesson */

const WORDS = { en, ko };

export class LearnView {
  id = 'learn';
  title = () => this.#words.learn;
  /** @type {Lesson[]} */
  #lessons = [];
  #isMissing = false;
  /** @type {import('./saved/progress.js').Progress} */
  #progress = ifStorageAllows(() => readProgress(localStorage)) ?? { done: [], lesson: '', at: 0 };
  /** The lesson's story on the board. @type {Story | undefined} */
  #story;
  /** Puts back what the lessons took the place of. @type {(() => void) | undefined} */
  #restore;
  /** The lesson that a verdict led to, and the problem to go back to. @type {{ id: string, problem: string } | undefined} */
  #detour;

  /** @param {import('./views.js').Views} views */
  constructor(views) {
    this.views = views;
    const { store } = views;
    this.store = store;
    store.addEventListener(
      'update',
      () => store.reading.isGuided && queueMicrotask(() => this.#follow()),
    );
  }

  get #words() {
    return WORDS[this.store.lang];
  }

  get #lesson() {
    return this.#lessons.find(({ id }) => id === this.#progress.lesson) ?? this.#lessons[0];
  }

  async enter() {
    const { store } = this;
    const { reading, editor, tabs } = store;
    if (reading.isGuided) return;
    tabs.show(this.id);
    if (!this.#lessons.length) await this.#load();
    if (this.#isMissing || this.views.current !== this || reading.isGuided) return store.notify();
    const [{ story, at, isOnStory }, { history, page }, shot] = [
      reading,
      editor,
      store.dressedShot,
    ];
    // The lesson's first maze is no step of the user's to undo.
    editor.history = history.copy();
    this.#restore = () => {
      store.open(shot, page.drawing, page.cases);
      Object.assign(reading, { story, at });
      if (isOnStory) reading.show(at);
      editor.history = history;
    };
    store.quiz.isChallenge = false;
    reading.isGuided = true;
    this.#open(this.#lesson, this.#progress.at);
  }

  leave() {
    const { reading, tabs } = this.store;
    tabs.show();
    if (!reading.isGuided) return;
    if (reading.story === this.#story) reading.close();
    this.#restore?.();
    reading.isGuided = false;
  }

  async #load() {
    const script = await loadScript('lessons.js');
    /** @type {{ id: string, problem: string, en: string, ko: string }[]} */
    const rows = JSON.parse(script?.dataset.lessons ?? '[]');
    /** @param {string} link */
    const storyOf = (link) => /** @type {Story} */ (decodeLink(link).story);
    this.#lessons = rows.map(({ id, problem, ...links }) => ({
      id,
      problem,
      stories: { en: storyOf(links.en), ko: storyOf(links.ko) },
    }));
    this.#isMissing = !rows.length;
  }

  /** @type {(lesson: Lesson, at?: number) => void} */
  #open({ id, stories }, at = 0) {
    const story = stories[this.store.lang];
    this.#story = story;
    this.#progress.lesson = id;
    this.store.reading.open(story, story.shots[at] ? at : 0);
    this.#remember();
  }

  /** Opens a lesson from its start, for someone who is at work on a problem. @param {string} id */
  teach(id) {
    this.#detour = { id, problem: this.store.problem };
    Object.assign(this.#progress, { lesson: id, at: 0 });
    this.views.show(this.id);
  }

  #follow() {
    const { reading, lang } = this.store;
    if (!reading.isGuided) return;
    // The user has put a maze of their own on the board, which is no longer Learn.
    if (reading.story !== this.#story || !reading.isInStory) this.#exit();
    else if (this.#story !== this.#lesson.stories[lang]) this.#open(this.#lesson, reading.at);
    else if (reading.at !== this.#progress.at) this.#remember();
  }

  /** Goes to Play with the board as it is. */
  #exit() {
    this.#restore = undefined;
    this.views.show();
  }

  #remember() {
    const { at } = this.store.reading;
    const { lesson, done } = this.#progress;
    const isDone = at + 1 === this.#story?.shots.length;
    this.#progress = { lesson, at, done: isDone ? [...new Set([...done, lesson])] : done };
    ifStorageAllows(() => writeProgress(localStorage, this.#progress));
    this.store.notify();
  }

  #edit() {
    const { reading, tabs } = this.store;
    this.#story = undefined;
    this.#exit();
    tabs.show('story');
    reading.show(reading.at);
  }

  heading() {
    if (!this.store.reading.isGuided) return undefined;
    const number = this.#lessons.indexOf(this.#lesson) + 1;
    return html`<h2 class="lesson-title"><span>${this.#words.lesson(number)}</span> ${this.#story?.title}</h2>`;
  }

  under() {
    const { store, views } = this;
    const { reading } = store;
    const words = this.#words;
    if (!reading.isGuided) return nothing;
    if (!reading.isOnStory)
      return html`<div class="row lesson-end">${button(words.back, () => reading.show(reading.at), 'primary')}</div>`;
    if (reading.at + 1 !== this.#story?.shots.length) return nothing;
    const detour = this.#detour?.id === this.#lesson.id ? this.#detour : undefined;
    const { problem } = detour ?? this.#lesson;
    const next = this.#lessons[this.#lessons.indexOf(this.#lesson) + 1];
    const check = () => {
      views.show('check');
      store.editor.chooseProblem(problem);
    };
    // A problem that takes several lessons cannot be solved before the last of them.
    const isUnfinished = !detour && next?.problem === problem;
    return html`<div class="row lesson-end">
      ${button(words.solve(store.core.problemOf(problem).name), check, isUnfinished ? '' : 'primary')}
      ${next ? button(words.next, () => this.#open(next), isUnfinished ? 'primary' : '') : nothing}</div>`;
  }

  /** For the first screen. */
  invitation() {
    const words = this.#words;
    const isNew = !this.#progress.lesson;
    return html`<p class="invitation">${words.whatThisIs}
      ${isNew ? button(words.invite, () => this.views.show(this.id), 'link') : nothing}</p>`;
  }

  /** @returns {import('../element/parts.js').Tab} */
  get tab() {
    return {
      id: this.id,
      title: this.title,
      isApart: true,
      holdsAny: true,
      isOffered: () => this.views.current === this,
      render: () => this.#list(),
    };
  }

  #list() {
    const words = this.#words;
    if (this.#isMissing)
      return html`<div class="panel"><p class="callout bad">${words.missing}</p>
        ${button(this.store.words.page.tryAgain, () => this.enter(), 'alone')}</div>`;
    const items = this.#lessons.map((lesson, at) => {
      const isDone = this.#progress.done.includes(lesson.id);
      /** @param {Event} event */
      const open = ({ target }) => {
        this.#open(lesson);
        // On a phone the board is above this list.
        /** @type {Element} */ (target).closest('.app')?.scrollTo(0, 0);
      };
      return html`<li><button class="quiet" aria-current=${lesson === this.#lesson || nothing} @click=${open}>
        <span class="number ${isDone ? 'done' : ''}">${isDone ? html`${icon(Check)}<span class="unseen">${words.done}</span>` : at + 1}</span>
        ${lesson.stories[this.store.lang].title}</button></li>`;
    });
    const { showsCode, player } = this.store;
    return html`<div class="panel lessons">${showsCode && player.watching ? codeView(this.store) : nothing}<h2>${words.lessons}</h2><ol>${items}</ol>
      ${items.length ? html`<div class="foot">${button(words.edit, () => this.#edit(), 'link keys')}</div>` : nothing}</div>`;
  }
}
