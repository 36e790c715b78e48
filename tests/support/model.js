// The searches again, on plain arrays, to say what each one's frontier holds as it goes.
import { beside } from './oracle.js';

/** Each different content of the frontier in turn, as "cell:broken" in the order of taking. */
export function modelSteps(id, puzzle, order) {
  const { cells, cols, rule } = puzzle;
  const [start, goal] = [puzzle.start, puzzle.goal].map(([row, col]) => row * cols + col);
  const k = rule === 'fewest' ? Infinity : puzzle.k;
  const history = [''];
  let waiting = [];
  const note = () => {
    const held = waiting.map(({ cell, broken }) => `${cell}:${broken}`).join(' ');
    if (held !== history.at(-1)) history.push(held);
  };

  const toGoal = (cell) =>
    Math.abs(Math.floor(cell / cols) - puzzle.goal[0]) + Math.abs((cell % cols) - puzzle.goal[1]);
  const cost = ({ broken, moves }) => (rule === 'fewest' ? broken : moves);
  /** Whether a new state stands ahead of one that is already waiting. */
  const overtakes = {
    'level-swap': (added, other) => added.moves === other.moves,
    'zero-one': (added) => !cells[added.cell],
    dijkstra: (added, other) => cost(added) < cost(other),
    'a-star': (added, other) =>
      added.moves + toGoal(added.cell) <= other.moves + toGoal(other.cell),
  }[id];

  const isFlat =
    rule === 'fewest' ||
    rule === 'regions' ||
    ['dominance', 'flat-visited', 'each-wall'].includes(id);
  const key = ({ cell, broken, moves }) =>
    `${cell} ${isFlat || broken} ${rule === 'day-night' && moves % 2}`;
  const worth = (state) =>
    ['dominance', 'zero-one'].includes(id)
      ? state.broken
      : ['dijkstra', 'a-star'].includes(id)
        ? cost(state)
        : 0;

  function search(from, best, isOpen, stopsAt) {
    const offer = (state) => {
      if (!isOpen(state) || worth(state) >= (best.get(key(state)) ?? Infinity)) return;
      best.set(key(state), worth(state));
      const place = overtakes ? waiting.findIndex((other) => overtakes(state, other)) : -1;
      waiting.splice(place < 0 ? waiting.length : place, 0, state);
      note();
    };
    offer({ cell: from, broken: cells[from], moves: 0 });
    while (waiting.length) {
      const here = waiting.shift();
      note();
      if (worth(here) > best.get(key(here)) && id === 'a-star') continue;
      if (here.cell === stopsAt) return;
      const isNight = rule === 'day-night' && here.moves % 2 === 1;
      for (const cell of beside(puzzle, here.cell, order))
        if (!(isNight && cells[cell]))
          offer({ cell, broken: here.broken + cells[cell], moves: here.moves + 1 });
      if (isNight) offer({ ...here, moves: here.moves + 1 });
    }
  }

  if (rule === 'regions') {
    const labelled = new Map();
    for (const cell of cells.keys()) search(cell, labelled, (state) => !cells[state.cell]);
  } else if (id === 'each-wall') {
    for (const removed of [-1, ...[...cells.keys()].filter((cell) => cells[cell])]) {
      waiting = [];
      note();
      search(start, new Map(), ({ cell }) => !cells[cell] || cell === removed, goal);
    }
  } else {
    search(start, new Map(), ({ broken }) => broken <= k, id === 'plain-queue' ? -1 : goal);
  }
  return history;
}
