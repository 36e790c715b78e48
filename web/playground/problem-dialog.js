// One problem: what it asks, its limits, its input and a sample.
import { html, nothing } from 'lit/html.js';
import { answer, write } from '../engine/judge.js';
import { problems as en } from '../locales/en/problems.js';
import { grouped } from '../locales/explain.js';
import { problems as ko } from '../locales/ko/problems.js';
import { TITLES, titleIn } from '../locales/titles.js';
import { button } from '../panels/widgets.js';
import { casesOf } from '../state/editor.js';
import { sampleOf } from './samples.js';

/** @import { Problem } from '../engine/types.js' */

const WORDS = { en, ko };

/** The name that the input gives to K. @param {Problem} problem */
const nameOfK = ({ layout }) => /(\w+) = %K/.exec(layout)?.[1] ?? 'K';

/** @type {(problem: Problem, words: typeof en) => string[]} */
function limitsOf(problem, words) {
  const { sides, cells, kRange, limitRange, caseRange, timeLimit, memoryLimit } = problem;
  /** @param {number | string} bound */
  const written = (bound) => ({ area: 'R × C', sides: 'R + C' })[bound] ?? grouped(Number(bound));
  /** @type {(name: string, range?: (number | string)[]) => string | undefined} */
  const between = (name, range) => range?.map(written).join(` ≤ ${name} ≤ `);
  return [
    between(problem.layout.includes('%N') ? 'N' : problem.isSquare ? 'R = C' : 'R, C', sides),
    between('R × C', cells),
    between(nameOfK(problem), kRange),
    between('T', limitRange),
    between(words.cases, caseRange),
    timeLimit ? words.time(timeLimit / 1000) : '',
    memoryLimit ? words.memory(memoryLimit) : '',
  ].flatMap((limit) => limit || []);
}

/** @type {(problem: Problem, words: typeof en) => string} */
function layoutOf(problem, { parts }) {
  const { layout, grid, framing } = problem;
  const names = { ...parts, '*': parts[grid], K: nameOfK(problem) };
  const one = layout.replace(/%(.)/g, (_, /** @type {'K'} */ field) => names[field] ?? field);
  return { one, count: `${parts.count}\n${one}`, zero: `${one}\n${parts.zero}` }[framing];
}

export class ProblemDialog {
  id = 'problem';
  /** @type {{ problem: Problem, puzzles: import('../engine/types.js').Puzzle[], input: string, output: string } | undefined} */
  #shown;

  /** @param {import('../element/app.js').App} app */
  constructor({ store, dialogs }) {
    this.store = store;
    this.dialogs = dialogs;
  }

  /** @param {string} id */
  show(id) {
    const { core } = this.store;
    const problem = core.problemOf(id);
    const puzzles = sampleOf(core, problem);
    const [input, output] = [write, answer].map((say) => say(core, puzzles, id));
    this.#shown = { problem, puzzles, input, output };
    this.dialogs.show(this.id);
  }

  title() {
    const { id = '', name } = this.#shown?.problem ?? {};
    return `${name} ${titleIn(this.store.lang, id)}`;
  }

  /** @param {() => void} close */
  render(close) {
    if (!this.#shown) return nothing;
    const { store, dialogs } = this;
    const { problem, puzzles, input, output } = this.#shown;
    const { id } = problem;
    const words = WORDS[store.lang];
    const load = () => {
      close();
      store.open({ puzzle: puzzles[0], problem: id }, undefined, casesOf(puzzles));
    };
    const use = () => {
      close();
      store.editor.chooseProblem(id);
    };
    /** @type {(title: string, text: string) => unknown} */
    const box = (title, text) =>
      html`<div class="stack tight"><h3>${title}</h3><pre tabindex="0">${text}</pre></div>`;
    const otherTitles = TITLES[id].filter((title) => title !== titleIn(store.lang, id));
    return html`<p class="hint">${otherTitles.join(' · ')}</p>
      <p class="lead">${words.statements[id]}</p>
      <div><h3>${words.limits}</h3><p>${limitsOf(problem, words).join(' · ')}</p></div>
      ${box(words.layout, layoutOf(problem, words))}
      <p class="hint">${words.legend} ${problem.layout.includes('%y') ? words.coordinates : ''} ${words.ours}</p>
      <div class="pair">${box(words.sampleInput, input)}${box(words.sampleOutput, output)}</div>
      <div class="row">
        ${button(words.loadSample, load, 'primary')}
        ${id === store.problem ? nothing : button(words.use, use)}
        ${button(words.back, () => dialogs.show('picker'), 'quiet')}
      </div>`;
  }
}
