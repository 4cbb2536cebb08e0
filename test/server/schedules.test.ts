import { createHmac } from 'node:crypto';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { type Answer, codesOf, imbalancedCsv } from '../support/client.ts';
import { type Heard, listen } from '../support/loopback.ts';
import { Sandbox } from '../support/processes.ts';
import { queueBackends, queueSettings, serve } from '../support/servers.ts';

const SCHEDULE = `query ($id: ID!) { schedule(id: $id) {
  latestRun { id }
  dataset { status versions { nodes { number } } }
  firings(first: 100) { nodes { trigger status startedAt finishedAt runs { kind } version { audit { baseline { number } } } } }
} }`;

function isSigned({ headers, body }: Heard, secret: string) {
  const hmac = createHmac('sha256', Buffer.from(secret.replace('whsec_', ''), 'base64'));
  hmac.update([headers['webhook-id'], headers['webhook-timestamp'], body].join('.'));
  return headers['webhook-signature'] === `v1,${hmac.digest('base64')}`;
}

describe.for(queueBackends())('with the queue on %s', (backend) => {
  it('balances a changed source, and keeps that output when a bad version follows', async () => {
    const sandbox = new Sandbox();
    onTestFinished(() => sandbox.close());
    let content = imbalancedCsv(80, 20);
    const source = await listen(({ headers }, response) =>
      response.writeHead(headers['x-key'] === 'key-of-the-source' ? 200 : 401).end(content),
    );
    const receiver = await listen();
    for (const { close } of [source, receiver]) sandbox.defer(close);
    const allowed = { BALLAST_ALLOWED_HOSTS: `${source.host}, ${receiver.host}` };
    const { admin, server } = await serve(sandbox, {
      ...allowed,
      ...(await queueSettings(sandbox, backend)),
    });

    const http = { url: `${source.url}/rows.csv`, headers: [{ name: 'x-key', value: 'key-of-the-source' }] };
    const sourceId = (
      await admin.mutate('sourceCreate', { name: 'rows', settings: { http } }, 'source { id }')
    ).source.id;
    const pull = await admin.until((await admin.mutate('sourcePull', { sourceId })).run.id);
    const { dataset, run } = await admin.register({ name: 'fraud', uploadId: pull.result.uploadId });
    await admin.until(run.id);
    const { secret } = await admin.mutate('webhookCreate', { name: 'hook', url: receiver.url }, 'secret');

    content = imbalancedCsv(85, 15);
    const action = { balance: { steps: [{ smote: {} }] } };
    const settings = {
      datasetId: dataset.id,
      name: 'often',
      sourceId,
      action,
      cron: '* * * * * *',
      timeZone: 'Asia/Tokyo',
    };
    const { schedule } = await admin.mutate('scheduleCreate', settings, 'schedule { id latestUrl }');
    const patience = { timeout: 40_000, interval: 250 };
    const whenFired = (status: string) =>
      vi.waitUntil(async () => {
        const now = (await admin.data(SCHEDULE, { id: schedule.id })).schedule;
        const firing = now.firings.nodes.findLast((each: Answer) => each.status === status);
        return firing && { ...now, firing };
      }, patience);
    const eventOf = (isWanted: (event: Answer) => boolean) =>
      vi.waitUntil(() => receiver.heard.map(({ body }) => JSON.parse(body)).find(isWanted), patience);
    const latest = (headers = {}) => fetch(schedule.latestUrl, { headers: { ...admin.headers, ...headers } });

    const good = await whenFired('SUCCEEDED');
    expect(good.firing).toMatchObject({
      trigger: 'CRON',
      runs: [{ kind: 'PULL' }, { kind: 'IMPORT' }, { kind: 'BALANCE' }],
      version: { audit: { baseline: { number: 1 } } },
    });
    const response = await latest();
    const output = await response.text();
    expect(output.startsWith(content)).toBe(true);
    expect(output.match(/,yes\n/g)).toHaveLength(85);
    expect((await latest({ 'if-none-match': response.headers.get('etag') })).status).toBe(304);
    expect((await fetch(schedule.latestUrl)).status).toBe(401);
    expect(await eventOf(({ data }) => data.run?.kind === 'BALANCE')).toMatchObject({
      type: 'RUN_SUCCEEDED',
      data: {
        run: good.latestRun,
        schedule: { name: 'often' },
        dataset: { name: 'fraud' },
        version: { number: 2 },
      },
    });
    expect((await whenFired('UNCHANGED')).firing.runs).toEqual([{ kind: 'PULL' }]);

    content = imbalancedCsv(100, 0);
    const bad = await whenFired('POLICY_FAILED');
    expect(bad).toMatchObject({ latestRun: good.latestRun, dataset: { status: 'FAILED' } });
    expect(bad.dataset.versions.nodes).toHaveLength(3);
    const alarm = await eventOf(({ type }) => type === 'POLICY_FAILED');
    expect(alarm.data.problems).toContainEqual(expect.objectContaining({ code: 'CLASS_RATE_SHIFT' }));
    await eventOf(({ type }) => type === 'DRIFT_DETECTED');

    content = '';
    const { firings } = await whenFired('FAILED');
    await eventOf(({ type }) => type === 'SCHEDULE_FAILED');
    expect(await (await latest()).text()).toBe(output);
    expect(codesOf(await admin.mutate('runDelete', { runId: good.latestRun.id }, ''))).toEqual([
      'RUN_PINNED',
    ]);
    const times = firings.nodes
      .toReversed()
      .flatMap(({ startedAt, finishedAt }: Answer) => [startedAt, finishedAt ?? []].flat());
    expect(times).toEqual(times.toSorted());
    expect(receiver.heard.filter(({ body }) => body.includes('POLICY_FAILED'))).toHaveLength(1);
    expect(receiver.heard.filter((request) => !isSigned(request, secret))).toEqual([]);
    expect(server.stderr).toBe('');
  });
});
