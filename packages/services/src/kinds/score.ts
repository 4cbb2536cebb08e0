import { parseOptions, scoreOptionsSchema } from '@ballast/core';
import { tableOptionsSchema } from '@ballast/engine';
import type { Tables } from '@ballast/store';
import { type Actor, authorize } from '../access/actor.ts';
import { requireUpload } from '../datasets/uploads.ts';
import type { Platform } from '../platform.ts';
import type { RunOf } from '../runs/run.ts';
import { type Once, type RunDraft, startRun } from '../runs/start.ts';
import { type RunKind, oneJob } from './kind.ts';
import type { RunShapes } from './shapes.ts';

export const scoreKind: RunKind<'score'> = {
  name: 'score',
  lane: 'long',
  perform: oneJob<'score'>((tables, { teamId, request }) => requireUpload(tables, teamId, request.uploadId)),
  restart: (platform, actor, { request }, once) => startScore(platform, actor, request, once),
};

export function startScore(
  platform: Platform,
  actor: Actor,
  call: RunShapes['score']['request'],
  once?: Once,
): Promise<RunOf<'score'>> {
  authorize(actor, 'EDITOR');
  const draft = async (tables: Tables): Promise<RunDraft<'score'>> => {
    await requireUpload(tables, actor.teamId, call.uploadId);
    const table = parseOptions(tableOptionsSchema, call.table, { subject: 'the table options' });
    const options = parseOptions(scoreOptionsSchema, call.options ?? {}, { subject: 'the scoring' });
    return { request: { ...call, table, options } };
  };
  return startRun(platform, actor, { kind: scoreKind, call, once, draft });
}
