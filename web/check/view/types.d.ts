import type { PageEngine } from '../../engine/shared.js';
import type { Note, Puzzle, Report } from '../../engine/types.js';
import type { Shot } from '../../link/shot.js';
import type { Words } from '../../locales/index.js';
import type { Progress, Result, Runtime } from '../types.js';

/** A maze, with its answer once that is known. */
export interface Solved {
  puzzle: Puzzle;
  report?: Report;
}

/** What the page sets as the element's `host`. */
export interface Host {
  lang: 'en' | 'ko';
  words: Words;
  engine: PageEngine;
  /** The playground's own maze. */
  board: Solved;
  problem: string;
  baseUrl: string;
  chooseProblem(id: string): void;
  showProblem(): void;
  teach(lesson: string): void;
  /** Goes to the playground: on its own maze, or on this one, from which Undo leads back. */
  play(shot?: Shot): void;
}

/** What is kept for one problem. */
export interface Draft {
  code: string;
  /** Only if it was chosen by hand: a language's id, or `other`. */
  language?: string;
  /** Inputs that it failed on, latest first. */
  failures: string[];
}

/** What a run was asked to do. */
export interface Request {
  runtime: Pick<Runtime, 'id' | 'name' | 'slowness'>;
  code: string;
  problem: string;
  earlier: string[];
  /** The only input to try. */
  puzzle?: Puzzle;
  /** Whether that is the playground's maze. */
  isOfBoard?: boolean;
  /** Whether it was run elsewhere, and pasted back. */
  isRecorded?: boolean;
}

export type Activity =
  | { kind: 'starting' | 'compiling' | 'running' | 'watching' }
  | { kind: 'loading'; runtime: Runtime; fraction: number; bytes: number }
  | { kind: 'checking'; progress: Progress; small?: Result };

export type Outcome = { request: Request } & ({ result: Result } | { note: Note });
