import type { Tables } from '@ballast/store';
import { type Actor, authorize } from '../access/actor.ts';
import { auditVersion } from '../audits/perform.ts';
import { requireUpload } from '../datasets/uploads.ts';
import { type VersionChoice, requireVersion } from '../datasets/versions.ts';
import type { Platform } from '../platform.ts';
import type { RunOf } from '../runs/run.ts';
import { type Once, type RunDraft, startRun } from '../runs/start.ts';
import type { RunKind } from './kind.ts';

/** An import audits its version. This is for auditing one again. */
export const auditKind: RunKind<'audit'> = {
  name: 'audit',
  lane: 'long',
  async perform(attempt, run) {
    const { tables } = attempt.platform.store;
    const { testUploadId } = run.request;
    const version = await requireVersion(tables, run, {
      datasetId: run.datasetId!,
      versionId: run.versionId!,
    });
    const test =
      testUploadId === undefined ? undefined : await requireUpload(tables, run.teamId, testUploadId);
    await auditVersion(attempt, version, test);
    return { result: {}, outputs: [] };
  },
  restart: (platform, actor, { request, datasetId, versionId }, once) =>
    startAudit(platform, actor, { ...request, datasetId: datasetId!, versionId: versionId! }, once),
};

export function startAudit(
  platform: Platform,
  actor: Actor,
  call: VersionChoice & { testUploadId?: string },
  once?: Once,
): Promise<RunOf<'audit'>> {
  authorize(actor, 'EDITOR');
  const draft = async (tables: Tables): Promise<RunDraft<'audit'>> => {
    const { testUploadId } = call;
    const { id, datasetId } = await requireVersion(tables, actor, call);
    if (testUploadId !== undefined) await requireUpload(tables, actor.teamId, testUploadId);
    return { request: { testUploadId }, datasetId, versionId: id };
  };
  return startRun(platform, actor, { kind: auditKind, call, once, draft });
}
