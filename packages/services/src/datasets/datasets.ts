import type { Row } from '@ballast/store';
import { type Actor, authorize } from '../access/actor.ts';
import { isId, notFound, parseName } from '../inputs.ts';
import { type Page, type PageRequest, readPage } from '../pages.ts';
import type { Platform } from '../platform.ts';
import { ACTIVE_STATUSES } from '../runs/run.ts';

export type Dataset = Row<'Dataset'>;

export interface DatasetFilter {
  name?: string;
  /** Part of the name, in any letter case. */
  search?: string;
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

export function listDatasets(
  { store }: Platform,
  { teamId }: Actor,
  filter: DatasetFilter,
  page: PageRequest,
): Promise<Page<Dataset>> {
  const name = filter.name === undefined ? undefined : parseName(filter.name, 'name');
  const search = filter.search?.trim() && parseName(filter.search, 'search');
  const pattern = search && `%${search.replaceAll(/[\\%_]/g, '\\$&')}%`;
  return readPage(page, (belowId, limit) =>
    store.tables.Dataset.where({ teamId })
      .with((rows) => name && rows.where({ name }))
      .with((rows) => pattern && rows.where((dataset) => dataset.name.ilike(pattern)))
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
