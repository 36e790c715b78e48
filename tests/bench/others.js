// What people use without tuning: the npm package `pathfinding`, and the textbook search.
import PF from 'pathfinding';
import { compare } from './compare.js';
import { standardGrids } from './grids.js';
import { target, times } from './measure.js';
import { textbook } from './textbook.js';

// Its search leaves marks on its grid, so each solve must build one.
function pathfinding({ rows, cols, cells, start, goal }) {
  const matrix = Array.from({ length: rows }, (_, row) =>
    cells.subarray(row * cols, (row + 1) * cols),
  );
  const grid = new PF.Grid(matrix);
  return new PF.AStarFinder().findPath(start[1], start[0], goal[1], goal[0], grid).length - 1;
}

export default async function others() {
  const { worst } = compare(pathfinding, [{ rule: 'budget', k: 0 }]);
  target(
    worst.ratio >= 40,
    'k = 0, 40× pathfinding on every grid',
    `${times(worst.ratio)} (${worst.where})`,
  );
  compare(
    textbook,
    [1, 10].map((k) => ({ rule: 'budget', k })),
    { grids: Object.entries(standardGrids()), leastTurns: 3 },
  );
}
