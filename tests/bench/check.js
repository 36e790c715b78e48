// How long `wallbreak check` takes on compiled programs, from its start to its exit.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, CORRECT, WRONG } from '../engine/programs/catalogue.js';
import { CLI } from '../support/engine.js';
import { median, target } from './measure.js';

const isCompiled = ({ problem }) => CORRECT[problem].file.endsWith('.c');

function secondsToCheck(folder, program) {
  const args = ['check', '--problem', program.problem, '--json', '--', ...build(folder, program)];
  const startedAt = performance.now();
  const { stdout } = spawnSync(process.execPath, [CLI, ...args]);
  const seconds = (performance.now() - startedAt) / 1000;
  const { verdict } = JSON.parse(stdout);
  if (verdict !== (program.verdict ?? 'passed'))
    throw new Error(`${program.problem} ${program.name ?? 'as written'}: ${verdict}`);
  return seconds;
}

const print = (what, seconds, most) =>
  target(seconds <= most, `${what}, ${most} s`, `${seconds.toFixed(2)} s`);

export default async function benchCheck() {
  const folder = mkdtempSync(join(tmpdir(), 'wallbreak-bench-'));
  try {
    const logicErrors = WRONG.filter((program) => isCompiled(program) && !program.mostCells);
    const times = logicErrors.map((program) => secondsToCheck(folder, program));
    const found = `check: a logic error in C found and shrunk`;
    print(`${found}, median of ${times.length}`, median(times), 5);
    print(`${found}, worst of ${times.length}`, Math.max(...times), 5);
    for (const problem of Object.keys(CORRECT).filter((id) => isCompiled({ problem: id })))
      print(`check: correct C cleared, ${problem}`, secondsToCheck(folder, { problem }), 20);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
