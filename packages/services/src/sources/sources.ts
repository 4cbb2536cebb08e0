import { InputError, parseOptions } from '@ballast/core';
import { type Row, type Tables, violates } from '@ballast/store';
import { type Actor, authorize } from '../access/actor.ts';
import { isId, notFound, parseName } from '../inputs.ts';
import { seal } from '../outside/secrets.ts';
import { type Page, type PageRequest, readPage } from '../pages.ts';
import type { Platform } from '../platform.ts';
import { fileSource } from './file.ts';
import { httpSource } from './http.ts';
import type { SourceKind } from './kind.ts';
import { postgresSource } from './postgres.ts';
import { s3Source } from './s3.ts';

export const SOURCE_KINDS = {
  file: fileSource,
  http: httpSource,
  s3: s3Source,
  postgres: postgresSource,
} as Record<string, SourceKind>;

export type Source = Row<'Source'>;

/** One member, named after a kind of source. */
export type SourceSettings = Record<string, unknown>;

/** Settings are only ever replaced whole, so that nobody can aim stored credentials at a host of their own. */
async function storedSettings(platform: Platform, { teamId }: Actor, given: SourceSettings) {
  const [[kind, members]] = Object.entries(given);
  const source = SOURCE_KINDS[kind];
  const settings = parseOptions(source.schema, members, { subject: 'the source', field: `settings.${kind}` });
  await source.check(settings, platform.allowed);
  const location = source.locate(settings).toWellFormed().replaceAll('\0', '');
  return { kind, location, sealed: seal(platform, teamId, settings) };
}

export async function requireSource({ Source }: Tables, teamId: string, id: string): Promise<Source> {
  const source = isId(id) && (await Source.first({ id, teamId }));
  if (!source) throw notFound('source', 'sourceId');
  return source;
}

export async function createSource(
  platform: Platform,
  actor: Actor,
  { name, settings }: { name: string; settings: SourceSettings },
): Promise<Source> {
  authorize(actor, 'EDITOR');
  return platform.store.tables.Source.create({
    teamId: actor.teamId,
    name: parseName(name, 'name'),
    ...(await storedSettings(platform, actor, settings)),
  });
}

export async function updateSource(
  platform: Platform,
  actor: Actor,
  { sourceId, name, settings }: { sourceId: string; name?: string | null; settings?: SourceSettings | null },
): Promise<Source> {
  authorize(actor, 'EDITOR');
  const { tables } = platform.store;
  const source = await requireSource(tables, actor.teamId, sourceId);
  await tables.Source.where({ id: source.id }).updateAndCount({
    name: parseName(name ?? source.name, 'name'),
    ...(settings && (await storedSettings(platform, actor, settings))),
  });
  return requireSource(tables, actor.teamId, sourceId);
}

export async function deleteSource({ store }: Platform, actor: Actor, id: string): Promise<void> {
  authorize(actor, 'EDITOR');
  await requireSource(store.tables, actor.teamId, id);
  try {
    await store.tables.Source.where({ id }).deleteAndCount();
  } catch (error) {
    if (!violates(error, 'foreignKey')) throw error;
    throw new InputError(
      'SOURCE_IN_USE',
      'A schedule pulls this source. Change or delete it first.',
      'sourceId',
    );
  }
}

export async function sourcesById({ store }: Platform, { teamId }: Actor, ids: string[]): Promise<Source[]> {
  return store.tables.Source.where({ teamId })
    .where(({ id }) => id.in(ids.filter(isId)))
    .all();
}

export function listSources(
  { store }: Platform,
  { teamId }: Actor,
  page: PageRequest,
): Promise<Page<Source>> {
  return readPage(page, (belowId, limit) =>
    store.tables.Source.where({ teamId })
      .where(({ id }) => id.lt(belowId))
      .orderBy(({ id }) => id.desc())
      .limit(limit)
      .all(),
  );
}
