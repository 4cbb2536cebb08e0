import { InputError } from '@ballast/core';
import type { Actor } from '../access/actor.ts';
import { isId, notFound } from '../inputs.ts';
import type { RunKindName } from '../kinds/shapes.ts';
import { type Page, type PageRequest, readPage } from '../pages.ts';
import type { Platform } from '../platform.ts';
import { type Run, type RunOf, type RunOutput, type RunStatus, asRun, isActive } from './run.ts';

export interface RunFilter {
  datasetId?: string;
  kind?: RunKindName;
  statuses?: RunStatus[];
}

/** Short runs are the server's own errands, and are not shown to users. */
function visibleRuns({ store }: Platform, { teamId }: Actor) {
  return store.tables.Run.where({ teamId, lane: 'long' });
}

export async function getRun(platform: Platform, actor: Actor, id: string): Promise<Run | null> {
  const row = isId(id) && (await visibleRuns(platform, actor).where({ id }).first());
  return row ? asRun(row) : null;
}

export async function runsById(platform: Platform, actor: Actor, ids: string[]): Promise<Run[]> {
  const rows = await visibleRuns(platform, actor)
    .where(({ id }) => id.in(ids))
    .all();
  return rows.map(asRun);
}

export async function requireRun(platform: Platform, actor: Actor, id: string): Promise<Run> {
  const run = await getRun(platform, actor, id);
  if (!run) throw notFound('run', 'runId');
  return run;
}

export function listRuns(
  platform: Platform,
  actor: Actor,
  { datasetId, kind, statuses }: RunFilter,
  page: PageRequest,
): Promise<Page<Run>> {
  return readPage(page, async (belowId, limit) => {
    if (datasetId !== undefined && !isId(datasetId)) return [];
    const rows = await visibleRuns(platform, actor)
      .with((runs) => datasetId && runs.where({ datasetId }))
      .with((runs) => kind && runs.where({ kind }))
      .with((runs) => statuses && runs.where(({ status }) => status.in(statuses)))
      .where(({ id }) => id.lt(belowId))
      .orderBy(({ id }) => id.desc())
      .limit(limit)
      .all();
    return rows.map(asRun);
  });
}

export async function outputsOfRuns({ store }: Platform, actor: Actor, ids: string[]): Promise<RunOutput[]> {
  return store.tables.RunOutput.where({ teamId: actor.teamId })
    .where(({ runId }) => runId.in(ids))
    .orderBy(({ name }) => name.asc())
    .all();
}

/** Yields the run as it is now, then each change, until it ends or `signal` aborts. */
export async function* followRun(
  { store }: Platform,
  { teamId }: Actor,
  id: string,
  signal: AbortSignal,
): AsyncGenerator<Run> {
  let lastState;
  for await (const _ of store.changes.watch(id, signal)) {
    const row = await store.tables.Run.first({ id, teamId });
    if (!row) throw new InputError('NOT_FOUND', 'The run has been deleted.');
    const run = asRun(row);
    const state = `${run.status} ${run.attempt} ${run.progress?.share}`;
    if (state !== lastState) yield run;
    if (!isActive(run)) return;
    lastState = state;
  }
}

/** Waits for a run's result, and throws its failure as the caller's own. */
export async function resultOf<Kind extends RunKindName>(
  platform: Platform,
  actor: Actor,
  { id }: RunOf<Kind>,
  signal: AbortSignal,
): Promise<NonNullable<RunOf<Kind>['result']>> {
  for await (const { result, failure } of followRun(platform, actor, id, signal)) {
    if (result) return result as NonNullable<RunOf<Kind>['result']>;
    if (failure) throw new InputError(failure.code, failure.message, failure.field);
  }
  throw new InputError(
    'NO_ANSWER',
    'No worker finished this in time. Check that one is running, then try again.',
  );
}
