import { expect, it, onTestFinished, vi } from 'vitest';
import { imbalancedCsv } from '../support/client.ts';
import { libraryComparison, storedResult, unitsOf } from '../support/comparisons.ts';
import { Sandbox } from '../support/processes.ts';
import { deploy, queueBackends, queueSettings } from '../support/servers.ts';

const ROWS = imbalancedCsv(120, 30);
const OPTIONS = { methods: ['smote', 'random-under'], folds: 5, repeats: 3 };

it.for(queueBackends())('resumes a comparison after its worker is killed, on %s', async (backend) => {
  const sandbox = new Sandbox();
  onTestFinished(() => sandbox.close());
  const deployment = await deploy(sandbox, await queueSettings(sandbox, backend));
  const { admin, startWorker, store } = deployment;
  const worker = await startWorker();
  const datasetId = await admin.dataset({}, ROWS);
  const { run } = await admin.mutate('compareStart', { datasetId, ...OPTIONS, models: [{ tree: {} }] });
  const succeeded = async () =>
    (await unitsOf(deployment, run.id)).filter(({ status }) => status === 'SUCCEEDED');
  await vi.waitUntil(async () => (await succeeded()).length >= 3, { timeout: 60_000, interval: 10 });
  await worker.stop('SIGKILL');
  const finished = await succeeded();
  expect(finished.length).toBeLessThan((await unitsOf(deployment, run.id)).length);

  // Units are removed when the comparison ends, so this lock holds its end back until they have been looked at.
  await store.transaction(async ({ Run }) => {
    await Run.where({ parentId: run.id, kind: 'plan' }).forNoKeyUpdate().first();
    await startWorker();
    const hasTuned = async () => (await succeeded()).length > 45;
    await vi.waitUntil(hasTuned, { timeout: 120_000, interval: 250 });
    expect(await succeeded()).toEqual(expect.arrayContaining(finished));
  });
  expect(await admin.until(run.id)).toMatchObject({ status: 'SUCCEEDED' });
  expect(await storedResult(deployment, run.id)).toEqual(
    await libraryComparison(sandbox, ROWS, { ...OPTIONS, models: ['tree'] }),
  );
});

it('fails only the candidates of a unit that keeps crashing', async () => {
  const sandbox = new Sandbox();
  onTestFinished(() => sandbox.close());
  const deployment = await deploy(sandbox);
  const { admin, startWorker, store } = deployment;
  const worker = await startWorker();
  const datasetId = await admin.dataset({}, ROWS);
  const { run } = await admin.mutate('compareStart', { datasetId, ...OPTIONS, models: [{ tree: {} }] });
  await vi.waitUntil(async () => (await unitsOf(deployment, run.id)).length > 0, {
    timeout: 60_000,
    interval: 10,
  });
  await worker.stop();
  const waiting = await store.tables.Run.where({ parentId: run.id, kind: 'unit', status: 'QUEUED' }).all();
  const { id, request } = waiting.find((part) => part.request.unit.candidates[0] > 0);
  const failure = { code: 'JOB_CRASHED', message: 'It crashed.', retryable: true };
  await store.tables.Run.where({ id }).updateAndCount({ status: 'FAILED', failure });
  await startWorker();

  expect(await admin.until(run.id)).toMatchObject({ status: 'SUCCEEDED' });
  const { candidates } = await storedResult(deployment, run.id);
  expect(candidates.filter(({ status }) => status !== 'complete')).toMatchObject([
    { id: request.unit.candidates[0], status: 'failed', failure: { code: 'JOB_CRASHED' } },
  ]);
});
