// What the core's replies hold. The public types are in ../api.d.ts.
import type { Puzzle, RouteSolution, Rule, Solution } from '../api.js';

export type { Puzzle, RouteSolution, Rule, Solution };

/** An error or a warning, before it is put into words. */
export interface Note {
  code: string;
  numbers?: number[];
  /** The field, id or attribute that the note is about. */
  subject?: string;
  line?: number;
  column?: number;
}

export interface Problem {
  id: string;
  name: string;
  rule: Rule;
  /** Absent if the input gives it. */
  k?: number;
  /** Milliseconds; 0 if not known. */
  timeLimit: number;
}

export interface Search {
  id: string;
  rules: Rule[];
  frontier: 'queue' | 'deque' | 'stacks' | 'heap';
  mistake: boolean;
  oneBreakOnly: boolean;
}

/** `rows` by `cols` samples from the cell (`row`, `col`) on, each `stride` cells square. */
export interface Window {
  row: number;
  col: number;
  rows: number;
  cols: number;
  stride: number;
}

export interface Overlay extends Window {
  tones: Uint8Array;
  numbers?: Int32Array;
}

export interface Report {
  solution: Solution;
  /** The regions, or how far one can get when there is no route. */
  overlay?: Overlay;
  /** When there is no route: the one with the fewest walls. */
  cheapest?: RouteSolution;
  /** Of the regions' sizes. */
  largest?: number;
  /** On a day-night route. */
  waits?: number;
  printed?: string;
  limits: Note[];
}

export interface Savings {
  overlay: Overlay;
  unbrokenMoves: number;
  bestCell: number;
  bestMoves: number;
}

export interface Outcome {
  /** With a failure, only `visited` is set as well. */
  failure?: string;
  visited: number;
  moves: number;
  breaks: number;
  memory: number;
  peakWaiting: number;
  mostBroken: number;
  steps: number;
  wrong: boolean;
  blame: number;
}

export interface State {
  cell: number;
  broken: number;
  moves: number;
}

export interface Moment {
  step: number;
  event: string;
  direction: number;
  numbers: number[];
  here?: State;
  next?: State;
  rival?: State;
  waitingCount: number;
  waiting: State[];
  route: Uint32Array;
}

export interface Visits {
  visits: { state: State; from: number; addedAt: number; waiting: boolean }[];
  route: Uint32Array;
}

export interface Frame extends Moment {
  overlays: Overlay[];
  /** The number of breaks that the first overlay shows, or -1 if it shows them all. */
  firstLayer: number;
}

/** Names the traces of one or two searches on one puzzle. */
export interface Watch {
  puzzle: Puzzle;
  /** Differs whenever the puzzle does. */
  revision: number;
  searches: string[];
  /** The letters R, D, L and U in the order tried. */
  order: string;
}

export interface FrameRequest {
  step: number;
  window: Window;
  /** Boards side by side; 0 for one board of all layers. */
  layers: number;
  numbered: boolean;
}
