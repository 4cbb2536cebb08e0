import type { AuditReport } from '@ballast/core';
import { expect, it } from 'vitest';
import { auditsOfVersions } from '../audits/audit.ts';
import { cancelRun, retryRun } from '../runs/control.ts';
import { executeRun } from '../runs/execute.ts';
import type { Compute } from '../runs/job.ts';
import { computeHere } from '../testing/compute.ts';
import { testPlatform } from '../testing/platform.ts';
import { createWebhook, listDeliveries } from '../webhooks/webhooks.ts';
import { startAudit } from './audit.ts';
import { addVersion } from './import.ts';

const { platform, admin, upload, register } = await testPlatform();

const execute = (id: string, compute = computeHere) =>
  executeRun(platform, id, compute, new AbortController().signal);

async function imported(name: string) {
  const { id, datasetId, versionId } = await register(name);
  await execute(id);
  const next = async (options = {}) =>
    addVersion(platform, admin, { datasetId: datasetId!, uploadId: (await upload(name)).id, options });
  return { datasetId: datasetId!, versionId: versionId!, next };
}

it('retries an import with the options that it had, and not those that it had reset', async () => {
  const { next } = await imported('reset');
  await execute((await next({ oneVsRest: 'yes' })).id);
  const reset = await next({ oneVsRest: null });
  await cancelRun(platform, admin, reset.id);
  const retry = await retryRun(platform, admin, reset.id);
  expect(retry.request).toEqual(reset.request);
  expect(await retryRun(platform, admin, reset.id)).toMatchObject({ id: retry.id });
});

it('measures drift against a version that passed, and not one whose audit is still under way', async () => {
  const { versionId, next } = await imported('overlapping');
  const [second, third] = [await next(), await next()];
  await execute(second.id, async (job, control) => {
    if (job.kind === 'audit') await execute(third.id);
    return computeHere(job, control);
  });
  expect(await auditsOfVersions(platform, admin, [third.versionId!])).toMatchObject([
    { baselineId: versionId },
  ]);
});

it('alerts again about a version that has passed an audit in between', async () => {
  const { datasetId } = await imported('relapsing');
  platform.allowed.hosts = ['127.0.0.1'];
  const { webhook } = await createWebhook(platform, admin, {
    name: 'never sent, as no worker runs',
    url: 'http://127.0.0.1',
    events: ['POLICY_FAILED'],
    datasetId,
  });
  const leaking: Compute = async (job, control) => {
    const { result } = await computeHere(job, control);
    const findings = [{ id: 'LABEL_LEAK:x', code: 'LABEL_LEAK', severity: 'error', message: 'It leaks.' }];
    return { result: { ...result, findings } as AuditReport, outputs: [] };
  };
  for (const compute of [leaking, leaking, computeHere, leaking])
    await execute((await startAudit(platform, admin, { datasetId })).id, compute);
  expect((await listDeliveries(platform, admin, webhook.id, { first: 10 })).items).toHaveLength(2);
});
