import { DelayedError, type Job, type JobsOptions, WaitingChildrenError } from 'bullmq';

/** Jobs without a priority go first, so one run's many parts never hold up an import. */
const PART_PRIORITY = 1;
const RECHECK_MILLISECONDS = 200;

/** However a child's job ends, its parent's is woken, and learns from the records what is still to do. */
export function childOptions(parent: Job): JobsOptions {
  return {
    parent: { id: parent.id!, queue: parent.queueQualifiedName },
    removeDependencyOnFailure: true,
    priority: PART_PRIORITY,
  };
}

/** Frees the job's place in its worker. It is delivered again once its children have ended. */
export async function awaitChildren(parent: Job, token: string): Promise<never> {
  if (await parent.moveToWaitingChildren(token)) throw new WaitingChildrenError();
  await parent.moveToDelayed(Date.now() + RECHECK_MILLISECONDS, token);
  throw new DelayedError();
}
