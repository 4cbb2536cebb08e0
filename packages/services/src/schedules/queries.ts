import { InputError } from '@ballast/core';
import type { OutputFormat } from '@ballast/engine';
import type { Actor } from '../access/actor.ts';
import { isId } from '../inputs.ts';
import { type Page, type PageRequest, readPage } from '../pages.ts';
import type { Platform } from '../platform.ts';
import { type OutputChoice, downloadName } from '../runs/downloads.ts';
import { type Run, asRun } from '../runs/run.ts';
import { type Firing, type Schedule, asFiring, asSchedule } from './schedule.ts';
import { requireSchedule } from './schedules.ts';

export async function schedulesById(
  { store }: Platform,
  { teamId }: Actor,
  ids: string[],
): Promise<Schedule[]> {
  const rows = await store.tables.Schedule.where({ teamId })
    .where(({ id }) => id.in(ids.filter(isId)))
    .all();
  return rows.map(asSchedule);
}

export function listSchedules(
  { store }: Platform,
  { teamId }: Actor,
  datasetId: string | undefined,
  page: PageRequest,
): Promise<Page<Schedule>> {
  return readPage(page, async (belowId, limit) => {
    const rows = await store.tables.Schedule.where({ teamId })
      .with((all) => datasetId && all.where({ datasetId }))
      .where(({ id }) => id.lt(belowId))
      .orderBy(({ id }) => id.desc())
      .limit(limit)
      .all();
    return rows.map(asSchedule);
  });
}

export async function firingsById({ store }: Platform, { teamId }: Actor, ids: string[]): Promise<Firing[]> {
  const rows = await store.tables.Firing.where({ teamId })
    .where(({ id }) => id.in(ids.filter(isId)))
    .all();
  return rows.map(asFiring);
}

export function listFirings(
  { store }: Platform,
  { teamId }: Actor,
  scheduleId: string,
  page: PageRequest,
): Promise<Page<Firing>> {
  return readPage(page, async (belowId, limit) => {
    const rows = await store.tables.Firing.where({ teamId, scheduleId })
      .where(({ id }) => id.lt(belowId))
      .orderBy(({ id }) => id.desc())
      .limit(limit)
      .all();
    return rows.map(asFiring);
  });
}

export async function runsOfFirings({ store }: Platform, { teamId }: Actor, ids: string[]): Promise<Run[]> {
  const rows = await store.tables.Run.where({ teamId, lane: 'long' })
    .where(({ firingId }) => firingId.in(ids))
    .orderBy(({ id }) => id.asc())
    .all();
  return rows.map(asRun);
}

/** Which file a schedule's stable URL stands for now. */
export async function latestOutput(
  { store: { tables } }: Platform,
  actor: Actor,
  scheduleId: string,
  { output, format }: { output: string; format?: OutputFormat },
): Promise<OutputChoice & { filename: string }> {
  const { latestRunId: runId, datasetId } = await requireSchedule(tables, actor, scheduleId);
  const outputs = runId ? await tables.RunOutput.where({ runId }).all() : [];
  const stored = outputs.find(({ name }) => name === output);
  if (!stored) {
    throw new InputError(
      'NOT_FOUND',
      'The schedule has not made such an output yet. See how its firings ended.',
    );
  }
  const choice = { runId: stored.runId, output, format: format ?? (stored.format as OutputFormat) };
  const dataset = await tables.Dataset.first({ id: datasetId });
  return { ...choice, filename: downloadName(dataset?.name ?? '', choice) };
}
