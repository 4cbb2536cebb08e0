import { or } from '@ballast/store';
import type { Platform } from './platform.ts';

const DELIVERY_BATCH = 500;

export async function enqueueDueDeliveries({ store, queue }: Platform): Promise<void> {
  const due = await store.tables.Delivery.where(({ nextAttemptAt }) => nextAttemptAt.lte(new Date()))
    .orderBy(({ nextAttemptAt }) => nextAttemptAt.asc())
    .select('id')
    .limit(DELIVERY_BATCH)
    .all();
  const ids = due.map(({ id }) => id);
  await queue.errands.add('delivery', ids, { unlessQueued: true });
}

/** Of one dataset, or of all: each schedule that is due, or in the middle of a firing. */
export async function enqueueBusySchedules({ store, queue }: Platform, datasetId?: string): Promise<void> {
  const busy = await store.tables.Schedule.with((all) => datasetId && all.where({ datasetId }))
    .where(({ pending, nextFireAt, firings }) =>
      or(
        pending.isNotNull(),
        nextFireAt.lte(new Date()),
        firings.some(({ status }) => status.eq('RUNNING')),
      ),
    )
    .select('id')
    .all();
  const ids = busy.map(({ id }) => id);
  // After a change, an errand that is already in hand may have looked too early.
  await queue.errands.add('schedule', ids, { unlessQueued: datasetId === undefined });
}

/** Sets off what a saved change has made due. It never fails, since the sweep would do the same a little later. */
export async function nudge(platform: Platform, datasetId?: string | null): Promise<void> {
  await Promise.all([
    enqueueDueDeliveries(platform),
    datasetId && enqueueBusySchedules(platform, datasetId),
  ]).catch((err: unknown) => platform.log.warn({ err }, 'A change is saved, and waits for the sweep'));
}
