import { InputError, KEY_COLUMN_OPTIONS } from '@ballast/core';
import type { OutputFormat } from '@ballast/engine';
import { type Actor, authorize } from '../access/actor.ts';
import { startBalance } from '../kinds/balance.ts';
import type { Platform } from '../platform.ts';
import { requireRun } from '../runs/queries.ts';
import type { RunOf } from '../runs/run.ts';
import type { Once } from '../runs/start.ts';

export interface ApplyCall {
  runId: string;
  /** The default is the verdict's. */
  candidateId?: number;
  format?: OutputFormat;
}

/** Balances the version that was compared, by a candidate's recipe. */
export async function applyComparison(
  platform: Platform,
  actor: Actor,
  { runId, candidateId, format }: ApplyCall,
  once?: Once,
): Promise<RunOf<'balance'>> {
  authorize(actor, 'EDITOR');
  const run = await requireRun(platform, actor, runId);
  if (run.kind !== 'compare' || !run.result) {
    throw new InputError(
      'NO_VERDICT',
      'The run has no verdict. Name a comparison that has succeeded.',
      'runId',
    );
  }
  const { candidates, verdict } = run.result;
  const candidate = candidates.find(({ id }) => id === (candidateId ?? verdict.candidate));
  if (!candidate) {
    const message = `The comparison has no such candidate. Give an id from 0 to ${candidates.length - 1}.`;
    throw new InputError('NOT_FOUND', message, 'candidateId');
  }
  const { recipe } = candidate;
  const call = {
    datasetId: run.datasetId!,
    versionId: run.versionId!,
    recipe,
    format,
    ignore: KEY_COLUMN_OPTIONS.flatMap((option) => run.request.options[option] ?? []),
  };
  return startBalance(platform, actor, call, once);
}
