import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import { deriveDataset } from '../datasets/derive.ts';
import { startBalance } from '../kinds/balance.ts';
import { setRetention } from '../retention.ts';
import { cancelRun, retryRun } from '../runs/control.ts';
import { executeRun } from '../runs/execute.ts';
import { getRun, listRuns, outputsOfRuns } from '../runs/queries.ts';
import { droppedOutputsOf } from '../runs/run.ts';
import { computeHere } from '../testing/compute.ts';
import { testPlatform } from '../testing/platform.ts';
import { collectGarbage } from '../upkeep.ts';
import { deliver } from '../webhooks/deliver.ts';
import { createWebhook, listDeliveries } from '../webhooks/webhooks.ts';
import { listFirings } from './queries.ts';
import { type ScheduleSettings, createSchedule, runScheduleNow, updateSchedule } from './schedules.ts';
import { tendSchedule } from './tend.ts';
import { nextTime, restoreTimers } from './timing.ts';

const { platform, admin, register } = await testPlatform();

const PAGE = { first: 100 };
const recipe = { steps: [{ method: 'smote' }] };
const never = new AbortController().signal;
const inDays = (days: number) => new Date(Date.now() + days * 24 * 3600_000);
const execute = (id: string, compute = computeHere) => executeRun(platform, id, compute, never);
const statusesOf = async (id: string) =>
  (await listFirings(platform, admin, id, PAGE)).items.map(({ status }) => status);
const balancesOf = async (datasetId: string) =>
  (await listRuns(platform, admin, { datasetId, kind: 'balance' }, PAGE)).items;

async function scheduled(name: string, settings: ScheduleSettings = {}) {
  const run = await register(name);
  await execute(run.id);
  const action = { kind: 'balance', settings: { recipe } } as const;
  return createSchedule(platform, admin, {
    datasetId: run.datasetId!,
    name,
    cron: '0 * * * *',
    action,
    ...settings,
  });
}

it('fires once for a week of downtime, however many workers look, and never beside itself', async () => {
  const { id, datasetId } = await scheduled('late');
  const tendTogether = (now: Date) => Promise.all([1, 2, 3, 4].map(() => tendSchedule(platform, id, now)));
  await tendTogether(inDays(7));
  await tendTogether(inDays(8));
  expect(await statusesOf(id)).toEqual(['RUNNING']);
  await expect(runScheduleNow(platform, admin, id)).rejects.toMatchObject({ code: 'SCHEDULE_BUSY' });
  const balances = await balancesOf(datasetId);
  expect(balances).toHaveLength(1);
  await execute(balances[0].id);
  for (let round = 0; round < 3; round++) await tendTogether(inDays(7));
  expect(await statusesOf(id)).toEqual(['UNCHANGED', 'SUCCEEDED']);
});

it('does not fire while paused, and gets back a timer that the queue lost', async () => {
  const { id } = await scheduled('paused', { paused: true });
  const timer = async () =>
    (await platform.queue.errands.timers()).find(({ scheduleId }) => scheduleId === id);
  await tendSchedule(platform, id, inDays(1));
  expect([await statusesOf(id), await timer()]).toEqual([[], undefined]);
  await updateSchedule(platform, admin, { scheduleId: id, paused: false, timeZone: 'Europe/Paris' });
  await platform.queue.errands.removeTimer(id);
  await restoreTimers(platform);
  expect(await timer()).toEqual({ scheduleId: id, cron: '0 * * * *', timeZone: 'Europe/Paris' });
  for (const wrong of [
    { cron: '* * *' },
    { cron: '0 0 30 2 *' },
    { cron: 'H * * * *' },
    { timeZone: 'Mars/Base' },
  ]) {
    await expect(updateSchedule(platform, admin, { scheduleId: id, ...wrong })).rejects.toMatchObject({
      field: Object.keys(wrong)[0],
    });
  }
});

it('ends a firing whose action holds a NUL', async () => {
  const holdout = { share: 0.2, group: 'a\0b' };
  const action = { kind: 'balance', settings: { recipe: { ...recipe, holdout } } } as const;
  const { id, datasetId } = await scheduled('nul', { action });
  await tendSchedule(platform, id, inDays(1));
  await execute((await balancesOf(datasetId))[0].id);
  await tendSchedule(platform, id);
  expect(await statusesOf(id)).toEqual(['FAILED']);
});

