import { parseOptions } from '@ballast/core';
import { type FilePreview, readOptionsSchema } from '@ballast/engine';
import { type Actor, authorize } from '../access/actor.ts';
import { requireUpload } from '../datasets/uploads.ts';
import type { Platform } from '../platform.ts';
import { resultOf } from '../runs/queries.ts';
import { startRun } from '../runs/start.ts';
import { type RunKind, oneJob } from './kind.ts';

const PATIENCE_MILLISECONDS = 120_000;

export const previewKind: RunKind<'preview'> = {
  name: 'preview',
  lane: 'short',
  perform: oneJob<'preview'>((tables, { teamId, request }) =>
    requireUpload(tables, teamId, request.uploadId),
  ),
};

export async function previewUpload(
  platform: Platform,
  actor: Actor,
  call: { uploadId: string; options: object },
  signal: AbortSignal,
): Promise<FilePreview> {
  authorize(actor, 'EDITOR');
  const options = parseOptions(readOptionsSchema, call.options, { subject: "the preview's options" });
  const run = await startRun(platform, actor, {
    kind: previewKind,
    call,
    async draft(tables) {
      const upload = await requireUpload(tables, actor.teamId, call.uploadId);
      return { request: { uploadId: upload.id, options } };
    },
  });
  return resultOf(
    platform,
    actor,
    run,
    AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MILLISECONDS)]),
  );
}
