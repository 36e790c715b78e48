// The `budget` rule as most write-ups give it: nested arrays, and an object for each state.
const STEPS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

/** The moves, or -1. */
export function textbook({ rows, cols, cells, start, goal, k }) {
  const grid = Array.from({ length: rows }, (_, row) =>
    Array.from(cells.subarray(row * cols, (row + 1) * cols)),
  );
  const visited = Array.from({ length: k + 1 }, () => grid.map(() => Array(cols).fill(false)));
  let wave = [{ row: start[0], col: start[1], breaks: grid[start[0]][start[1]] }];
  if (wave[0].breaks > k) return -1;
  visited[wave[0].breaks][start[0]][start[1]] = true;
  for (let moves = 0; wave.length; moves++) {
    const next = [];
    for (const here of wave) {
      if (here.row === goal[0] && here.col === goal[1]) return moves;
      for (const step of STEPS) {
        const row = here.row + step[0];
        const col = here.col + step[1];
        if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
        const breaks = here.breaks + grid[row][col];
        if (breaks > k || visited[breaks][row][col]) continue;
        visited[breaks][row][col] = true;
        next.push({ row, col, breaks });
      }
    }
    wave = next;
  }
  return -1;
}
