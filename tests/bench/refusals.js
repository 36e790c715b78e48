// How long it takes to refuse input that is past a limit.
import assert from 'node:assert/strict';
import { read } from '../../web/engine/judge.js';
import { createCore } from '../support/engine.js';
import { REFUSALS } from '../support/refusals.js';
import { ms, row, target } from './measure.js';

export default async function benchRefusals() {
  let slowest = 0;
  for (const [name, make, code] of REFUSALS) {
    const [core, text] = [await createCore(), make()];
    const began = performance.now();
    assert.throws(() => read(core, text, 'boj-2206'), { code });
    const time = performance.now() - began;
    slowest = Math.max(slowest, time);
    row(name, ms(time));
  }
  target(slowest < 1000, 'each refused within a second', `${ms(slowest)} at worst`);
}
