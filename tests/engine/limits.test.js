import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createEngine } from '../../dist/lib/index.js';
import { resize } from '../../web/engine/edits.js';
import { createJobs } from '../../web/engine/jobs.js';
import { read } from '../../web/engine/judge.js';
import { createCore } from '../support/engine.js';
import { drawn, noise } from '../support/puzzles.js';
import { REFUSALS } from '../support/refusals.js';

const engine = await createEngine();
const good = drawn('.# ..');

for (const [name, make, code, megabytes] of REFUSALS) {
  test(`${name} is refused within ${megabytes} MiB`, async () => {
    const core = await createCore();
    assert.throws(
      () => read(core, make(), 'boj-2206'),
      (error) => error.code === code || assert.fail(error.code),
    );
    assert.ok(
      core.memory.buffer.byteLength <= (megabytes + 1) * 2 ** 20,
      `${core.memory.buffer.byteLength}`,
    );
    assert.equal(read(core, '1 1\n0', 'boj-2206').puzzle.rows, 1);
  });
}

test('a search whose tables alone pass the memory limit is refused before they are made', async () => {
  const core = await createCore();
  const puzzle = noise(1000, 1000, 0.2, 1, { k: 900_000 });
  assert.equal(createJobs(core).measure(puzzle, 'layered', 'RDLU').failure, 'out-of-memory');
  assert.ok(core.memory.buffer.byteLength <= 8 * 2 ** 20, `${core.memory.buffer.byteLength}`);
});

test('a size past the limit cannot wrap around', async () => {
  const core = await createCore();
  assert.throws(() => resize(core, good, 2 ** 32 + 2, 2), { code: 'too-many-cells' });
  assert.throws(() => engine.solve({ ...good, rows: 2 ** 32 + 2 }), {
    code: 'too-many-cells',
    message: /16,777,216/,
  });
});

test('hand-made puzzles are validated, field by field', () => {
  const faults = {
    rows: [0, -1, 1.5, '2', Number.NaN, undefined],
    cols: [0, null],
    cells: [
      undefined,
      new Uint8Array(3),
      Uint8Array.of(0, 2, 0, 0),
      [0, 256, 0, 0],
      '0100',
      Float32Array.of(0, 0.5, 0, 0),
    ],
    start: [undefined, 0, [0], [2, 0], [0, -1], ['0', '0']],
    goal: [
      [0, 2],
      [0.5, 0],
    ],
    rule: ['nope', 0, undefined],
    k: [-1, 0.5, '1', undefined, Number.NaN],
  };
  const uses = [
    engine.solve,
    (puzzle) => engine.answer(puzzle, 'boj-2206'),
    (puzzle) => engine.write(puzzle, 'boj-2206'),
  ];
  for (const use of uses) {
    assert.throws(() => use(null), { code: 'bad-puzzle' });
    for (const [field, values] of Object.entries(faults))
      for (const value of values)
        assert.throws(() => use({ ...good, [field]: value }), {
          code: 'bad-puzzle',
          message: new RegExp(`"${field}"`),
        });
  }
  assert.equal(engine.solve({ ...good, cells: [0, 1, 0, 0], k: 2 ** 40 }).moves, 2);
});

test('results are copies that later calls leave alone', () => {
  const { path } = engine.solve(good);
  engine.solve(drawn('... ... ...'));
  assert.deepEqual([...path], [0, 2, 3]);
});
