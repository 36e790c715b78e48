// The checker in a worker, since making and solving the largest inputs takes too long for the page.
import { Checker } from '../engine/checker.js';
import { Core } from '../engine/core.js';
import { noteOf, WallbreakError } from '../engine/error.js';
import { unpackWasm } from '../engine/wasm.js';

const loading = unpackWasm()
  .then(Core.create)
  .then(
    (core) => new Checker(core),
    () => undefined,
  );

self.onmessage = async ({ data: { name, args } }) => {
  try {
    const checker = await loading;
    if (!checker) throw new WallbreakError({ code: 'no-wasm' });
    self.postMessage({ result: Reflect.apply(Reflect.get(checker, name), checker, args) });
  } catch (error) {
    self.postMessage({ error: noteOf(error) });
  }
};
