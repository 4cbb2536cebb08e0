import { type Grade, InputError, quote } from '@ballast/core';
import { type Row, type Tables, violates } from '@ballast/store';
import { type Actor, authorize } from '../access/actor.ts';
import { isId, notFound, parseName } from '../inputs.ts';
import { type Page, type PageRequest, readPage } from '../pages.ts';
import type { Platform } from '../platform.ts';
import { ACTIVE_STATUSES } from '../runs/run.ts';

export type Dataset = Row<'Dataset'>;

/** How the latest version stands with the policy. */
export const DATASET_STATUSES = ['FAILED', 'PASSED', 'UNAUDITED'] as const;
export type DatasetStatus = (typeof DATASET_STATUSES)[number];

export interface DatasetFilter {
  name?: string;
  /** Part of the name, in any letter case. */
  search?: string;
  ownerId?: string;
  tag?: string;
  grades?: Grade[];
  statuses?: DatasetStatus[];
  derived?: boolean;
}

export async function datasetsById(
  { store }: Platform,
  { teamId }: Actor,
  ids: string[],
): Promise<Dataset[]> {
  return store.tables.Dataset.where({ teamId })
    .where(({ id }) => id.in(ids.filter(isId)))
    .all();
}

export function filtered(
  { store }: Platform,
  { teamId }: Actor,
  filter: DatasetFilter,
): ReturnType<Tables['Dataset']['where']> {
  const { ownerId, grades, statuses, derived } = filter;
  const name = filter.name === undefined ? undefined : parseName(filter.name, 'name');
  const tag = filter.tag === undefined ? undefined : parseName(filter.tag, 'tag');
  const search = filter.search?.trim() && parseName(filter.search, 'search');
  const pattern = search && `%${search.replaceAll(/[\\%_]/g, '\\$&')}%`;
  return store.tables.Dataset.where({ teamId })
    .with((rows) => name && rows.where({ name }))
    .with((rows) => pattern && rows.where((dataset) => dataset.name.ilike(pattern)))
    .with(
      (rows) => ownerId !== undefined && rows.where((dataset) => dataset.ownerId.in([ownerId].filter(isId))),
    )
    .with((rows) => tag && rows.where(({ tags }) => tags.some({ teamId, name: tag })))
    .with((rows) => grades && rows.where(({ grade }) => grade.in(grades)))
    .with((rows) => statuses && rows.where(({ status }) => status.in(statuses)))
    .with((rows) => derived !== undefined && rows.where({ isDerived: derived }));
}

export function listDatasets(
  platform: Platform,
  actor: Actor,
  filter: DatasetFilter,
  page: PageRequest,
): Promise<Page<Dataset>> {
  return readPage(page, (belowId, limit) =>
    filtered(platform, actor, filter)
      .where(({ id }) => id.lt(belowId))
      .orderBy(({ id }) => id.desc())
      .limit(limit)
      .all(),
  );
}

/** Its versions and runs go with it, and any job of theirs is stopped. */
export async function deleteDataset({ store }: Platform, actor: Actor, id: string): Promise<void> {
  authorize(actor, 'EDITOR');
  const interrupted = await store.transaction(async ({ Dataset, Run }) => {
    const dataset = isId(id) && (await Dataset.where({ id, teamId: actor.teamId }).forUpdate().first());
    if (!dataset) throw notFound('dataset', 'datasetId');
    const active = await Run.where({ datasetId: id })
      .where(({ status }) => status.in(ACTIVE_STATUSES))
      .select('id')
      .all();
    await Dataset.where({ id }).deleteAndCount();
    return active;
  });
  for (const run of interrupted) await store.changes.announce(run.id);
}

export async function requireLockedDataset(
  { Dataset }: Tables,
  { teamId }: Actor,
  id: string,
): Promise<Dataset> {
  const dataset = isId(id) && (await Dataset.where({ id, teamId }).forNoKeyUpdate().first());
  if (!dataset) throw notFound('dataset', 'datasetId');
  return dataset;
}

export function refuseTakenName(name: string): (error: unknown) => never {
  return (error) => {
    if (!violates(error, 'unique', 'name')) throw error;
    throw new InputError(
      'NAME_TAKEN',
      `Your team already has a dataset named ${quote(name)}. Choose another name, or add a version to that one.`,
      'name',
    );
  };
}
