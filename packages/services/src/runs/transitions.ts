import { type StoredFile, type Tables, toJson } from '@ballast/store';
import { kindOf } from '../kinds/list.ts';
import { nudge } from '../nudge.ts';
import type { Platform } from '../platform.ts';
import { emitRunEnded } from '../webhooks/events.ts';
import { ACTIVE_STATUSES, type Failure, type Run, asRun } from './run.ts';

/** A run fails once this many of its attempts have been lost to crashes. */
const MOST_FAULTS = 3;

export type StoredOutput = StoredFile & { name: string; format: string };

type RunChange = Parameters<ReturnType<typeof unchanged>['updateAndCount']>[0];

/** Every write is conditional on what the writer last saw, so of two racing writers only one has any effect. */
function unchanged({ Run }: Tables, { id, status, attempt }: Run) {
  return Run.where({ id, status, attempt });
}

/** Returns the changed run, or null if someone else changed it first. */
async function change({ store }: Platform, run: Run, values: RunChange): Promise<Run | null> {
  const [row] = await unchanged(store.tables, run).updateAll(values);
  if (!row) return null;
  await store.changes.announce(run.id);
  return asRun(row);
}

/** Ends a run, and lets its kind settle its records in the same transaction. */
async function end(
  platform: Platform,
  id: string,
  write: (tables: Tables) => PromiseLike<Parameters<typeof asRun>[0][]>,
  outputs: StoredOutput[] = [],
): Promise<void> {
  const { store } = platform;
  const run = await store.transaction(async (tables) => {
    const [row] = await write(tables);
    if (!row) return null;
    const ended = asRun(row);
    for (const output of outputs) await tables.RunOutput.create({ ...output, runId: id });
    await emitRunEnded(tables, ended);
    await kindOf(ended).settle?.(tables, ended);
    return ended;
  });
  await store.changes.announce(id);
  if (run?.lane === 'long') await nudge(platform, run.datasetId);
}

export function succeed(
  platform: Platform,
  run: Run,
  result: object,
  outputs: StoredOutput[],
): Promise<void> {
  const values = { status: 'SUCCEEDED', result: toJson(result), finishedAt: new Date() } as const;
  return end(platform, run.id, (tables) => unchanged(tables, run).updateAll(values), outputs);
}

export function fail(platform: Platform, run: Run, failure: Failure): Promise<void> {
  const values = { status: 'FAILED', failure: toJson(failure), finishedAt: new Date() } as const;
  return end(platform, run.id, (tables) => unchanged(tables, run).updateAll(values));
}

/** Has no effect on a run that has ended. */
export function cancel(platform: Platform, id: string): Promise<void> {
  return end(platform, id, ({ Run }) =>
    Run.where({ id })
      .where(({ status }) => status.in(ACTIVE_STATUSES))
      .updateAll({ status: 'CANCELLED', finishedAt: new Date() }),
  );
}

export function claim(platform: Platform, run: Run): Promise<Run | null> {
  return change(platform, run, {
    status: 'RUNNING',
    attempt: run.attempt + 1,
    startedAt: new Date(),
    engineVersion: platform.version,
  });
}

export async function recordProgress(platform: Platform, run: Run, share: number): Promise<void> {
  await change(platform, run, { progress: { share } });
}

/** Puts a run back in line through no fault of its own. */
export function release(platform: Platform, run: Run): Promise<Run | null> {
  return change(platform, run, { status: 'QUEUED', progress: null });
}

/** Puts a run back in line after a crash, or fails it if it has had too many. Returns it if it is queued. */
export async function recordFault(
  platform: Platform,
  run: Run,
  { code, message }: Pick<Failure, 'code' | 'message'>,
): Promise<Run | null> {
  const faults = run.faults + 1;
  if (faults < MOST_FAULTS) return change(platform, run, { status: 'QUEUED', progress: null, faults });
  await fail(platform, run, { code, message, retryable: true });
  return null;
}
