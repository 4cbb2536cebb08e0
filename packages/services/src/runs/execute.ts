import { InputError } from '@ballast/core';
import { describeFault } from '../faults.ts';
import { kindOf } from '../kinds/list.ts';
import type { Platform } from '../platform.ts';
import { ClaimLost, openAttempt } from './attempt.ts';
import type { Compute, JobControl } from './job.ts';
import { PartFailed, PartsPending, recordFlowProgress } from './parts.ts';
import { type Run, findRun } from './run.ts';
import { claim, fail, recordFault, recordProgress, release, succeed } from './transitions.ts';

const PROGRESS_MILLISECONDS = 200;

const WORKER_LOST = {
  code: 'WORKER_LOST',
  message: 'The workers that took this run all stopped before it ended. Check their logs, then retry it.',
};

async function computeAndStore(
  platform: Platform,
  run: Run,
  compute: Compute,
  control: JobControl,
): Promise<void> {
  const { store } = platform;
  await store.scratch.use(async (folder) => {
    const { result, outputs } = await kindOf(run).perform(
      openAttempt(platform, run, folder, compute, control),
      run,
    );
    const stored = [];
    for (const { path, ...output } of outputs) {
      stored.push({ ...output, ...(await store.files.add(run.teamId, path)) });
    }
    await succeed(platform, run, result, stored);
  });
  if (run.lane === 'part') await recordFlowProgress(platform, run.parentId!);
}

/** Aborts `attempt` when the run is cancelled, deleted or claimed by another worker. */
async function watchClaim({ store }: Platform, run: Run, attempt: AbortController): Promise<void> {
  // A flow's parts end with it, and only the flow's end is announced.
  const watchedId = run.lane === 'part' ? run.parentId! : run.id;
  for await (const _ of store.changes.watch(watchedId, attempt.signal)) {
    const held = store.tables.Run.select('id').first({ id: run.id, status: 'RUNNING', attempt: run.attempt });
    // While the database is away the job carries on: its final write is conditional anyway.
    if ((await held.catch(() => undefined)) === null) attempt.abort();
  }
}

/** Saves the latest share now and then, however often the job reports. */
function reportProgress(platform: Platform, run: Run, until: AbortSignal): (share: number) => void {
  let [latest, saved, saving] = [0, 0, false];
  const timer = setInterval(() => {
    if (saving || latest === saved) return;
    [saved, saving] = [latest, true];
    recordProgress(platform, run, saved)
      .catch((err: unknown) => platform.log.warn({ err, runId: run.id }, 'Progress was not saved'))
      .finally(() => (saving = false));
  }, PROGRESS_MILLISECONDS);
  until.addEventListener('abort', () => clearInterval(timer));
  return (share) => (latest = Math.max(latest, Math.min(share, 1)));
}

async function take(platform: Platform, runId: string): Promise<Run | null> {
  let run = await findRun(platform.store.tables, runId);
  if (run?.status === 'RUNNING') {
    if (kindOf(run).isFlow) return run;
    // Its job is delivered again only when the worker that held it has gone silent.
    run = await recordFault(platform, run, WORKER_LOST);
  }
  return run?.status === 'QUEUED' ? claim(platform, run) : null;
}

/**
 * Makes one attempt at a run, if it is still wanted, and says whether it needs another, or which parts it waits for.
 * When `shutdown` aborts, the attempt is given up and the run goes back in line.
 */
export async function executeRun(
  platform: Platform,
  runId: string,
  compute: Compute,
  shutdown: AbortSignal,
): Promise<'done' | 'again' | { partIds: string[] }> {
  const run = await take(platform, runId);
  if (!run) return 'done';

  const attempt = new AbortController();
  const signal = AbortSignal.any([attempt.signal, shutdown]);
  const watching = watchClaim(platform, run, attempt);
  try {
    const onProgress = reportProgress(platform, run, attempt.signal);
    await computeAndStore(platform, run, compute, { signal, onProgress });
    return 'done';
  } catch (error) {
    if (error instanceof ClaimLost) return 'done';
    if (error instanceof PartsPending) return { partIds: error.ids };
    if (error instanceof PartFailed) {
      await fail(platform, run, error.failure);
      return 'done';
    }
    if (signal.aborted) return (await release(platform, run)) ? 'again' : 'done';
    if (error instanceof InputError) {
      const { code, message, field } = error;
      // What a source answers may change, unlike a stored file.
      await fail(platform, run, { code, message, field, retryable: code.startsWith('SOURCE_') });
      return 'done';
    }
    platform.log.error({ err: error, runId }, 'An attempt at a run failed');
    return (await recordFault(platform, run, describeFault(error))) ? 'again' : 'done';
  } finally {
    attempt.abort();
    await watching;
  }
}
