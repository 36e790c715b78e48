// Every way of changing the story that is open, with undo.
import { checkStory } from '../link/version-3.js';
import { figureOf } from '../share/figure.js';
import { watchOf } from '../state/watch.js';

/** @import { Shot, Story } from '../link/shot.js' */
/** @typedef {{ story: Story | undefined, at: number }} Stage */

const MOST_UNDOS = 200;

/** @param {Shot} shot */
const styleOf = ({ hides, code, currentColour, waitingColour }) => ({
  hides,
  code,
  currentColour,
  waitingColour,
});

/** @type {(one: Shot['puzzle'], other: Shot['puzzle']) => boolean} */
const isSameMaze = (one, other) =>
  one.cells === other.cells &&
  JSON.stringify({ ...one, cells: 0 }) === JSON.stringify({ ...other, cells: 0 });

export class Composer {
  /** @type {Stage[]} */
  #past = [];
  /** @type {Stage[]} */
  #future = [];
  /** The story that the history and `work` are of. @type {Story | undefined} */
  #known;
  /** @type {object | undefined} */
  #work;
  /** Changes in a row with one gesture are one step of undo. @type {unknown} */
  #gesture;
  /** Pins wait for their captions, and must keep their order. */
  #pinning = Promise.resolve();
  /** Whether a change of style is for every shot. */
  stylesAll = true;
  /** @type {() => void} */
  onChange = () => {};

  /**
   * @param {import('../state/store.js').Store} store
   * @param {() => Shot} onScreen
   * @param {() => import('../board/palette.js').Palette} palette
   */
  constructor(store, onScreen, palette) {
    this.store = store;
    this.onScreen = onScreen;
    this.palette = palette;
  }

  /** None while a lesson has the board. */
  get story() {
    const { story, isGuided } = this.store.reading;
    return isGuided ? undefined : story;
  }

  get shots() {
    return this.story?.shots ?? [];
  }

  /** @returns {Shot | undefined} */
  get selected() {
    return this.shots[this.store.reading.at];
  }

  /** What the story is saved by, once it is the user's own. A story that was only opened has none. */
  get work() {
    return this.story === this.#known ? this.#work : undefined;
  }

  /** @param {boolean} forwards */
  canTravel(forwards) {
    const isOurs = this.story === this.#known && !this.store.reading.isGuided;
    return isOurs && (forwards ? this.#future : this.#past).length > 0;
  }

  /** Takes up a story that is opened, and the record that it goes on in. @type {(story: Story | undefined, work?: object) => void} */
  adopt(story, work) {
    [this.#known, this.#work, this.#past, this.#future] = [story, work, [], []];
    this.stylesAll = new Set(story?.shots.map((shot) => JSON.stringify(styleOf(shot)))).size < 2;
  }

  /** @type {(stage: Stage, isShown: boolean) => void} */
  #turnTo({ story, at }, isShown) {
    const { reading } = this.store;
    this.#known = story;
    this.#work ??= {};
    if (!story) reading.close();
    else if (isShown) reading.revise(story, at);
    else reading.open(story, at);
    this.onChange();
  }

  /** @type {(shots: Shot[], at: number, options?: { isShown?: boolean, gesture?: unknown, title?: string }) => void} */
  #commit(shots, at, { isShown = false, gesture, title = this.story?.title ?? '' } = {}) {
    const story = shots.length ? { title, shots } : undefined;
    this.store.attempt(() => {
      if (story) checkStory(story);
      if (this.story !== this.#known) this.adopt(this.story);
      if (!gesture || gesture !== this.#gesture)
        this.#past = [
          ...this.#past.slice(1 - MOST_UNDOS),
          { story: this.story, at: this.store.reading.at },
        ];
      [this.#future, this.#gesture] = [[], gesture];
      this.#turnTo({ story, at }, isShown);
    });
  }

  /** @param {boolean} forwards */
  travel(forwards) {
    const [from, to] = forwards ? [this.#future, this.#past] : [this.#past, this.#future];
    const stage = this.canTravel(forwards) && from.pop();
    if (!stage) return;
    to.push({ story: this.story, at: this.store.reading.at });
    this.#gesture = undefined;
    this.#turnTo(stage, false);
  }

  /** Saves the story, even one that was only opened, and closes it. The next pin begins another. */
  putAway() {
    this.adopt(this.story, this.work ?? {});
    this.onChange();
    this.adopt(undefined);
    this.store.reading.close();
    this.onChange();
  }

  /** What is on screen, in the story's style. @param {Shot['study']} [study] */
  #capture(study) {
    const { caption, marks, question, hint, ...shot } = this.onScreen();
    const model = this.selected;
    const twin = this.shots.find(({ puzzle }) => isSameMaze(puzzle, shot.puzzle));
    const puzzle = twin?.puzzle ?? shot.puzzle;
    return { ...shot, ...(model && styleOf(model)), puzzle, study: study ?? shot.study };
  }

  /** @param {Shot} shot */
  async #captioned(shot, lang = this.store.lang) {
    const { engine } = this.store;
    const { signal } = new AbortController();
    const setting = { lang, engine, signal, palette: this.palette(), width: 400, scale: 1 };
    return { ...shot, caption: (await figureOf(shot, setting)).sentence };
  }

  /** The caption, unless it is still our sentence in either language. @param {Shot} shot */
  async #ownWords(shot) {
    const ours = [await this.#captioned(shot, 'en'), await this.#captioned(shot, 'ko')];
    return ours.some(({ caption }) => caption === shot.caption) ? undefined : shot.caption;
  }

  /** @type {(old: Shot, made: Shot) => void} */
  #swap(old, made) {
    const shots = this.shots.map((each) => (each === old ? made : each));
    if (shots.includes(made)) this.#commit(shots, shots.indexOf(made));
  }

