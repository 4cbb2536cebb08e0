import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { type Answer, type Client, codesOf } from '../support/client.ts';
import { Sandbox, type TestProcess, canInspectProcesses, isRunning } from '../support/processes.ts';
import { type Deployment, deploy, queueBackends, queueSettings } from '../support/servers.ts';

const isUnderWay = ({ status }: Answer) => status === 'RUNNING';

describe.for(queueBackends())('with the queue on %s', (backend) => {
  let sandbox: Sandbox;
  let deployment: Deployment;
  let admin: Client;
  let datasetId: string;
  let undisturbed: Answer;

  beforeAll(async () => {
    sandbox = new Sandbox();
    deployment = await deploy(sandbox, await queueSettings(sandbox, backend));
    admin = deployment.admin;
    const worker = await deployment.startWorker();
    datasetId = await admin.dataset();
    undisturbed = await admin.balance(datasetId);
    await worker.stop();
  });
  afterAll(() => sandbox.close());

  async function finish(id: string) {
    const worker = await deployment.startWorker();
    return admin.until(id).finally(() => worker.stop());
  }

  it('starts one run for calls with the same idempotency key, even at the same moment', async () => {
    const call = { idempotencyKey: 'nightly', seed: 3 };
    const answers = await Promise.all([1, 2, 3, 4].map(() => admin.startBalance(datasetId, call)));
    expect(new Set(answers.map(({ run }) => run.id)).size).toBe(1);
    expect(codesOf(await admin.startBalance(datasetId, { ...call, seed: 4 }))).toEqual([
      'IDEMPOTENCY_KEY_REUSED',
    ]);
    await admin.mutate('runCancel', { runId: answers[0].run.id });
  });

  it('frees the name of a cancelled first import, and takes it again on a retry', async () => {
    const { dataset, run } = await admin.register({ name: 'second thoughts' });
    expect(codesOf(await admin.startBalance(dataset.id))).toEqual(['DATASET_NOT_READY']);
    expect(codesOf(await admin.mutate('runDelete', { runId: run.id }, 'deletedId'))).toEqual(['RUN_ACTIVE']);
    await admin.mutate('runCancel', { runId: run.id });
    const named = '{ datasets(name: "second thoughts") { nodes { latestVersion { rows } } } }';
    expect((await admin.data(named)).datasets.nodes).toEqual([]);

    const retry = await admin.mutate('runRetry', { runId: run.id });
    await finish(retry.run.id);
    expect((await admin.data(named)).datasets.nodes).toEqual([{ latestVersion: { rows: 50 } }]);
    expect(await admin.until(run.id)).toMatchObject({ status: 'CANCELLED', attempts: 0 });
  });

  it('sweeps up a run that was saved but never enqueued', async () => {
    const { Run } = deployment.store.tables;
    const { id: _id, ...saved } = (await Run.first({ id: undisturbed.id }))!;
    const stranded = await Run.create({ ...saved, status: 'QUEUED', result: null, finishedAt: null });
    expect(await finish(stranded.id)).toMatchObject({ status: 'SUCCEEDED', outputs: undisturbed.outputs });
  });

  describe.runIf(canInspectProcesses())('while a job is computing', () => {
    let worker: TestProcess;
    let jobPid: number;
    let runId: string;

    beforeEach(async () => {
      worker = await deployment.startWorker();
      [jobPid] = worker.freezeChildren();
      runId = (await admin.startBalance(datasetId)).run.id;
      await admin.until(runId, isUnderWay);
      // A spare is started once the job has been handed to the frozen child.
      await vi.waitUntil(() => worker.childPids().length === 2, { timeout: 20_000 });
    });
    afterEach(() => worker.stop());

    it('kills it on cancel, and a retry gives the bytes of an undisturbed run', async () => {
      expect((await admin.mutate('runCancel', { runId })).run.status).toBe('CANCELLED');
      await expect.poll(() => isRunning(jobPid), { timeout: 20_000 }).toBe(false);

      const { run } = await admin.mutate('runRetry', { runId });
      expect((await admin.mutate('runRetry', { runId })).run.id).toBe(run.id);
      expect(await admin.until(run.id)).toMatchObject({ status: 'SUCCEEDED', outputs: undisturbed.outputs });
      expect(await admin.until(runId)).toMatchObject({ status: 'CANCELLED', outputs: [] });
      expect(codesOf(await admin.mutate('runCancel', { runId: run.id }))).toEqual(['RUN_ENDED']);
      expect(codesOf(await admin.mutate('runRetry', { runId: run.id }))).toEqual(['NOT_RETRYABLE']);
    });

    it('tries again after its process is killed, and tells a subscriber', async () => {
      const updates = admin.updates(runId);
      expect((await updates.next()).value.data.runUpdated).toMatchObject({ status: 'RUNNING', attempts: 1 });
      process.kill(jobPid, 'SIGKILL');
      const later = await Array.fromAsync(updates);
      expect(later.at(-1).data.runUpdated).toMatchObject({
        status: 'SUCCEEDED',
        progress: 1,
        attempts: 2,
        outputs: undisturbed.outputs,
      });
    });

    it('hands it to the next worker when its own is stopped', async () => {
      expect(await worker.stop('SIGTERM')).toBe(0);
      expect(await admin.until(runId, () => true)).toMatchObject({ status: 'QUEUED' });
      expect(await finish(runId)).toMatchObject({ status: 'SUCCEEDED', outputs: undisturbed.outputs });
    });
  });
});
