import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createJobs } from '../../web/engine/jobs.js';
import { createCore } from '../support/engine.js';
import { oracle } from '../support/oracle.js';
import { anyPuzzle, forAll } from '../support/puzzles.js';

const jobs = createJobs(await createCore());

test('the chart has each budget that shortens the route', () => {
  forAll(400, anyPuzzle({ rules: ['budget', 'day-night'], rows: 7, cols: 7 }), (puzzle) => {
    const expected = [];
    for (let k = 0; k <= 14; k++) {
      const { moves } = oracle({ ...puzzle, k });
      if (moves >= 0 && moves !== expected.at(-1)?.moves) expected.push({ breaks: k, moves });
    }
    assert.deepEqual(jobs.tradeoffs(puzzle), expected);
  });
});

test('the heat map is what opening each wall alone gives', () => {
  forAll(300, anyPuzzle({ rules: ['budget'], rows: 7, cols: 7 }), (puzzle) => {
    const ends = [puzzle.start, puzzle.goal].map(([row, col]) => row * puzzle.cols + col);
    const without = (...walls) =>
      oracle({
        ...puzzle,
        k: 0,
        cells: puzzle.cells.map((wall, cell) => wall && !walls.includes(cell)),
      }).moves;
    const unbroken = without(...ends);
    const expected = Int32Array.from(puzzle.cells, (_, cell) => {
      const moves = without(...ends, cell);
      return moves === unbroken ? -1 : unbroken < 0 ? moves : unbroken - moves;
    });
    const { overlay, unbrokenMoves } = jobs.savings(puzzle);
    assert.deepEqual([unbrokenMoves, overlay.numbers], [unbroken, expected]);
  });
});

test("the report counts a day-night route's waits", () => {
  let waited = 0;
  forAll(300, anyPuzzle({ rules: ['day-night'], rows: 6, cols: 6 }), (puzzle) => {
    const { solution, waits } = jobs.report(puzzle, '');
    if (!solution.reachable) return;
    // A best route never comes back to a cell that it has left.
    assert.equal(waits, solution.path.length - new Set(solution.path).size);
    waited += waits;
  });
  assert.ok(waited > 0);
});

test('with no route, the report has what can be reached and what it would take', () => {
  forAll(300, anyPuzzle({ rules: ['budget'], rows: 6, cols: 6, k: 1 }), (puzzle) => {
    const { overlay, cheapest } = jobs.report(puzzle, '');
    assert.equal(Boolean(cheapest), !oracle(puzzle).reachable);
    if (!cheapest) return;
    assert.equal(cheapest.breaks, oracle({ ...puzzle, rule: 'fewest' }).breaks);
    const reaches = (cell) =>
      oracle({ ...puzzle, goal: [Math.floor(cell / puzzle.cols), cell % puzzle.cols] }).reachable;
    assert.deepEqual(
      [...overlay.tones].map(Boolean),
      [...puzzle.cells].map((wall, cell) => !wall && reaches(cell)),
    );
  });
});
