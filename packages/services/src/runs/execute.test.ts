import { expect, it } from 'vitest';
import { deleteDataset } from '../datasets/datasets.ts';
import { testPlatform } from '../testing/platform.ts';
import { cancelRun, retryRun } from './control.ts';
import { executeRun } from './execute.ts';
import { type Compute, type JobControl, JobCrash, type JobOutcome } from './job.ts';
import { followRun, getRun } from './queries.ts';

const { platform, admin, register } = await testPlatform();

const never = new AbortController().signal;
const execute = (id: string, compute: Compute) => executeRun(platform, id, compute, never);
/** It serves for both jobs of an import: reading the file, and auditing it. */
function outcomeOf(rows: number) {
  const result = { rows, columns: [], classes: [], findings: [], grade: 'balanced', drift: null };
  return { result, outputs: [] } as unknown as JobOutcome;
}

/** An attempt whose job takes no notice of being aborted, and ends when the test says. */
async function beginAttempt(id: string) {
  const [begun, job] = [Promise.withResolvers<JobControl>(), Promise.withResolvers<JobOutcome>()];
  const attempt = execute(id, (_job, control) => {
    begun.resolve(control);
    return job.promise;
  });
  async function finish(rows: number) {
    job.resolve(outcomeOf(rows));
    await attempt;
  }
  return { ...(await begun.promise), finish };
}

it('fails a run after three crashes, in a way that can be retried', async () => {
  const { id } = await register('crashing');
  const crash = () => execute(id, () => Promise.reject(new JobCrash('It ended.')));
  expect([await crash(), await crash(), await crash()]).toEqual(['again', 'again', 'done']);
  expect(await getRun(platform, admin, id)).toMatchObject({
    status: 'FAILED',
    failure: { code: 'JOB_CRASHED' },
  });
  expect(await retryRun(platform, admin, id)).toMatchObject({
    status: 'QUEUED',
    request: { name: 'crashing' },
  });
});

it('keeps the details of its own faults from users', async () => {
  const { id } = await register('faulty');
  while ((await execute(id, () => Promise.reject(new Error('at /private/path')))) === 'again');
  const { failure } = (await getRun(platform, admin, id))!;
  expect(failure).toMatchObject({ code: 'INTERNAL_ERROR', message: expect.not.stringContaining('private') });
});

it('ignores the result of an attempt that another worker has taken over', async () => {
  const { id } = await register('taken over');
  const first = await beginAttempt(id);
  const second = await beginAttempt(id);
  await expect.poll(() => first.signal.aborted).toBe(true);
  await first.finish(1);
  await second.finish(2);
  expect(await getRun(platform, admin, id)).toMatchObject({ result: { rows: 2 }, engineVersion: '1.2.3' });
});

it('ignores a result that comes after a cancel', async () => {
  const { id } = await register('cancelled');
  const attempt = await beginAttempt(id);
  await cancelRun(platform, admin, id);
  await attempt.finish(1);
  expect(await getRun(platform, admin, id)).toMatchObject({ status: 'CANCELLED', result: null });
});

it('reports progress to a follower, and stops the job when its dataset is deleted', async () => {
  const { id, datasetId } = await register('deleted');
  const attempt = await beginAttempt(id);
  const updates = followRun(platform, admin, id, never);
  expect((await updates.next()).value).toMatchObject({ status: 'RUNNING', progress: null });
  attempt.onProgress(0.4);
  // Reading the file is a quarter of an import.
  expect((await updates.next()).value).toMatchObject({ progress: { share: 0.1 } });
  await deleteDataset(platform, admin, datasetId!);
  await expect(updates.next()).rejects.toThrow(/deleted/);
  await expect.poll(() => attempt.signal.aborted).toBe(true);
  await attempt.finish(1);
});
