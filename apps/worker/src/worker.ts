import { setTimeout as delay } from 'node:timers/promises';
import {
  type Platform,
  collectGarbage,
  deliver,
  executeRun,
  judgeStaleDatasets,
  restoreTimers,
  sweepErrands,
  sweepStrandedRuns,
  tendSchedule,
} from '@ballast/services';
import type { Children } from './children.ts';

const SHORT_CONCURRENCY = 2;
const SWEEP_MILLISECONDS = 10_000;
const COLLECT_MILLISECONDS = 5 * 60_000;
const ERRANDS = { schedule: tendSchedule, delivery: deliver };

export interface WorkerSettings {
  /** How many long runs are computed at once. */
  concurrency: number;
}

export interface RunningWorker {
  /** Runs in hand go back in line, for the next worker. */
  stop(): Promise<void>;
}

export async function startWorker(
  platform: Platform,
  children: Children,
  { concurrency }: WorkerSettings,
): Promise<RunningWorker> {
  const shutdown = new AbortController();
  const { signal } = shutdown;

  async function handle(runId: string): Promise<string[] | undefined> {
    const outcome = await executeRun(
      platform,
      runId,
      (job, control) => children.compute(job, control),
      signal,
    );
    if (outcome === 'again') throw new Error('The run is back in line.');
    return outcome === 'done' ? undefined : outcome.partIds;
  }

  async function repeat(chore: (platform: Platform) => Promise<void>, milliseconds: number): Promise<void> {
    while (!signal.aborted) {
      await chore(platform).catch((err: unknown) => platform.log.error({ err }, `${chore.name} failed`));
      await delay(milliseconds, undefined, { signal }).catch(() => {});
    }
  }

  const consumers = await Promise.all([
    platform.queue.consume('long', concurrency, handle),
    platform.queue.consume('short', SHORT_CONCURRENCY, handle),
    platform.queue.errands.consume((kind, id) =>
      ERRANDS[kind](platform, id).catch((err: unknown) =>
        platform.log.error({ err, id }, `A ${kind} waits for the sweep`),
      ),
    ),
  ]);
  const chores = [
    repeat(sweepStrandedRuns, SWEEP_MILLISECONDS),
    repeat(sweepErrands, SWEEP_MILLISECONDS),
    repeat(judgeStaleDatasets, SWEEP_MILLISECONDS),
    repeat(restoreTimers, COLLECT_MILLISECONDS),
    repeat(collectGarbage, COLLECT_MILLISECONDS),
  ];
  return {
    async stop() {
      const closing = consumers.map((consumer) => consumer.close());
      shutdown.abort();
      await Promise.all([...closing, ...chores]);
    },
  };
}
