import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { issueCredential } from '../../packages/services/src/access/credentials.ts';
import { type Answer, Client, codesOf, imbalancedCsv } from '../support/client.ts';
import { listen } from '../support/loopback.ts';
import { ADMIN_TOKEN, Sandbox } from '../support/processes.ts';
import { type Deployment, deploy } from '../support/servers.ts';

const sandbox = new Sandbox();
let deployment: Deployment;
let admin: Client;
let ids: { datasetId: string; runId: string; uploadId: string; memberId: string };
let owned: Record<'sourceId' | 'scheduleId' | 'webhookId', string>;
const receiver = await listen();

beforeAll(async () => {
  const limits = { BALLAST_MAX_QUERY_RECORDS: '2050', BALLAST_MAX_REQUESTS_PER_MINUTE: '200' };
  deployment = await deploy(sandbox, { ...limits, BALLAST_ALLOWED_HOSTS: receiver.host });
  sandbox.defer(receiver.close);
  admin = deployment.admin;
  await deployment.startWorker();
  const datasetId = await admin.dataset({ name: 'payments' });
  const runId = (await admin.balance(datasetId)).id;
  ids = {
    datasetId,
    runId,
    uploadId: await admin.upload(imbalancedCsv()),
    memberId: (await join('EDITOR')).id,
  };
  const create = async (what: string, input: object) =>
    (await admin.mutate(`${what}Create`, { name: what, ...input }, `${what} { id }`))[what].id;
  owned = {
    sourceId: await create('source', { settings: { http: { url: receiver.url } } }),
    scheduleId: await create('schedule', { datasetId }),
    webhookId: await create('webhook', { url: receiver.url, events: [] }),
  };
});
afterAll(() => sandbox.close());

async function join(role: string) {
  const { member, token } = await admin.mutate('memberAdd', { name: role, role }, 'member { id } token');
  return { id: member.id, client: new Client(deployment.url, token) };
}

/** The code with which each mutation answers a call on the first team's records. */
async function mutationCodes(client: Client, calls: object = callsOnRecords()) {
  const codes = [];
  for (const [name, input] of Object.entries(calls))
    codes.push(codesOf(await client.mutate(name, input, ''))[0]);
  return new Set(codes);
}

const adminCalls = () => ({
  memberAdd: { name: 'x', role: 'ADMIN' },
  teamPolicySet: {},
  teamRetentionSet: {},
  webhookCreate: { name: 'x', url: receiver.url },
  ...webhookCalls(),
});

function webhookCalls() {
  const { webhookId } = owned;
  return { webhookDelete: { webhookId }, webhookTest: { webhookId }, webhookUpdate: { webhookId } };
}

function callsOnRecords() {
  const { datasetId, runId, uploadId, memberId } = ids;
  const { sourceId, scheduleId } = owned;
  return {
    ...webhookCalls(),
    auditStart: { datasetId },
    datasetDerive: { runId, name: 'derived' },
    datasetPolicySet: { datasetId },
    datasetUpdate: { datasetId },
    findingAccept: { datasetId, findingId: 'CLASS_IMBALANCE', reason: 'Usual' },
    findingReopen: { datasetId, findingId: 'CLASS_IMBALANCE' },
    scheduleCreate: { datasetId, name: 'x' },
    scheduleDelete: { scheduleId },
    scheduleRunNow: { scheduleId },
    scheduleUpdate: { scheduleId },
    sourceDelete: { sourceId },
    sourcePull: { sourceId },
    sourceUpdate: { sourceId },
    balanceStart: { datasetId, steps: [{ smote: {} }] },
    datasetDelete: { datasetId },
    datasetRegister: { name: 'copy', uploadId, labelColumn: 'label' },
    datasetVersionAdd: { datasetId, uploadId },
    memberRemove: { memberId },
    runCancel: { runId },
    runDelete: { runId },
    runRetry: { runId },
  };
}

const preview = () => `{ uploadPreview(input: { uploadId: "${ids.uploadId}" }) { rows } }`;

