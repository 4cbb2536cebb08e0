import { InputError } from '@ballast/core';
import { type Tables, toJson } from '@ballast/store';
import { nudge } from '../nudge.ts';
import type { Platform } from '../platform.ts';
import { emit } from '../webhooks/events.ts';
import { type Firing, type Schedule, beginFiring, lockSchedule, runningFiring } from './schedule.ts';
import { type Standing, takeSteps } from './steps.ts';
import { nextTime } from './timing.ts';

/** However many times have passed, in downtime or during a firing, they make one firing. */
async function currentFiring(
  tables: Tables,
  id: string,
  now: Date,
): Promise<{ schedule: Schedule; firing: Firing } | null> {
  const schedule = await lockSchedule(tables, id);
  if (!schedule) return null;
  let { pending } = schedule;
  if (schedule.nextFireAt && schedule.nextFireAt <= now) {
    pending = 'CRON';
    await tables.Schedule.where({ id }).updateAndCount({ pending, nextFireAt: nextTime(schedule, now) });
  }
  const firing =
    (await runningFiring(tables, id)) ?? (pending && (await beginFiring(tables, schedule, pending)));
  return firing && { schedule, firing };
}

async function endFiring(
  tables: Tables,
  { id, name, teamId, datasetId }: Schedule,
  firing: Firing,
  { status, failure, runId }: Standing,
): Promise<void> {
  await lockSchedule(tables, id);
  const [ended] = await tables.Firing.where({ id: firing.id, status: 'RUNNING' }).updateAll({
    status,
    failure: failure ? toJson({ code: failure.code, message: failure.message }) : null,
    finishedAt: new Date(),
  });
  if (!ended) return;
  if (runId) await tables.Schedule.where({ id }).updateAndCount({ latestRunId: runId });
  if (!failure) return;
  await emit(tables, {
    type: 'SCHEDULE_FAILED',
    teamId,
    datasetId,
    versionId: ended.versionId,
    schedule: { id, name },
    headline: `The schedule ${name} failed`,
    problems: [failure],
  });
}

/** Does whatever a schedule needs now. Any number of workers may call it, at any time. */
export async function tendSchedule(platform: Platform, id: string, now = new Date()): Promise<void> {
  const { store } = platform;
  const current = await store.transaction((tables) => currentFiring(tables, id, now));
  if (!current) return;
  const { schedule, firing } = current;
  const standing = await takeSteps(platform, schedule, firing).catch((error: unknown): Standing => {
    if (!(error instanceof InputError)) throw error;
    return { status: 'FAILED', failure: error };
  });
  if (standing.status === 'RUNNING') return;
  await store.transaction((tables) => endFiring(tables, schedule, firing, standing));
  await nudge(platform, schedule.datasetId);
}
