// What a careful JavaScript programmer would write: typed arrays, a border, a ring queue and one
// fewest-breaks byte for each cell. These give the answer alone, with no route or tie-break.
const BORDER = 2;

function bordered({ rows, cols, cells, start, goal }) {
  const stride = cols + 1;
  const grid = new Uint8Array((rows + 2) * stride).fill(BORDER);
  for (let row = 0; row < rows; row++)
    grid.set(cells.subarray(row * cols, (row + 1) * cols), (row + 1) * stride);
  const [from, to] = [start, goal].map(([row, col]) => (row + 1) * stride + col);
  return { grid, stride, from, to };
}

// Rings are kept between calls, as the engine keeps its memory.
const MASK = (1 << 18) - 1;
const ring = new Int32Array(MASK + 1);
let long = new Int32Array(0);

function longRing(length) {
  if (long.length < length) long = new Int32Array(2 ** Math.ceil(Math.log2(length)));
  return long;
}

/** A queue entry is its cell times 16 plus its breaks, so k is at most 14. */
function budget({ grid, stride, from, to }, k) {
  const fewest = new Uint8Array(grid.length).fill(k + 1);
  if (grid[from] > k) return -1;
  let tail = 1;
  fewest[from] = grid[from];
  ring[0] = (from << 4) | grid[from];
  for (let moves = 0, head = 0; head < tail; moves++) {
    for (const end = tail; head < end; head++) {
      const cell = ring[head & MASK] >> 4;
      const breaks = ring[head & MASK] & 15;
      if (cell === to) return moves;
      // Written out four times, which V8 runs faster than a loop over the steps.
      let next = cell + 1;
      let wall = grid[next];
      if (breaks + wall < fewest[next] && wall !== BORDER) {
        fewest[next] = breaks + wall;
        ring[tail++ & MASK] = (next << 4) | (breaks + wall);
      }
      next = cell + stride;
      wall = grid[next];
      if (breaks + wall < fewest[next] && wall !== BORDER) {
        fewest[next] = breaks + wall;
        ring[tail++ & MASK] = (next << 4) | (breaks + wall);
      }
      next = cell - 1;
      wall = grid[next];
      if (breaks + wall < fewest[next] && wall !== BORDER) {
        fewest[next] = breaks + wall;
        ring[tail++ & MASK] = (next << 4) | (breaks + wall);
      }
      next = cell - stride;
      wall = grid[next];
      if (breaks + wall < fewest[next] && wall !== BORDER) {
        fewest[next] = breaks + wall;
        ring[tail++ & MASK] = (next << 4) | (breaks + wall);
      }
    }
  }
  return -1;
}

/** As `budget`, but an entry that meets a wall by night is queued again. */
function dayNight({ grid, stride, from, to }, k) {
  const fewest = new Uint8Array(grid.length).fill(k + 1);
  if (grid[from] > k) return -1;
  let tail = 1;
  fewest[from] = grid[from];
  ring[0] = (from << 4) | grid[from];
  for (let moves = 0, head = 0; head < tail; moves++) {
    for (const end = tail; head < end; head++) {
      const entry = ring[head & MASK];
      const cell = entry >> 4;
      if (cell === to) return moves;
      let waits = false;
      for (let side = 0; side < 4; side++) {
        const step = side & 1 ? stride : 1;
        const next = side & 2 ? cell - step : cell + step;
        const wall = grid[next];
        const breaks = (entry & 15) + wall;
        if (breaks >= fewest[next] || wall === BORDER) continue;
        if (wall & moves) {
          waits = true;
        } else {
          fewest[next] = breaks;
          ring[tail++ & MASK] = (next << 4) | breaks;
        }
      }
      if (waits) ring[tail++ & MASK] = entry;
    }
  }
  return -1;
}

/** 0-1 BFS. A cell's cost does not depend on the way in, so each is queued once. */
function fewestBreaks({ grid, stride, from, to }) {
  const deque = longRing(grid.length);
  const mask = deque.length - 1;
  let [head, tail] = [0, 1];
  deque[0] = from;
  let breaks = grid[from];
  grid[from] = BORDER;
  for (; ; breaks++) {
    for (const end = tail; head < end; ) {
      const cell = deque[head++ & mask];
      if (cell === to) return breaks;
      for (let side = 0; side < 4; side++) {
        const step = side & 1 ? stride : 1;
        const next = side & 2 ? cell - step : cell + step;
        const wall = grid[next];
        if (wall === BORDER) continue;
        grid[next] = BORDER;
        deque[(wall ? tail++ : --head) & mask] = next;
      }
    }
  }
}

function regionSizes({ grid, stride }, { rows, cols }) {
  const stack = longRing(grid.length);
  const labels = new Int32Array(grid.length);
  const areas = [0];
  for (let seed = 0; seed < grid.length; seed++) {
    if (grid[seed] || labels[seed]) continue;
    const label = areas.length;
    let area = 0;
    labels[seed] = label;
    stack[0] = seed;
    for (let depth = 1; depth; area++) {
      const cell = stack[--depth];
      for (let side = 0; side < 4; side++) {
        const step = side & 1 ? stride : 1;
        const next = side & 2 ? cell - step : cell + step;
        if (grid[next] || labels[next]) continue;
        labels[next] = label;
        stack[depth++] = next;
      }
    }
    areas.push(area);
  }
  const sizes = new Uint32Array(rows * cols);
  for (let row = 0; row < rows; row++) {
    for (let col = 0, cell = (row + 1) * stride; col < cols; col++, cell++) {
      if (!grid[cell]) continue;
      const a = labels[cell + 1];
      const b = labels[cell - 1];
      const c = labels[cell + stride];
      const d = labels[cell - stride];
      let size = 1 + areas[a];
      if (b !== a) size += areas[b];
      if (c !== a && c !== b) size += areas[c];
      if (d !== a && d !== b && d !== c) size += areas[d];
      sizes[row * cols + col] = size;
    }
  }
  return sizes;
}

/** The moves; for `fewest` the breaks; for `regions` the sizes. */
export function tuned(puzzle) {
  const board = bordered(puzzle);
  if (puzzle.rule === 'regions') return regionSizes(board, puzzle);
  if (puzzle.rule === 'fewest') return fewestBreaks(board);
  return (puzzle.rule === 'budget' ? budget : dayNight)(board, puzzle.k);
}
