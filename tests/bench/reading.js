import assert from 'node:assert/strict';
import { engine } from './compare.js';
import { standardGrids } from './grids.js';
import { ms, race, row, target } from './measure.js';

export default async function reading() {
  const { maze } = standardGrids();
  const packed = engine.write(maze, 'boj-2206');
  const inputs = [
    ['packed', 'boj-2206', packed],
    ['packed, as bytes', 'boj-2206', Buffer.from(packed)],
    ['packed, with \\r\\n', 'boj-2206', Buffer.from(packed.replaceAll('\n', '\r\n')).toString()],
    ['spaced', 'boj-14923', engine.write(maze, 'boj-14923')],
    ['array', 'leetcode-2290', engine.write(maze, 'leetcode-2290')],
    ['drawn', 'atcoder-arc005c', engine.write(maze, 'atcoder-arc005c')],
  ];
  const [solving, ...readings] = race(
    [
      () => engine.solve(maze),
      ...inputs.map(
        ([, problem, text]) =>
          () =>
            engine.read(text, { problem }),
      ),
    ],
    { leastTurns: 15 },
  );
  inputs.forEach(([name, , text], at) => {
    assert.deepEqual(readings[at].result.puzzle.cells, maze.cells, name);
    row(name, `${(text.length / 1e6).toFixed(1)} MB`, ms(readings[at].time));
  });
  inputs.forEach(([name], at) => {
    const figure = `${ms(readings[at].time)} against ${ms(solving.time)}`;
    target(readings[at].time <= solving.time, `${name}, no slower than solving the maze`, figure);
  });
}
