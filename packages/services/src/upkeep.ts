import { LANES } from '@ballast/queue';
import type { Tables } from '@ballast/store';
import { UPLOAD_HOURS } from './datasets/uploads.ts';
import { enqueueBusySchedules, enqueueDueDeliveries } from './nudge.ts';
import type { Platform } from './platform.ts';
import { applyRetention } from './retention.ts';
import { ACTIVE_STATUSES } from './runs/run.ts';

const HOUR = 3600_000;
const SHORT_RUN_HOURS = 6;
const FILE_GRACE_HOURS = 1;
const SWEEP_BATCH = 500;
const BELOW_EVERY_ID = '00000000-0000-0000-0000-000000000000';

/** Gives a job to every unfinished run that has none: after a crash between the two writes, or a queue's loss. */
export async function sweepStrandedRuns({ store, queue }: Platform): Promise<void> {
  for (let lastId: string | undefined = BELOW_EVERY_ID; lastId;) {
    const aboveId: string = lastId;
    const runs = await store.tables.Run.where(({ status }) => status.in(ACTIVE_STATUSES))
      .where(({ id }) => id.gt(aboveId))
      .orderBy(({ id }) => id.asc())
      .select('id', 'lane')
      .limit(SWEEP_BATCH)
      .all();
    for (const lane of LANES) {
      const ids = runs.filter((run) => run.lane === lane).map(({ id }) => id);
      if (ids.length > 0) await queue.add(lane, ids);
    }
    lastId = runs.at(SWEEP_BATCH - 1)?.id;
  }
}

/** Sets off the schedules and deliveries that are due, whatever the queue has lost. */
export async function sweepErrands(platform: Platform): Promise<void> {
  await enqueueBusySchedules(platform);
  await enqueueDueDeliveries(platform);
}

/** What unfinished runs will read, and what firings under way have pulled. After downtime these may be old. */
async function uploadsInUse({ Run }: Tables): Promise<string[]> {
  const pulls = await Run.where({ kind: 'pull' })
    .where(({ firing }) => firing.some(({ status }) => status.eq('RUNNING')))
    .select('result')
    .all();
  const waiting = await Run.where(({ status }) => status.in(ACTIVE_STATUSES))
    .where(({ lane }) => lane.in([...LANES]))
    .select('request')
    .all();
  return [...pulls.map(({ result }) => result), ...waiting.map(({ request }) => request)].flatMap(
    (document) => {
      const { uploadId, testUploadId } = (document ?? {}) as { uploadId?: string; testUploadId?: string };
      return uploadId ?? testUploadId ?? [];
    },
  );
}

/** Removes what has expired, and the files that nothing has pointed at for a while. Workers may overlap in it. */
export async function collectGarbage(platform: Platform, now = new Date()): Promise<void> {
  const { store } = platform;
  const { Credential, Run, Upload } = store.tables;
  const hoursAgo = (hours: number): Date => new Date(now.getTime() - hours * HOUR);
  await Credential.where(({ expiresAt }) => expiresAt.lt(now)).deleteAndCount();
  const inUse = await uploadsInUse(store.tables);
  await Upload.where(({ createdAt }) => createdAt.lt(hoursAgo(UPLOAD_HOURS)))
    .where(({ id }) => id.notIn(inUse))
    .deleteAndCount();
  await Run.where({ lane: 'short' })
    .where(({ finishedAt }) => finishedAt.lt(hoursAgo(SHORT_RUN_HOURS)))
    .deleteAndCount();
  await applyRetention(platform, now);
  await store.files.collect(now, hoursAgo(FILE_GRACE_HOURS));
  await store.scratch.removeAbandoned(now);
}