it('keeps local time when the clocks change', () => {
  const timing = { cron: '0 6 * * *', timeZone: 'Europe/Paris', isPaused: false };
  expect(nextTime(timing, new Date('2026-03-28T05:00Z'))).toEqual(new Date('2026-03-29T04:00Z'));
});

it('has a version in use before its audit ends, and keeps it if the audit is cancelled', async () => {
  const { id, datasetId } = await register('early');
  await execute(id, async (job, control) => {
    if (job.kind === 'audit') {
      await startBalance(platform, admin, { datasetId: datasetId!, recipe });
      await cancelRun(platform, admin, id);
    }
    return computeHere(job, control);
  });
  expect(await balancesOf(datasetId!)).toHaveLength(1);
  const statusOf = async () => (await platform.store.tables.Dataset.first({ id: datasetId! }))!.status;
  expect(await statusOf()).toBe('UNAUDITED');
  await execute((await retryRun(platform, admin, id)).id);
  expect(await statusOf()).toBe('PASSED');
});

it("drops old outputs and keeps their runs, but spares a schedule's latest and a derived dataset's source", async () => {
  const { id, datasetId } = await scheduled('kept');
  await tendSchedule(platform, id, inDays(1));
  const [latest] = await balancesOf(datasetId);
  const [source, plain] = [
    await startBalance(platform, admin, { datasetId, recipe }),
    await startBalance(platform, admin, { datasetId, recipe }),
  ];
  const ids = [latest.id, source.id, plain.id];
  for (const runId of ids) await execute(runId);
  await tendSchedule(platform, id);
  await deriveDataset(platform, admin, { runId: source.id, name: 'derived' });
  async function keptAfter(days: number) {
    await collectGarbage(platform, inDays(days));
    const outputs = await outputsOfRuns(platform, admin, ids);
    return ids.map((runId) => outputs.some((output) => output.runId === runId));
  }
  expect(await keptAfter(1000)).toEqual([true, true, true]);
  await setRetention(platform, admin, 7);
  expect(await keptAfter(6)).toEqual([true, true, true]);
  const written = await outputsOfRuns(platform, admin, [plain.id]);
  for (const kept of await Promise.all([8, 8].map(keptAfter))) expect(kept).toEqual([true, true, false]);
  const expired = (await getRun(platform, admin, plain.id))!;
  expect(expired).toMatchObject({ status: 'SUCCEEDED', expiredAt: expect.any(Date), result: { seed: 0 } });
  expect(droppedOutputsOf(expired)).toEqual(written);
});

it('retries a delivery until it is taken, logs each attempt, and sends Slack plain text', async () => {
  const [answers, bodies] = [[500, 302, 200], [] as unknown[]];
  const receiver = createServer((request, response) => {
    void json(request).then((body) =>
      response.writeHead(answers[bodies.push(body) - 1], { location: '/' }).end(),
    );
  });
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => receiver.close().closeAllConnections());
  const host = `127.0.0.1:${(receiver.address() as AddressInfo).port}`;
  platform.allowed.hosts = [host];
  const { webhook } = await createWebhook(platform, admin, {
    name: 'hook',
    url: `http://${host}`,
    format: 'SLACK',
  });
  await execute((await register('<!channel>')).id);
  const logged = async () => (await listDeliveries(platform, admin, webhook.id, PAGE)).items;
  const [{ id }] = await logged();
  for (const days of [0, 0, 1, 2, 3])
    await Promise.all([1, 2].map(() => deliver(platform, id, inDays(days))));
  expect(await logged()).toMatchObject([
    { status: 'DELIVERED', attempts: answers.map((statusCode) => ({ statusCode })) },
  ]);
  expect(bodies.at(-1)).toMatchObject({
    text: 'The import run succeeded: &lt;!channel&gt;, version 1',
    blocks: [{ type: 'section', text: { type: 'plain_text' } }],
  });

  platform.allowed.hosts = [];
  await execute((await register('unheard')).id);
  for (let days = 0; days < 10; days++) await deliver(platform, (await logged())[0].id, inDays(days));
  const [refused] = await logged();
  expect([refused.status, refused.attempts.length, bodies.length]).toEqual(['FAILED', 8, 3]);
});
