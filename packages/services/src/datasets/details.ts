import { InputError, quote, quoteList } from '@ballast/core';
import type { Row, Tables } from '@ballast/store';
import { type Actor, authorize } from '../access/actor.ts';
import { sliceableColumns } from '../audits/perform.ts';
import { isId, notFound, parseName } from '../inputs.ts';
import type { Platform } from '../platform.ts';
import { type Dataset, refuseTakenName, requireLockedDataset } from './datasets.ts';
import { requireVersion } from './versions.ts';

const MOST_TAGS = 50;
const MOST_SLICES = 10;

/** What is left out stays as it is. */
export interface DatasetDetails {
  datasetId: string;
  name?: string | null;
  /** A user who is a member of the team. */
  ownerId?: string | null;
  tags?: string[] | null;
  slices?: string[] | null;
}

function distinct(values: string[], most: number, field: string): string[] {
  const set = new Set(values);
  if (set.size <= most) return [...set];
  throw new InputError('LIMIT_EXCEEDED', `A dataset may have ${most} ${field}. Give fewer.`, field);
}

async function checkSlices(
  tables: Tables,
  actor: Actor,
  datasetId: string,
  given: string[],
): Promise<string[]> {
  const columns = sliceableColumns(await requireVersion(tables, actor, { datasetId }));
  const unknown = given.find((name) => !columns.includes(name));
  if (unknown === undefined) return distinct(given, MOST_SLICES, 'slices');
  throw new InputError(
    'NO_SUCH_COLUMN',
    `Rows cannot be sliced by ${quote(unknown)}. Name one of ${quoteList(columns)}.`,
    'slices',
  );
}

export function updateDataset(
  { store }: Platform,
  actor: Actor,
  { datasetId, name, ownerId, tags, slices }: DatasetDetails,
): Promise<Dataset> {
  authorize(actor, 'EDITOR');
  const { teamId } = actor;
  const update = store.transaction(async (tables) => {
    const old = await requireLockedDataset(tables, actor, datasetId);
    if (ownerId != null && !(isId(ownerId) && (await tables.Member.first({ teamId, userId: ownerId }))))
      throw notFound('user', 'ownerId');
    if (tags) {
      const names = tags.map((tag) => parseName(tag, 'tags'));
      await tables.Tag.where({ datasetId }).deleteAndCount();
      for (const tag of distinct(names, MOST_TAGS, 'tags'))
        await tables.Tag.create({ teamId, datasetId, name: tag });
    }
    const [dataset] = await tables.Dataset.where({ id: datasetId }).updateAll({
      name: parseName(name ?? old.name, 'name'),
      ownerId: ownerId ?? old.ownerId,
      ...(slices && { slices: await checkSlices(tables, actor, datasetId, slices) }),
    });
    return dataset;
  });
  return update.catch(refuseTakenName(name ?? ''));
}

export async function tagsOfDatasets(
  { store }: Platform,
  { teamId }: Actor,
  ids: string[],
): Promise<Row<'Tag'>[]> {
  return store.tables.Tag.where({ teamId })
    .where(({ datasetId }) => datasetId.in(ids))
    .orderBy(({ name }) => name.asc())
    .all();
}