  /** @param {() => Promise<void>} job */
  #inTurn(job) {
    this.#pinning = this.#pinning.then(job).catch((error) => this.store.fail(error));
  }

  /** Adds shots at the end. It leaves the board alone, where the user may have stepped on. @param {Shot[]} added */
  #append(added) {
    const shots = [...this.shots, ...added];
    this.#commit(shots, shots.length - 1, { isShown: true });
  }

  /** @param {Shot['study']} [study] */
  pin(study) {
    const shot = this.#capture(study);
    // Whoever pins a maze is content with how it was read.
    if (!this.store.notice?.isError) this.store.set({ notice: undefined });
    this.#inTurn(async () => this.#append([await this.#captioned(shot)]));
  }

  /** Pins the turn of each of the next states, and goes on to the last of them. @param {number} count */
  pinNext(count) {
    const { core, workload, player } = this.store;
    const { unit, ...shot } = { ...this.#capture(), study: undefined };
    player.playing = false;
    this.#inTurn(async () => {
      const watch = watchOf(core, shot);
      const added = [];
      for (let step = shot.step ?? 0; added.length < count; ) {
        const next = await workload.run('seek', [watch, step, 'state', 1]);
        if (next === step) break;
        step = next;
        added.push(await this.#captioned({ ...shot, step }));
      }
      if (added.length)
        this.#commit([...this.shots, ...added], this.shots.length + added.length - 1);
    });
  }

  /** Puts what is on screen in the selected shot's place. The author's own words and marks stay. */
  replace() {
    const [old, shot] = [this.selected, this.#capture()];
    if (!old) return;
    this.#inTurn(async () => {
      const ours = old.question === 'walk' ? undefined : (await this.#captioned(shot)).caption;
      const caption = (await this.#ownWords(old)) ?? ours;
      const fits = old.puzzle.rows === shot.puzzle.rows && old.puzzle.cols === shot.puzzle.cols;
      const canAsk = (old.step === undefined) === (shot.step === undefined);
      const asked = canAsk && { question: old.question, hint: old.hint };
      this.#swap(old, { ...shot, ...asked, caption, marks: fits ? old.marks : undefined });
    });
  }

  /** @type {(question: Shot['question'], step: Shot['step']) => void} */
  ask(question, step) {
    const old = this.selected;
    if (!old) return;
    this.#inTurn(async () => {
      // Our sentence about a route is its answer.
      const caption = question === 'walk' ? await this.#ownWords(old) : old.caption;
      this.#swap(old, { ...old, question, step, caption });
    });
  }

  remove() {
    const { at } = this.store.reading;
    const shots = this.shots.filter((_, place) => place !== at);
    this.#commit(shots, Math.min(at, shots.length - 1));
  }

  /** @type {(from: number, to: number) => void} */
  move(from, to) {
    const shots = [...this.shots];
    if (from === to || !shots[from] || !shots[to]) return;
    shots.splice(to, 0, ...shots.splice(from, 1));
    this.#commit(shots, to);
  }

  /** @type {(title: string, gesture?: unknown) => void} */
  name(title, gesture) {
    const { at, isOnStory } = this.store.reading;
    this.#commit(this.shots, at, { title, gesture, isShown: isOnStory });
  }

  /** Changes the selected shot's words or marks. @type {(changes: Partial<Shot>, gesture?: unknown) => void} */
  edit(changes, gesture) {
    const { at, isOnStory } = this.store.reading;
    const shots = this.shots.map((shot, place) => (place === at ? { ...shot, ...changes } : shot));
    this.#commit(shots, at, { gesture, isShown: isOnStory });
  }

  /** Changes what shows, and in which colours. @type {(changes: Partial<ReturnType<typeof styleOf>>, gesture?: unknown) => void} */
  restyle(changes, gesture) {
    const { selected, stylesAll } = this;
    const style = { ...(selected && styleOf(selected)), ...changes };
    const shots = this.shots.map((shot) =>
      stylesAll || shot === selected ? { ...shot, ...style } : shot,
    );
    this.#commit(shots, this.store.reading.at, { gesture });
  }
}
