import { InputError } from '@ballast/core';
import { type Actor, authorize } from '../access/actor.ts';
import { kindOf } from '../kinds/list.ts';
import type { Platform } from '../platform.ts';
import { unpinnedRuns } from '../retention.ts';
import { requireRun } from './queries.ts';
import { type Run, isActive } from './run.ts';
import { cancel } from './transitions.ts';

function wrongStatus(code: string, { status }: Run, rule: string): InputError {
  return new InputError(code, `The run's status is ${status}. ${rule}`, 'runId');
}

/** Cancelling a cancelled run is no error. */
export async function cancelRun(platform: Platform, actor: Actor, id: string): Promise<Run> {
  authorize(actor, 'EDITOR');
  await cancel(platform, (await requireRun(platform, actor, id)).id);
  const run = await requireRun(platform, actor, id);
  if (run.status === 'CANCELLED') return run;
  throw wrongStatus('RUN_ENDED', run, 'Only a queued or running run can be cancelled.');
}

/** An ended run never changes, so a retry is a new run. Each run has at most one. */
export async function retryRun(platform: Platform, actor: Actor, id: string): Promise<Run> {
  authorize(actor, 'EDITOR');
  const run = await requireRun(platform, actor, id);
  if (run.failure?.retryable === false) {
    throw new InputError(
      'NOT_RETRYABLE',
      'The run failed on its input, and would fail again. Mend what its failure names, and start a new run.',
      'runId',
    );
  }
  const { restart } = kindOf(run);
  if (!restart || isActive(run) || run.status === 'SUCCEEDED') {
    throw wrongStatus('NOT_RETRYABLE', run, 'Only a failed or cancelled run can be retried.');
  }
  return (await restart(platform, actor, run, { retryOf: run.id })) as Run;
}

export async function deleteRun(platform: Platform, actor: Actor, id: string): Promise<void> {
  authorize(actor, 'EDITOR');
  const run = await requireRun(platform, actor, id);
  if (isActive(run)) throw wrongStatus('RUN_ACTIVE', run, 'Cancel it before you delete it.');
  if (await platform.store.transaction((tables) => unpinnedRuns(tables).where({ id }).deleteAndCount()))
    return;
  throw new InputError(
    'RUN_PINNED',
    "The run is a schedule's latest good one, part of a firing under way, or a derived dataset's source. Delete that first.",
    'runId',
  );
}
