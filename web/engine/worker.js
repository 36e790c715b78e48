// The worker. Its first message is the WebAssembly; each later one is a job, which it acknowledges
// and then answers.
// Where workers are forbidden the same code runs on the main thread, with a port for `self`.
import { Core } from './core.js';
import { noteOf } from './error.js';
import { createJobs } from './jobs.js';

/** @import { Jobs } from './jobs.js' */

const port = /** @type {MessagePort} */ (/** @type {unknown} */ (self));

/** @type {(value: unknown) => ArrayBuffer[]} */
function buffersIn(value) {
  if (ArrayBuffer.isView(value)) return [/** @type {ArrayBuffer} */ (value.buffer)];
  return typeof value === 'object' && value ? Object.values(value).flatMap(buffersIn) : [];
}

/** @type {(core: Core, jobs: Jobs, name: keyof Jobs, args: unknown[]) => unknown} */
function perform(core, jobs, name, args) {
  const job = /** @type {(...args: unknown[]) => unknown} */ (jobs[name]);
  // A second try is worth its time only if the first had to share the memory with traces.
  const { heldBytes } = core;
  try {
    return job(...args);
  } catch (error) {
    if (!heldBytes || noteOf(error).code !== 'out-of-memory') throw error;
    jobs.forgetTraces();
    return job(...args);
  }
}

port.onmessage = async ({ data: wasm }) => {
  const core = await Core.create(wasm).catch(() => undefined);
  const jobs = core && createJobs(core);
  port.postMessage({ ready: Boolean(jobs) });
  if (!jobs) return;
  port.onmessage = ({ data: { name, args } }) => {
    port.postMessage({ started: true });
    try {
      const result = perform(core, jobs, name, args);
      port.postMessage({ result }, buffersIn(result));
    } catch (error) {
      port.postMessage({ error: noteOf(error) });
    }
  };
};
