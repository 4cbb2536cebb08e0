import {
  type Run,
  cancelRun,
  currentMember,
  deleteRun,
  followRun,
  requireRun,
  retryRun,
} from '@ballast/services';
import type { FieldMap } from '@pothos/core';
import type { Context } from '../graphql/context.ts';
import { type Types, builder } from './builder.ts';
import { defineDeletion, defineMutation } from './mutation.ts';
import { RunType } from './runs.ts';

/** The payload of every mutation whose outcome is a run. */
export function runPayload(t: PothosSchemaTypes.ObjectFieldBuilder<Types, { outcome?: Run }>): FieldMap {
  return {
    run: t.field({
      type: RunType,
      nullable: true,
      description: 'The run.',
      resolve: ({ outcome }) => outcome,
    }),
  };
}

defineMutation('runCancel', {
  description: 'Stops a queued or running run at once. For editors.',
  input: (t) => ({ runId: t.id({ required: true, description: 'The run to cancel.' }) }),
  resolve: ({ runId }, { platform, actor }) => cancelRun(platform, actor, runId),
  payload: runPayload,
});

defineMutation('runRetry', {
  description:
    'Starts the work of a cancelled or failed run again, as a new run. A repeat returns that same run. For editors.',
  input: (t) => ({ runId: t.id({ required: true, description: 'The run to retry.' }) }),
  resolve: ({ runId }, { platform, actor }) => retryRun(platform, actor, runId),
  payload: runPayload,
});

defineDeletion(
  'runDelete',
  'runId',
  'Deletes a run that has ended, with its outputs. For editors.',
  deleteRun,
);

/** An error is passed on as the last update: thrown from here, it would cut the connection unexplained. */
async function* updatesOf(id: string, context: Context): AsyncGenerator<{ run: Run } | { error: unknown }> {
  const { platform, actor, signal, budget } = context;
  try {
    await requireRun(platform, actor, id);
    for await (const run of followRun(platform, actor, id, signal)) {
      await currentMember(platform, actor.id);
      budget.renew();
      yield { run };
    }
  } catch (error) {
    yield { error };
  }
}

builder.subscriptionField('runUpdated', (t) =>
  t.field({
    type: RunType,
    description:
      'The run as it is now, then each change of its status or progress. It ends when the run does.',
    args: { id: t.arg.id({ required: true }) },
    subscribe: (_root, { id }, context) => updatesOf(id, context),
    resolve(update) {
      if ('error' in update) throw update.error;
      return update.run;
    },
  }),
);
