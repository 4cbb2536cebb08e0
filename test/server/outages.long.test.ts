import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { Client as PostgresClient } from 'pg';
import { textAt } from '../support/client.ts';
import { Sandbox, canInspectProcesses, isRunning } from '../support/processes.ts';
import { SAMPLE, deploy, hasRedis, postmasterPid, serve, startRedis } from '../support/servers.ts';

let sandbox: Sandbox;
beforeEach(() => {
  sandbox = new Sandbox();
});
afterEach(() => sandbox.close());

const readiness = async (url: string) => (await fetch(`${url}/readyz`)).status;

it.runIf(hasRedis())(
  'accepts a run while Redis is down, and finishes it when Redis comes back empty',
  async () => {
    const { redis, port, url: redisUrl } = await startRedis(sandbox);
    const { admin, url, startWorker } = await deploy(sandbox, { REDIS_URL: redisUrl });
    const worker = await startWorker();
    const datasetId = await admin.dataset();
    await redis.stop('SIGKILL');
    expect(await readiness(url)).toBe(503);
    const { run } = await admin.startBalance(datasetId);

    await startRedis(sandbox, port);
    expect(await admin.until(run.id)).toMatchObject({ status: 'SUCCEEDED', attempts: 1 });
    await expect.poll(() => readiness(url), { timeout: 20_000 }).toBe(200);
    expect(await worker.stop()).toBe(0);
  },
);

it('carries on after losing every database connection, and after an upload that is cut off', async () => {
  const { admin, api, url, databaseUrl, startWorker } = await deploy(sandbox);
  const worker = await startWorker();
  const datasetId = await admin.dataset();

  const scratch = () => readdirSync(join(sandbox.folder, '.ballast/scratch'));
  await expect.poll(scratch).toEqual([]);
  const body = new TransformStream<Uint8Array, Uint8Array>();
  const writer = body.writable.getWriter();
  const upload = admin.post('/uploads?filename=cut.csv', body.readable).catch(() => 'cut off');
  await writer.write(Buffer.from('x,label\n'));
  await expect.poll(scratch).toHaveLength(1);
  await writer.abort(new Error('The sender gave up.'));
  expect(await upload).toBe('cut off');
  await expect.poll(scratch).toEqual([]);
  expect(api.stderr).toBe('');

  const postgres = new PostgresClient(databaseUrl);
  await postgres.connect();
  await postgres.query(`SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity
    WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()`);
  await postgres.end();
  await expect.poll(() => readiness(url), { timeout: 20_000 }).toBe(200);
  expect(await admin.balance(datasetId)).toMatchObject({ status: 'SUCCEEDED' });
  expect(api.stderr + worker.stderr).not.toContain(new URL(databaseUrl).password);
});

it.runIf(canInspectProcesses())(
  'serves again after SIGKILL, of itself or of its database too, and finishes its run',
  async () => {
    const dataDir = join(sandbox.folder, '.ballast');
    const first = await serve(sandbox);
    const [{ dataset, result }] = (await first.admin.data(SAMPLE)).runs.nodes;
    const undisturbed = await textAt(result.downloadUrl);
    const jobPids = first.server.freezeChildren();
    const { run } = await first.admin.startBalance(dataset.id);
    await first.admin.until(run.id, ({ status }) => status === 'RUNNING');
    const databasePid = postmasterPid(dataDir);

    const killed = first.server.stop('SIGKILL');
    await expect.poll(() => isRunning(first.server.child.pid!)).toBe(false);
    for (const pid of jobPids) process.kill(pid, 'SIGCONT');
    await killed;
    await expect.poll(() => jobPids.filter(isRunning), { timeout: 20_000 }).toEqual([]);

    const second = await serve(sandbox);
    expect(postmasterPid(dataDir)).toBe(databasePid);
    process.kill(databasePid, 'SIGKILL');
    await second.server.stop('SIGKILL');

    const third = await serve(sandbox);
    const finished = await third.admin.until(run.id);
    expect(finished).toMatchObject({ status: 'SUCCEEDED', attempts: 2 });
    expect(await textAt(finished.result.downloadUrl)).toBe(undisturbed);
    await expect.poll(() => readdirSync(join(dataDir, 'scratch'))).toEqual([]);
  },
);
