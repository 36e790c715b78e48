export type Rule = 'budget' | 'day-night' | 'fewest' | 'regions';

export type ProblemId =
  | 'boj-2206'
  | 'boj-1261'
  | 'boj-2178'
  | 'boj-14442'
  | 'boj-16933'
  | 'boj-16946'
  | 'boj-2665'
  | 'boj-14923'
  | 'leetcode-1293'
  | 'leetcode-2290'
  | 'leetcode-3286'
  | 'foobar-bunnies'
  | 'atcoder-arc005c'
  | (string & {});

/** Plain data. Rows and columns count from 0. */
export interface Puzzle {
  rows: number;
  cols: number;
  /** Row by row; 1 is wall and 0 is floor. */
  cells: Uint8Array;
  start: [row: number, col: number];
  goal: [row: number, col: number];
  rule: Rule;
  /** The most walls that may be broken. The rules `fewest` and `regions` ignore it. */
  k: number;
}

export interface RouteSolution {
  reachable: boolean;
  /** Waits included; -1 when there is no route. */
  moves: number;
  /** -1 when there is no route. */
  breaks: number;
  /** `moves + 1` cells, each `row * cols + col`. A wait repeats its cell. */
  path: Uint32Array;
  sizes?: undefined;
}

export interface RegionsSolution {
  /** For each wall, the cells reached from it if it alone were open; 0 on floor. */
  sizes: Uint32Array;
  reachable?: undefined;
  moves?: undefined;
  breaks?: undefined;
  path?: undefined;
}

export type Solution = RouteSolution | RegionsSolution;

export interface Warning {
  code: string;
  message: string;
  line?: number;
  column?: number;
}

/** Every failure of an engine's method. The engine stays usable. */
export class WallbreakError extends Error {
  private constructor();
  code: string;
  line?: number;
  column?: number;
}

export interface Engine {
  /** Reads a problem's input, or any of the other layouts that the manual lists. */
  read(
    text: string | ArrayBuffer | ArrayBufferView,
    options: { problem: ProblemId },
  ): { puzzle: Puzzle; warnings: Warning[] };
  solve(puzzle: Puzzle): Solution;
  /** What the judge expects for this grid under the judge's own rule, with no final newline. */
  answer(puzzle: Puzzle, problem: ProblemId): string;
  /** The judge's input, with a final newline. */
  write(puzzle: Puzzle, problem: ProblemId): string;
}

export function createEngine(): Promise<Engine>;
