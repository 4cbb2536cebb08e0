import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';
import type { Runs } from './case.ts';

const MOST_RUNS = 21;
const SECONDS_PER_CASE = 3;

/** Older OpenBLAS builds need these on some machines, but they slow a current NumPy. */
const { OPENBLAS_CORETYPE: _coreType, OPENBLAS_L2_SIZE: _cacheSize, ...environment } = process.env;

export const PYTHON = process.env.BALLAST_TEST_PYTHON ?? join(import.meta.dirname, '.peers/bin/python');
/** The built command, as a user installs it. */
export const BALLAST = [process.execPath, join(import.meta.dirname, '../dist/ballast.js')];

/** Runs `work` until there have been enough runs or enough seconds. `peers/timing.py` does the same for the peers. */
export async function repeat(work: () => Promise<string | void>, tidy?: () => void): Promise<Runs> {
  const runs: Runs = { seconds: [] };
  while (
    runs.seconds.length < MOST_RUNS &&
    runs.seconds.reduce((sum, time) => sum + time, 0) < SECONDS_PER_CASE
  ) {
    const start = performance.now();
    runs.outcome = (await work()) ?? undefined;
    runs.seconds.push((performance.now() - start) / 1000);
    // Neither side is charged for removing its last output.
    tidy?.();
    await pause(20);
  }
  return runs;
}

export async function outputOf([program, ...parameters]: string[]): Promise<string> {
  const { stdout } = await promisify(execFile)(program, parameters, { env: environment, maxBuffer: 2 ** 28 });
  return stdout;
}

/** Times a whole process, from start to exit. */
export function timeProcess(
  command: string[],
  outcomeOf?: (output: string) => string,
  tidy?: () => void,
): Promise<Runs> {
  return repeat(async () => {
    const output = await outputOf(command);
    return outcomeOf?.(output);
  }, tidy);
}

/** Runs a script in `ours/` or `peers/` that times itself. It gets `job` as JSON in its first argument. */
export async function timeScript(script: string, job: unknown): Promise<Runs> {
  const interpreter = script.endsWith('.py') ? [PYTHON] : [process.execPath];
  const output = await outputOf([...interpreter, join(import.meta.dirname, script), JSON.stringify(job)]);
  return JSON.parse(output.trim().split('\n').at(-1)!) as Runs;
}

/** For a script in `ours/`: times `work` and prints the runs. */
export async function reportRuns(work: () => Promise<string | void>): Promise<void> {
  let peakMebibytes: number | undefined;
  const runs = await repeat(async () => {
    const outcome = await work();
    // Later runs would add results that are waiting to be collected.
    peakMebibytes ??= process.resourceUsage().maxRSS / 1024;
    return outcome;
  });
  console.log(JSON.stringify({ ...runs, peakMebibytes }));
}
