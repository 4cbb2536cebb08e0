import { parseOptions } from '@ballast/core';
import { type FileInspection, tableOptionsSchema } from '@ballast/engine';
import { type Tables, toJson } from '@ballast/store';
import { type Actor, authorize } from '../access/actor.ts';
import { auditVersion } from '../audits/perform.ts';
import { refuseTakenName } from '../datasets/datasets.ts';
import { refuseDerived, refuseOwnOutput } from '../datasets/derived.ts';
import { requireUpload } from '../datasets/uploads.ts';
import { type VersionChoice, requireVersion } from '../datasets/versions.ts';
import { parseName } from '../inputs.ts';
import type { Platform } from '../platform.ts';
import type { RunOf } from '../runs/run.ts';
import { type Once, type RunDraft, startRun } from '../runs/start.ts';
import { startAudit } from './audit.ts';
import { type RunKind, versionSource } from './kind.ts';
import type { RunShapes } from './shapes.ts';

const OPTIONS = { subject: "the dataset's options" };
const READING_SHARE = 0.25;

export const importKind: RunKind<'import'> = {
  name: 'import',
  lane: 'long',

  /** The version can be used as soon as the file has been read, and the run ends when it has been audited. */
  async perform(attempt, run) {
    const { tables } = attempt.platform.store;
    const choice = { datasetId: run.datasetId!, versionId: run.versionId! };
    if (await tables.DatasetVersion.select('id').first({ id: choice.versionId, importedAt: null })) {
      attempt.stage(0, READING_SHARE);
      const { result } = await attempt.compute('import', run.request, await versionSource(tables, run));
      await attempt.save((inside) => publish(inside, choice, result));
    }
    const version = await requireVersion(tables, run, choice);
    attempt.stage(READING_SHARE, 1);
    if (!(await tables.Audit.select('versionId').first({ versionId: version.id })))
      await auditVersion(attempt, version);
    return { result: version.profile, outputs: [] };
  },

  async settle({ Dataset, DatasetVersion, Run }, { id, datasetId, versionId, request }) {
    const wasUnread = await DatasetVersion.where({ id: versionId!, importedAt: null }).deleteAndCount();
    if (!wasUnread || request.name === undefined) return;
    // A first import that fails frees the name. The run stays, to say why.
    await Run.where({ id }).updateAndCount({ datasetId: null });
    await Dataset.where({ id: datasetId! }).deleteAndCount();
  },

  restart(platform, actor, { datasetId, versionId, request: { name, ...file } }, once) {
    // The run still has its version if only the audit was left to do.
    if (versionId) return startAudit(platform, actor, { datasetId: datasetId!, versionId }, once);
    return name === undefined
      ? addVersion(platform, actor, { ...file, datasetId: datasetId!, inherits: false }, once)
      : registerDataset(platform, actor, { ...file, name }, once);
  },
};

async function publish(
  { Dataset, DatasetVersion, Schedule }: Tables,
  { datasetId, versionId }: Required<VersionChoice>,
  profile: FileInspection,
): Promise<void> {
  await DatasetVersion.where({ id: versionId }).updateAndCount({
    profile: toJson(profile),
    importedAt: new Date(),
  });
  await Dataset.where({ id: datasetId })
    .where(({ auditedVersionId }) => auditedVersionId.lt(versionId))
    .updateAndCount({ status: 'UNAUDITED' });
  await Schedule.where({ datasetId, cron: null, isPaused: false }).updateAndCount({ pending: 'NEW_VERSION' });
}

async function draftImport(
  tables: Tables,
  { teamId }: Actor,
  datasetId: string,
  request: RunShapes['import']['request'],
): Promise<RunDraft<'import'>> {
  const { hash, bytes, filename } = await requireUpload(tables, teamId, request.uploadId);
  await refuseOwnOutput(tables, teamId, datasetId, hash);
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
  call: { name: string; uploadId: string; options: object; derivedFromId?: string },
  once?: Once,
): Promise<RunOf<'import'>> {
  authorize(actor, 'EDITOR');
  const name = parseName(call.name, 'name');
  const options = parseOptions(tableOptionsSchema, call.options, OPTIONS);
  const draft = async (tables: Tables): Promise<RunDraft<'import'>> => {
    const { uploadId, derivedFromId } = call;
    const origin = derivedFromId === undefined ? {} : { isDerived: true, derivedFromId };
    const dataset = await tables.Dataset.create({
      teamId: actor.teamId,
      name,
      ownerId: actor.userId,
      ...origin,
    });
    return draftImport(tables, actor, dataset.id, { uploadId, options, name, derivedFromId });
  };
  return startRun(platform, actor, { kind: importKind, call, once, draft }).catch(refuseTakenName(name));
}

/**
 * Options are the latest version's, apart from those in `options`. A null there resets one.
 * A retry inherits none, since it has them all, and one that it lacks was reset.
 */
export function addVersion(
  platform: Platform,
  actor: Actor,
  call: { datasetId: string; uploadId: string; options: object; inherits?: false },
  once?: Once,
): Promise<RunOf<'import'>> {
  authorize(actor, 'EDITOR');
  const draft = async (tables: Tables): Promise<RunDraft<'import'>> => {
    const latest = await requireVersion(tables, actor, { datasetId: call.datasetId });
    await refuseDerived(
      tables,
      latest.datasetId,
      'It takes no versions: derive another from the new output.',
    );
    // Versions that arrive together take their numbers in turn.
    await tables.Dataset.where({ id: latest.datasetId }).forNoKeyUpdate().first();
    const inherited = call.inherits === false ? {} : latest.options;
    const options = parseOptions(tableOptionsSchema, { ...inherited, ...call.options }, OPTIONS);
    return draftImport(tables, actor, latest.datasetId, { uploadId: call.uploadId, options });
  };
  return startRun(platform, actor, { kind: importKind, call, once, draft });
}
