// How long it takes to refuse input that is past a limit.
import assert from 'node:assert/strict';
import { createJobs } from '../../web/engine/jobs.js';
import { read } from '../../web/engine/judge.js';
import { createCore } from '../support/engine.js';
import { noise } from '../support/puzzles.js';
import { REFUSALS } from '../support/refusals.js';
import { ms, row, target } from './measure.js';

export default async function benchRefusals() {
  let slowest = 0;
  const time = (name, refuse) => {
    const began = performance.now();
    refuse();
    const taken = performance.now() - began;
    slowest = Math.max(slowest, taken);
    row(name, ms(taken));
  };
  for (const [name, make, code] of REFUSALS) {
    const [core, text] = [await createCore(), make()];
    time(name, () => assert.throws(() => read(core, text, 'boj-2206'), { code }));
  }
  const jobs = createJobs(await createCore());
  const puzzle = noise(1000, 1000, 0.2, 1, { k: 900_000 });
  time('tables past the memory limit', () =>
    assert.equal(jobs.measure(puzzle, 'layered', 'RDLU').failure, 'out-of-memory'),
  );
  target(slowest < 1000, 'each refused within a second', `${ms(slowest)} at worst`);
}
