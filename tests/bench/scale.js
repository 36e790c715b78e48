// How time and memory grow with the cells and with k.
import { solve } from '../../web/engine/judge.js';
import { createCore } from '../support/engine.js';
import { assertLegal } from '../support/oracle.js';
import { noise } from '../support/puzzles.js';
import { GRIDS, standardGrids } from './grids.js';
import { geometricMean, megabytes, ms, race, row, target, times } from './measure.js';

const core = await createCore();

const solving = (puzzle) => () => ({ solution: solve(core, puzzle), bytes: core.peakBytes });
const largest = (figures) => figures.reduce((a, b) => (a.value > b.value ? a : b));

function tenfold() {
  // 317² is a tenth of 1001², and both are odd, as the walls of a maze like them.
  const [small, large] = [standardGrids(317), standardGrids(1001)];
  const [time, memory] = [[], []];
  row('ten times the cells', '317²', '1001²', 'time', 'memory');
  for (const k of [1, 10]) {
    for (const name of Object.keys(large)) {
      const [before, after] = race([small, large].map((grids) => solving({ ...grids[name], k })));
      const where = `${name}, k = ${k}`;
      const growth = [after.time / before.time, after.result.bytes / before.result.bytes];
      row(where, ms(before.time), ms(after.time), ...growth.map(times));
      time.push({ value: growth[0], where });
      memory.push({ value: growth[1], where });
    }
  }
  for (const [what, figures, limit] of [
    ['time', time, 15],
    ['memory', memory, 11],
  ]) {
    const { value, where } = largest(figures);
    const mean = times(geometricMean(figures.map((figure) => figure.value)));
    const figure = `${mean} by geometric mean, at worst ${times(value)} (${where})`;
    target(value <= limit, `ten times the cells, at most ${limit}× the ${what}`, figure);
  }
}

function workingMemory() {
  const { value, where } = largest(
    ['budget', 'day-night', 'fewest', 'regions'].flatMap((rule) =>
      GRIDS.map(([name, grid]) => ({
        value: solving({ ...grid, rule, k: 10 })().bytes,
        where: `${name}; ${rule}`,
      })),
    ),
  );
  target(value <= 64e6, 'working memory at k = 10, 64 MB', `${megabytes(value)} (${where})`);
}

function largeBudgets() {
  const { maze, serpentine } = standardGrids();
  const grids = { 'noise 50%': noise(1000, 1000, 0.5, 2), maze, serpentine };
  row('\nlarge budgets'.padEnd(35), 'moves', 'time', 'memory');
  for (const rule of ['budget', 'day-night']) {
    for (const [name, grid] of Object.entries(grids)) {
      for (const k of [50, 100, 200, 900_000]) {
        const puzzle = { ...grid, rule, k };
        const [{ result, time }] = race([solving(puzzle)], { leastTurns: 3, milliseconds: 100 });
        assertLegal(puzzle, result.solution);
        row(`${name}, ${rule} ${k}`, result.solution.moves, ms(time), megabytes(result.bytes));
      }
    }
  }
}

export default async function scale() {
  tenfold();
  workingMemory();
  largeBudgets();
}
