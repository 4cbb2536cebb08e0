import { OUTPUT_FORMATS } from '@ballast/engine';
import type { Actor } from '../access/actor.ts';
import { notFound } from '../inputs.ts';
import type { Platform } from '../platform.ts';
import { resultOf } from '../runs/queries.ts';
import { ACTIVE_STATUSES, type Run, type RunOf, type RunOutput, asRun } from '../runs/run.ts';
import { fingerprintOf, startRun } from '../runs/start.ts';
import { type RunKind, oneJob } from './kind.ts';
import type { RunShapes } from './shapes.ts';

export function formatNamed(name: string): (typeof OUTPUT_FORMATS)[number] {
  return OUTPUT_FORMATS.find((format) => format.name === name)!;
}

export const convertKind: RunKind<'convert'> = {
  name: 'convert',
  lane: 'short',
  perform: oneJob<'convert'>(async ({ RunOutput }, { parentId, request }) => {
    const original = await RunOutput.first({ runId: parentId!, name: request.output });
    if (!original) throw notFound('output', 'runId');
    return { hash: original.hash, filename: original.name + formatNamed(original.format).extension };
  }),
};

/** A run's output in another format. A conversion that exists, or is under way, is used again. */
export async function convertOutput(
  platform: Platform,
  actor: Actor,
  parent: Run,
  request: RunShapes['convert']['request'],
  signal: AbortSignal,
): Promise<RunOutput | null> {
  const { tables } = platform.store;
  const earlier = await tables.Run.where({
    parentId: parent.id,
    fingerprint: fingerprintOf('convert', request),
  })
    .where(({ status }) => status.in([...ACTIVE_STATUSES, 'SUCCEEDED']))
    .first();
  const draft = async () => ({ request, parentId: parent.id, datasetId: parent.datasetId });
  const conversion = earlier
    ? (asRun(earlier) as RunOf<'convert'>)
    : await startRun(platform, actor, { kind: convertKind, call: request, draft });
  await resultOf(platform, actor, conversion, signal);
  return tables.RunOutput.first({ runId: conversion.id, name: request.output });
}