describe('credentials', () => {
  it.for([undefined, 'wrong'])('lets nothing be read or written with the token %s', async (token) => {
    const stranger = new Client(deployment.url, token);
    const responses = await Promise.all([
      stranger.send('{ __schema { types { name } } }'),
      stranger.post('/uploads?filename=a.csv', 'a,b'),
      stranger.post('/graphql/stream', '{}', { accept: 'text/event-stream' }),
      fetch(`${deployment.url}/graphql?query={me{id}}`, { headers: stranger.headers }),
    ]);
    expect(responses.map(({ status }) => status)).toEqual([401, 401, 401, 401]);
  });

  it('stores no token as it is', async () => {
    const stored = JSON.stringify(await deployment.store.tables.Credential.all());
    expect(stored).toContain('first-admin');
    expect(stored).not.toContain(ADMIN_TOKEN);
  });

  it("trades a sign-in code, once, for a cookie that other origins' pages cannot use", async () => {
    const { tables } = deployment.store;
    const code = await issueCredential(tables, ids.memberId, 'sign-in', 60);
    const open = (given: string) => fetch(`${deployment.url}/sign-in?code=${given}`, { redirect: 'manual' });
    expect((await new Client(deployment.url, code).send('{ me { id } }')).status).toBe(401);
    const [cookie] = (await open(code)).headers.getSetCookie();
    expect(cookie).toMatch(/HttpOnly; SameSite=Strict/);
    expect((await open(code)).status).toBe(403);
    expect((await open(await issueCredential(tables, ids.memberId, 'sign-in', -1))).status).toBe(403);

    const from = (origin: string) =>
      new Client(deployment.url).send('{ me { id } }', {}, { cookie: cookie.split(';')[0], origin });
    expect(await (await from(deployment.url)).json()).toEqual({ data: { me: { id: ids.memberId } } });
    expect((await from('http://127.0.0.1:1')).status).toBe(401);
  });
});

