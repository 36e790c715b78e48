// The rules, written as plainly as possible and with none of the core's ideas.
import assert from 'node:assert/strict';

export const STEPS = { R: [0, 1], D: [1, 0], L: [0, -1], U: [-1, 0] };

export function beside({ rows, cols }, cell, order = 'RDLU') {
  return [...order]
    .map((letter) => [Math.floor(cell / cols) + STEPS[letter][0], (cell % cols) + STEPS[letter][1]])
    .filter(([row, col]) => row >= 0 && row < rows && col >= 0 && col < cols)
    .map(([row, col]) => row * cols + col);
}

const index = ({ cols }, [row, col]) => row * cols + col;

function sizes(puzzle) {
  return Uint32Array.from(puzzle.cells, (wall, cell) => {
    const reached = new Set(wall ? [cell] : []);
    for (const here of reached)
      for (const next of beside(puzzle, here)) if (!puzzle.cells[next]) reached.add(next);
    return reached.size;
  });
}

/** Visits every (cell, breaks, time of day) within `k`, one move at a time. */
function shortest(puzzle, k) {
  const [start, goal] = [index(puzzle, puzzle.start), index(puzzle, puzzle.goal)];
  const hasNights = puzzle.rule === 'day-night';
  const seen = new Set();
  let wave = [[start, puzzle.cells[start]]].filter(([, breaks]) => breaks <= k);
  for (let moves = 0; wave.length; moves++) {
    const arrived = wave.filter(([cell]) => cell === goal).map(([, breaks]) => breaks);
    if (arrived.length) return { reachable: true, moves, breaks: Math.min(...arrived) };
    const night = hasNights && moves % 2 === 1;
    wave = wave
      .flatMap(([cell, breaks]) => [
        ...beside(puzzle, cell)
          .filter((next) => !(night && puzzle.cells[next]))
          .map((next) => [next, breaks + puzzle.cells[next]]),
        ...(hasNights ? [[cell, breaks]] : []),
      ])
      .filter(([cell, breaks]) => {
        const key = (breaks * puzzle.cells.length + cell) * 2 + night;
        return breaks <= k && !seen.has(key) && seen.add(key);
      });
  }
  return { reachable: false, moves: -1, breaks: -1 };
}

export function oracle(puzzle) {
  if (puzzle.rule === 'regions') return { sizes: sizes(puzzle) };
  if (puzzle.rule !== 'fewest') return shortest(puzzle, puzzle.k);
  for (let k = 0; ; k++) {
    const found = shortest(puzzle, k);
    if (found.reachable) return found;
  }
}

/** Walks a route, and checks that it is legal and is what the solution says it is. */
export function assertLegal(puzzle, { reachable, moves, breaks, path }) {
  assert.equal(path.length, moves + 1);
  if (!reachable) return;
  assert.equal(path[0], index(puzzle, puzzle.start));
  assert.equal(path.at(-1), index(puzzle, puzzle.goal));
  let broken = puzzle.cells[path[0]];
  for (let move = 1; move <= moves; move++) {
    const [from, to] = [path[move - 1], path[move]];
    if (from === to) {
      assert.equal(puzzle.rule, 'day-night', 'only day and night has waits');
      continue;
    }
    assert.ok(beside(puzzle, from).includes(to), `move ${move} jumps`);
    if (puzzle.cells[to] && puzzle.rule === 'day-night')
      assert.equal(move % 2, 1, 'a wall entered by night');
    broken += puzzle.cells[to];
  }
  assert.equal(broken, breaks);
  if (puzzle.rule !== 'fewest') assert.ok(broken <= puzzle.k);
}

export function assertSolves(puzzle, solution) {
  const { path, ...measures } = solution;
  assert.deepEqual(measures, oracle(puzzle));
  if (path) assertLegal(puzzle, solution);
}
