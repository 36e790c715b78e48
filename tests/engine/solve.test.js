import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createEngine } from '../../dist/lib/index.js';
import { assertLegal, assertSolves } from '../support/oracle.js';
import { anyPuzzle, drawn, forAll, noise } from '../support/puzzles.js';

const engine = await createEngine();

for (const rule of ['budget', 'day-night', 'fewest', 'regions']) {
  test(`${rule} agrees with the oracle, tie-break included`, () => {
    forAll(1500, anyPuzzle({ rules: [rule], rows: 12, cols: 12, k: 6 }), (puzzle) => {
      assertSolves(puzzle, engine.solve(puzzle));
    });
  });
}

test('a wait repeats its cell', () => {
  assert.deepEqual([...engine.solve(drawn('..#.', { rule: 'day-night' })).path], [0, 1, 1, 2, 3]);
});

test('1 × 1 takes no moves, and its wall counts', () => {
  assert.deepEqual(engine.solve(drawn('.')), {
    reachable: true,
    moves: 0,
    breaks: 0,
    path: Uint32Array.of(0),
  });
  assert.equal(engine.solve(drawn('#')).breaks, 1);
  assert.equal(engine.solve(drawn('#', { k: 0 })).reachable, false);
});

test('the largest shapes and budgets', () => {
  for (const rule of ['budget', 'day-night', 'fewest']) {
    for (const puzzle of [
      noise(1000, 1000, 0.3, 1, { rule, k: 10 }),
      noise(1, 100_000, 0.5, 3, { rule, k: 900_000 }),
      noise(100_000, 1, 0.5, 4, { rule, k: Infinity }),
    ]) {
      const solution = engine.solve(puzzle);
      assert.ok(solution.reachable);
      assertLegal(puzzle, solution);
    }
  }
  assert.equal(engine.solve(noise(4096, 4096, 0, 1)).moves, 8190);
});
