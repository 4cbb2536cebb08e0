import { InputError, parseOptions, quote } from '@ballast/core';
import { tableOptionsSchema } from '@ballast/engine';
import { type Tables, toJson, violates } from '@ballast/store';
import { type Actor, authorize } from '../access/actor.ts';
import { requireUpload } from '../datasets/uploads.ts';
import { requireVersion } from '../datasets/versions.ts';
import { parseName } from '../inputs.ts';
import type { Platform } from '../platform.ts';
import type { RunOf } from '../runs/run.ts';
import { type Once, type RunDraft, startRun } from '../runs/start.ts';
import { type RunKind, versionSource } from './kind.ts';
import type { RunShapes } from './shapes.ts';

const OPTIONS = { subject: "the dataset's options" };

export const importKind: RunKind<'import'> = {
  name: 'import',
  lane: 'long',
  source: versionSource,

  async settle({ Dataset, DatasetVersion, Run }, { id, datasetId, versionId, request, result, finishedAt }) {
    const version = DatasetVersion.where({ id: versionId! });
    if (result) {
      await version.updateAndCount({ profile: toJson(result), importedAt: finishedAt });
    } else if (request.name === undefined) {
      await version.deleteAndCount();
    } else {
      // A first import that fails frees the name. The run stays, to say why.
      await Run.where({ id }).updateAndCount({ datasetId: null });
      await Dataset.where({ id: datasetId! }).deleteAndCount();
    }
  },

  restart(platform, actor, { datasetId, request: { name, ...file } }, once) {
    return name === undefined
      ? addVersion(platform, actor, { ...file, datasetId: datasetId! }, once)
      : registerDataset(platform, actor, { ...file, name }, once);
  },
};

async function draftImport(
  tables: Tables,
  { teamId }: Actor,
  datasetId: string,
  request: RunShapes['import']['request'],
): Promise<RunDraft<'import'>> {
  const { hash, bytes, filename } = await requireUpload(tables, teamId, request.uploadId);
  const last = await tables.DatasetVersion.where({ datasetId })
    .orderBy(({ number }) => number.desc())
    .select('number')
    .first();
  const version = await tables.DatasetVersion.create({
    teamId,
    datasetId,
    number: (last?.number ?? 0) + 1,
    hash,
    bytes,
    filename,
    options: toJson(request.options),
  });
  return { request, datasetId, versionId: version.id };
}

export async function registerDataset(
  platform: Platform,
  actor: Actor,
  call: { name: string; uploadId: string; options: object },
  once?: Once,
): Promise<RunOf<'import'>> {
  authorize(actor, 'EDITOR');
  const name = parseName(call.name, 'name');
  const options = parseOptions(tableOptionsSchema, call.options, OPTIONS);
  const draft = async (tables: Tables): Promise<RunDraft<'import'>> => {
    const dataset = await tables.Dataset.create({ teamId: actor.teamId, name, ownerId: actor.userId });
    return draftImport(tables, actor, dataset.id, { uploadId: call.uploadId, options, name });
  };
  try {
    return await startRun(platform, actor, { kind: importKind, call, once, draft });
  } catch (error) {
    if (!violates(error, 'unique', 'name')) throw error;
    throw new InputError(
      'NAME_TAKEN',
      `Your team already has a dataset named ${quote(name)}. Choose another name, or add a version to that one.`,
      'name',
    );
  }
}

/** Options are the latest version's, apart from those in `options`. A null there resets one. */
export function addVersion(
  platform: Platform,
  actor: Actor,
  call: { datasetId: string; uploadId: string; options: object },
  once?: Once,
): Promise<RunOf<'import'>> {
  authorize(actor, 'EDITOR');
  const draft = async (tables: Tables): Promise<RunDraft<'import'>> => {
    const latest = await requireVersion(tables, actor, { datasetId: call.datasetId });
    // Versions that arrive together take their numbers in turn.
    await tables.Dataset.where({ id: latest.datasetId }).forNoKeyUpdate().first();
    const options = parseOptions(tableOptionsSchema, { ...latest.options, ...call.options }, OPTIONS);
    return draftImport(tables, actor, latest.datasetId, { uploadId: call.uploadId, options });
  };
  return startRun(platform, actor, { kind: importKind, call, once, draft });
}
