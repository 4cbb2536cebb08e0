import { InputError } from '@ballast/core';
import type { FileInspection, TableOptions } from '@ballast/engine';
import type { Row, Tables } from '@ballast/store';
import type { Actor } from '../access/actor.ts';
import { isId, notFound } from '../inputs.ts';
import { type Page, type PageRequest, readPage } from '../pages.ts';
import type { Platform } from '../platform.ts';

/** A version whose import has succeeded. No other is shown to users. */
export interface Version extends Omit<Row<'DatasetVersion'>, 'options' | 'profile' | 'importedAt'> {
  options: TableOptions;
  profile: FileInspection;
  importedAt: Date;
}

export function importedVersions(
  { DatasetVersion }: Tables,
  teamId: string,
): ReturnType<Tables['DatasetVersion']['where']> {
  return DatasetVersion.where({ teamId }).where(({ importedAt }) => importedAt.isNotNull());
}

async function asVersions(rows: PromiseLike<Row<'DatasetVersion'>[]>): Promise<Version[]> {
  return (await rows) as unknown as Version[];
}

export function versionsById({ store }: Platform, { teamId }: Actor, ids: string[]): Promise<Version[]> {
  return asVersions(
    importedVersions(store.tables, teamId)
      .where(({ id }) => id.in(ids))
      .all(),
  );
}

export function latestVersions({ store }: Platform, { teamId }: Actor, ids: string[]): Promise<Version[]> {
  return asVersions(
    importedVersions(store.tables, teamId)
      .where(({ datasetId }) => datasetId.in(ids))
      .orderBy([({ datasetId }) => datasetId.asc(), ({ number }) => number.desc()])
      .distinctOn('datasetId')
      .all(),
  );
}

export function listVersions(
  { store }: Platform,
  { teamId }: Actor,
  datasetId: string,
  page: PageRequest,
): Promise<Page<Version>> {
  return readPage(page, (belowId, limit) =>
    asVersions(
      importedVersions(store.tables, teamId)
        .where({ datasetId })
        .where(({ id }) => id.lt(belowId))
        .orderBy(({ id }) => id.desc())
        .limit(limit)
        .all(),
    ),
  );
}

export interface VersionChoice {
  datasetId: string;
  /** The default is the latest. */
  versionId?: string;
}

export async function requireVersion(
  tables: Tables,
  { teamId }: Pick<Actor, 'teamId'>,
  { datasetId, versionId }: VersionChoice,
): Promise<Version> {
  if (!isId(datasetId)) throw notFound('dataset', 'datasetId');
  if (versionId !== undefined && !isId(versionId)) throw notFound('version of this dataset', 'versionId');
  const [version] = await asVersions(
    importedVersions(tables, teamId)
      .where({ datasetId })
      .with((rows) => versionId && rows.where({ id: versionId }))
      .orderBy(({ number }) => number.desc())
      .limit(1)
      .all(),
  );
  if (version) return version;
  if (!(await tables.Dataset.first({ id: datasetId, teamId }))) throw notFound('dataset', 'datasetId');
  if (versionId) throw notFound('version of this dataset', 'versionId');
  throw new InputError(
    'DATASET_NOT_READY',
    'The dataset is still being imported. Wait until its import run has succeeded.',
    'datasetId',
  );
}
