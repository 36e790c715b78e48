// Runs the user's command on one input. Its three streams are files, as on a judge: /dev/stdin
// opens, a program that never reads cannot block us, and a stray child cannot hold a pipe open.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, existsSync, fstatSync, openSync, readSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { words } from './check-words.js';
import { UsageError } from './options.js';

/** @import { Limits, Program, Run } from '../check/types.js' */

const POLL_MS = 10;
const MOST_ERROR_BYTES = 64 << 20;
const KEPT_ERROR_BYTES = 4096;
const HAS_GROUPS = process.platform !== 'win32';

/** @param {unknown} error */
const codeOf = (error) => `${/** @type {NodeJS.ErrnoException} */ (error).code}`;

/** A file with no name, so that nothing is left however we end. */
function scratchFile(text = '') {
  const path = join(tmpdir(), `wallbreak-${randomUUID()}`);
  try {
    const file = openSync(path, 'wx+', 0o600);
    rmSync(path);
    // Writing at a position leaves the file's own at the start, for the program.
    for (let at = 0; at < text.length; ) at += writeSync(file, text.slice(at), at);
    return file;
  } catch (error) {
    throw new UsageError(words.terminal.noTemporaryFiles(tmpdir(), codeOf(error)));
  }
}

/** @type {(file: number, most: number, keep: 'head' | 'tail') => string} */
function readBack(file, most, keep) {
  const { size } = fstatSync(file);
  const bytes = Buffer.alloc(Math.min(size, most));
  const length = readSync(file, bytes, 0, bytes.length, keep === 'head' ? 0 : size - bytes.length);
  return bytes.toString('utf8', 0, length);
}

/** @type {(command: string, error: unknown) => UsageError} */
function cannotRun(command, error) {
  const { terminal } = words;
  const sentences = [terminal.cannotRun(command, codeOf(error))];
  if (!command.includes('/') && existsSync(command)) sentences.push(terminal.tryHere(command));
  else if (/\s/.test(command)) sentences.push(terminal.noShell);
  return new UsageError(sentences.join(' '));
}

/** @type {(command: string[], stdio: number[]) => Promise<import('node:child_process').ChildProcess>} */
async function start([name, ...args], stdio) {
  try {
    // In a process group of its own, all that it starts can be ended with it.
    const child = spawn(name, args, { stdio, detached: HAS_GROUPS });
    if (!child.pid) await once(child, 'spawn');
    return child;
  } catch (error) {
    throw cannotRun(name, error);
  }
}

/** @type {(command: string[], stdio: number[], limits: Limits, signal: AbortSignal) => Promise<Run>} */
async function supervise(command, stdio, limits, signal) {
  const [, output, errors] = stdio;
  const child = await start(command, stdio);
  const startedAt = performance.now();
  const hasFlooded = () =>
    fstatSync(output).size > limits.bytes || fstatSync(errors).size > MOST_ERROR_BYTES;
  const end = () => {
    try {
      if (HAS_GROUPS) process.kill(-Number(child.pid), 'SIGKILL');
    } catch {
      // The group is already empty.
    }
    child.kill('SIGKILL');
  };
  let isLate = false;
  const watch = setInterval(() => {
    isLate = performance.now() - startedAt > limits.milliseconds;
    if (isLate || signal.aborted || hasFlooded()) end();
  }, POLL_MS);
  process.once('exit', end);
  const [status, killer] = await once(child, 'exit');
  const milliseconds = performance.now() - startedAt;
  clearInterval(watch);
  process.off('exit', end);
  end();
  signal.throwIfAborted();

  const run = { output: readBack(output, limits.bytes, 'head'), milliseconds };
  if (hasFlooded()) return { ...run, ending: 'flooded' };
  if (status === 0) return { ...run, ending: 'exited' };
  if (isLate) return { ...run, ending: 'timeout' };
  const cause = killer ? words.terminal.killedBy(killer) : words.terminal.exitStatus(status);
  const said = readBack(errors, KEPT_ERROR_BYTES, 'tail');
  return { ...run, ending: 'died', error: `${said.trim()}\n${cause}`.trimStart() };
}

/**
 * @param {string[]} command
 * @returns {Program}
 */
export const processProgram = (command) => ({
  slowness: 1,
  async run({ input }, limits, signal) {
    const stdio = [scratchFile(input), scratchFile(), scratchFile()];
    try {
      return await supervise(command, stdio, limits, signal);
    } finally {
      for (const file of stdio) closeSync(file);
    }
  },
});