describe('roles and teams', () => {
  it('lets a viewer read and download, and nothing more', async () => {
    const { client: viewer } = await join('VIEWER');
    const sourceCreate = { name: 'x', settings: { http: { url: receiver.url } } };
    const calls = { ...callsOnRecords(), ...adminCalls(), sourceCreate };
    expect(await mutationCodes(viewer, calls)).toEqual(new Set(['FORBIDDEN']));
    expect(await viewer.errorCode('{ allowLists { hosts } }')).toBe('FORBIDDEN');
    expect((await viewer.post('/uploads?filename=a.csv', 'a,b')).status).toBe(403);
    expect(await viewer.errorCode(preview())).toBe('FORBIDDEN');
    expect((await fetch((await viewer.until(ids.runId)).result.downloadUrl)).status).toBe(200);
  });

  it('lets an editor run, but not manage the team', async () => {
    const { client: editor } = await join('EDITOR');
    expect(await editor.balance(ids.datasetId)).toMatchObject({ status: 'SUCCEEDED' });
    expect(await mutationCodes(editor, adminCalls())).toEqual(new Set(['FORBIDDEN']));
    expect(await editor.errorCode('{ webhooks { nodes { id } } }')).toBe('FORBIDDEN');
  });

  it("ends a removed member's token and links, and keeps the first admin", async () => {
    const { id, client } = await join('ADMIN');
    const first = { memberId: (await admin.data('{ me { id } }')).me.id };
    expect(codesOf(await client.mutate('memberRemove', first, ''))).toEqual(['MEMBER_NEEDED']);
    const { downloadUrl } = (await client.until(ids.runId)).result;
    await admin.mutate('memberRemove', { memberId: id }, '');
    expect((await client.send('{ me { id } }')).status).toBe(401);
    expect((await fetch(downloadUrl)).status).toBe(403);
  });

  it("shows another team's admin nothing", async () => {
    const { tables } = deployment.store;
    const [team, user] = [
      await tables.Team.create({ name: 'other' }),
      await tables.User.create({ name: 'other' }),
    ];
    const member = await tables.Member.create({ teamId: team.id, userId: user.id, role: 'ADMIN' });
    const outsider = new Client(deployment.url, await issueCredential(tables, member.id, 'token'));

    expect(await mutationCodes(outsider)).toEqual(new Set(['NOT_FOUND']));
    const reads = `{
      dataset(id: "${ids.datasetId}") { id }  run(id: "${ids.runId}") { id }
      datasets { nodes { id } }  runs(datasetId: "${ids.datasetId}") { nodes { id } }
      source(id: "${owned.sourceId}") { id }  schedule(id: "${owned.scheduleId}") { id }
      sources { nodes { id } }  schedules { nodes { id } }  webhooks { nodes { id } }
      datasetRanking { nodes { id } }  datasetTotals { datasets }
      me { team { members { nodes { id } } } }
    }`;
    expect(await outsider.data(reads)).toEqual({
      dataset: null,
      run: null,
      datasets: { nodes: [] },
      runs: { nodes: [] },
      source: null,
      schedule: null,
      sources: { nodes: [] },
      schedules: { nodes: [] },
      webhooks: { nodes: [] },
      datasetRanking: { nodes: [] },
      datasetTotals: { datasets: 0 },
      me: { team: { members: { nodes: [{ id: member.id }] } } },
    });
    const latest = await fetch(`${deployment.url}/schedules/${owned.scheduleId}/latest`, {
      headers: outsider.headers,
    });
    expect(await latest.text()).toContain('no such schedule');
    expect(await outsider.errorCode(preview())).toBe('NOT_FOUND');
    const dryRun = `{ balanceDryRun(input: { datasetId: "${ids.datasetId}", steps: [{ smote: {} }] }) { recipe } }`;
    expect(await outsider.errorCode(dryRun)).toBe('NOT_FOUND');
    expect(await Array.fromAsync(outsider.updates(ids.runId))).toMatchObject([
      { data: null, errors: [{ extensions: { code: 'NOT_FOUND' } }] },
    ]);
    expect(codesOf(await outsider.register({ name: 'payments' }))).toEqual([]);
  });
});

describe('limits', () => {
  it('refuses a query that is too deep, on both routes', async () => {
    const deep = `${'dataset { runs { nodes { '.repeat(5)} id ${'} } } '.repeat(5)}`;
    const answers: Answer[] = [
      await admin.answer(`{ run(id: "${ids.runId}") { ${deep} } }`),
      ...(await Array.fromAsync(
        admin.subscribe(`subscription { runUpdated(id: "${ids.runId}") { ${deep} } }`),
      )),
    ];
    const refusal = { errors: [{ message: expect.stringMatching(/limit of 15 levels/) }] };
    expect(answers).toMatchObject([refusal, refusal]);
  });

  it.for([
    ['{ me { id } }', /one subscription/],
    ['subscription {', /Syntax Error/],
  ] as const)('explains why the subscription route refuses %s', async ([query, words]) => {
    const response = await admin.post('/graphql/stream', JSON.stringify({ query }), {
      'content-type': 'application/json',
    });
    expect(await response.text()).toMatch(words);
  });

  it('refuses pages that add up to too many records', async () => {
    const pages = (count: number) =>
      `{ ${Array.from({ length: count }, (_, page) => `p${page}: runs(first: 100) { nodes { id } }`).join(' ')} }`;
    expect(await admin.errorCode(pages(20))).toBeUndefined();
    expect(await admin.errorCode(pages(21))).toBe('QUERY_TOO_COSTLY');
  });

  it("limits each member's rate on its own", async () => {
    const { client } = await join('VIEWER');
    const responses = await Promise.all(Array.from({ length: 201 }, () => client.send('{ me { id } }')));
    expect(responses.filter(({ status }) => status === 429)).toHaveLength(1);
    expect((await admin.send('{ me { id } }')).status).toBe(200);
  });

  it('has logged no fault along the way', () => {
    expect(deployment.api.stderr).toBe('');
  });
});
