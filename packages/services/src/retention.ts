import { InputError } from '@ballast/core';
import { type Tables, toJson } from '@ballast/store';
import { type Actor, authorize } from './access/actor.ts';
import { type Team, teamOf } from './access/members.ts';
import type { Platform } from './platform.ts';

const DAY = 24 * 3600_000;
const MOST_DAYS = 36_500;
const LOG_DAYS = 30;
const BATCH = 1000;

/** Pinned are a schedule's latest good run, a derived dataset's source, and the runs of a firing under way. */
export function unpinnedRuns({ Run }: Tables): ReturnType<Tables['Run']['where']> {
  return Run.where(({ latestOf }) => latestOf.none())
    .where(({ derived }) => derived.none())
    .where(({ firing }) => firing.none(({ status }) => status.eq('RUNNING')));
}

/** Null keeps outputs for good. */
export async function setRetention(platform: Platform, actor: Actor, days: number | null): Promise<Team> {
  authorize(actor, 'ADMIN');
  if (days !== null && (days < 1 || days > MOST_DAYS)) {
    throw new InputError(
      'BAD_PARAMETER',
      `Give 1 to ${MOST_DAYS} days, or null to keep outputs for good.`,
      'days',
    );
  }
  await platform.store.tables.Team.where({ id: actor.teamId }).updateAndCount({ outputRetentionDays: days });
  return teamOf(platform, actor);
}

async function dropOutputs(tables: Tables, teamId: string, before: Date, now: Date): Promise<number> {
  const due = await unpinnedRuns(tables)
    .where({ teamId, lane: 'long' })
    .where(({ finishedAt }) => finishedAt.lt(before))
    .where(({ outputs }) => outputs.some())
    .select('id', 'result')
    .limit(BATCH)
    .all();
  const ids = due.map(({ id }) => id);
  const dropped = await tables.RunOutput.where(({ runId }) => runId.in(ids)).deleteAll();
  const outputsOf = Map.groupBy(
    dropped.toSorted((left, right) => left.name.localeCompare(right.name)),
    ({ runId }) => runId,
  );
  for (const { id, result } of due) {
    const droppedOutputs = outputsOf.get(id);
    // Another worker got there first.
    if (!droppedOutputs) continue;
    const kept = toJson({ ...(result as object), droppedOutputs });
    await tables.Run.where({ id }).updateAndCount({ expiredAt: now, result: kept });
  }
  return ids.length;
}

/** Drops old outputs and keeps their runs. It also trims the logs of what changed nothing. */
export async function applyRetention({ store }: Platform, now: Date): Promise<void> {
  const { Delivery, Firing, Run, Team } = store.tables;
  const daysAgo = (days: number): Date => new Date(now.getTime() - days * DAY);
  for (const team of await Team.where(({ outputRetentionDays }) => outputRetentionDays.isNotNull()).all()) {
    const before = daysAgo(team.outputRetentionDays!);
    while ((await store.transaction((tables) => dropOutputs(tables, team.id, before, now))) === BATCH);
  }
  const logStart = daysAgo(LOG_DAYS);
  await Delivery.where({ nextAttemptAt: null })
    .where(({ createdAt }) => createdAt.lt(logStart))
    .deleteAndCount();
  const idle = await Firing.where({ status: 'UNCHANGED' })
    .where(({ finishedAt }) => finishedAt.lt(logStart))
    .select('id')
    .limit(BATCH)
    .all();
  const ids = idle.map(({ id }) => id);
  await Run.where({ kind: 'pull' })
    .where(({ firingId }) => firingId.in(ids))
    .deleteAndCount();
  await Firing.where(({ id }) => id.in(ids)).deleteAndCount();
}
