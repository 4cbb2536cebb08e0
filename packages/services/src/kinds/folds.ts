import { type ExportOptions, checkFoldExport } from '@ballast/core';
import type { OutputFormat } from '@ballast/engine';
import type { Tables } from '@ballast/store';
import { type Actor, authorize } from '../access/actor.ts';
import { refuseDerived } from '../datasets/derived.ts';
import { type VersionChoice, requireVersion } from '../datasets/versions.ts';
import type { Platform } from '../platform.ts';
import type { RunOf } from '../runs/run.ts';
import { type Once, type RunDraft, startRun } from '../runs/start.ts';
import { type RunKind, oneJob, versionSource } from './kind.ts';

export const foldsKind: RunKind<'folds'> = {
  name: 'folds',
  lane: 'long',
  perform: oneJob<'folds'>(versionSource),
  restart: (platform, actor, { request, datasetId, versionId }, once) =>
    startFolds(platform, actor, { ...request, datasetId: datasetId!, versionId: versionId! }, once),
  outputOptions: ({ result }, name) =>
    result?.folds.flatMap(({ train, test }) => [train, test]).find(({ output }) => output === name)
      ?.readOptions,
};

export function startFolds(
  platform: Platform,
  actor: Actor,
  call: VersionChoice & { options: ExportOptions; format?: OutputFormat },
  once?: Once,
): Promise<RunOf<'folds'>> {
  authorize(actor, 'EDITOR');
  const draft = async (tables: Tables): Promise<RunDraft<'folds'>> => {
    const { id, datasetId, profile } = await requireVersion(tables, actor, call);
    await refuseDerived(
      tables,
      datasetId,
      "Its test rows would be resampled ones: export its source's folds.",
    );
    const { options } = checkFoldExport(profile.classes, call.options);
    return { request: { options, format: call.format ?? 'csv' }, datasetId, versionId: id };
  };
  return startRun(platform, actor, { kind: foldsKind, call, once, draft });
}
