import type { Puzzle } from '../api.js';
import type { Findings, Progress, Run, Stage, Trial, Verdict } from '../engine/checker-types.js';
import type { Note } from '../engine/types.js';

export type { Findings, Progress, Run, Stage, Trial, Verdict };

export type Language = 'python' | 'javascript';

export interface Limits {
  milliseconds: number;
  /** Of output. */
  bytes: number;
}

export interface Program {
  /** How many times longer than usual its runtime needs for each state. */
  slowness: number;
  /** Rejects if the signal aborts, or if the program cannot be started at all. */
  run(trial: Trial, limits: Limits, signal: AbortSignal): Promise<Run>;
}

export interface Attempt {
  trial: Trial;
  run: Run;
  limits: Limits;
}

export interface Result extends Omit<Findings, 'puzzle'> {
  /** The run to show: the failure, or the only run. */
  shown?: Attempt;
  /** Of the runs that ended by themselves. */
  slowest?: Attempt;
  wasStopped: boolean;
}

/** What the page sets as the element's `host`. */
export interface Host {
  lang: 'en' | 'ko';
  puzzle: Puzzle;
  problem: string;
  baseUrl: string;
  chooseProblem(id: string): void;
  open(
    what: { puzzle: Puzzle; problem: string; search?: string; order?: string },
    wasAsked: boolean,
  ): void;
  searchName(id: string): string;
}

/** What the user has typed and chosen. `other` is any language that only a terminal can run. */
export interface Draft {
  language: Language | 'other';
  code: string;
}

/** What a run was asked to do. With a puzzle, it runs on that alone. */
export interface Request {
  language: Language;
  code: string;
  problem: string;
  puzzle?: Puzzle;
}

export type Activity =
  | { kind: 'starting' | 'running' }
  | { kind: 'loadingPython'; fraction: number }
  | { kind: 'checking'; progress: Progress };

export type Outcome = { request: Request } & ({ result: Result } | { note: Note });

/** What a sandboxed worker is asked to run. */
export interface Job {
  code: string;
  input: string;
  mostBytes: number;
  /** For judges that call a function: the names it may have, and its arguments as JSON. */
  call?: { names: string[]; args: string };
}

/** Its answer. `unanswered` means that the code neither defined the function nor printed. */
export interface Reply {
  ending: 'exited' | 'flooded' | 'died' | 'unanswered';
  output: string;
  error?: string;
  line?: number;
  /** The worker cannot take another job. */
  isSpent?: boolean;
}
