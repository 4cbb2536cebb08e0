import type { Tables } from '@ballast/store';
import { type Actor, authorize } from '../access/actor.ts';
import type { Platform } from '../platform.ts';
import type { RunOf } from '../runs/run.ts';
import { type Once, type RunDraft, startRun } from '../runs/start.ts';
import { pullSource } from '../sources/pull.ts';
import { requireSource } from '../sources/sources.ts';
import type { RunKind } from './kind.ts';

/** It only moves bytes, so it needs no job's process, and credentials never reach one. */
export const pullKind: RunKind<'pull'> = {
  name: 'pull',
  lane: 'long',
  async perform({ platform, signal }, { teamId, request }) {
    const source = await requireSource(platform.store.tables, teamId, request.sourceId);
    const { id, hash, bytes, filename } = await pullSource(platform, source, signal);
    return { result: { uploadId: id, hash, bytes, filename }, outputs: [] };
  },
  restart: (platform, actor, { request, datasetId }, once) =>
    startPull(platform, actor, { ...request, datasetId }, once),
};

/** `datasetId` is that of the schedule that pulls, if one does. */
export function startPull(
  platform: Platform,
  actor: Actor,
  call: { sourceId: string; datasetId?: string | null },
  once?: Once,
): Promise<RunOf<'pull'>> {
  authorize(actor, 'EDITOR');
  const draft = async (tables: Tables): Promise<RunDraft<'pull'>> => {
    const source = await requireSource(tables, actor.teamId, call.sourceId);
    return { request: { sourceId: source.id }, datasetId: call.datasetId ?? null };
  };
  return startRun(platform, actor, { kind: pullKind, call, once, draft });
}
