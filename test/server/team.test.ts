import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { type Answer, type Client, codesOf, imbalancedCsv, textAt } from '../support/client.ts';
import { caseFile } from '../support/inputs.ts';
import { Sandbox } from '../support/processes.ts';
import { serve } from '../support/servers.ts';

const sandbox = new Sandbox();
let admin: Client;
beforeAll(async () => ({ admin } = await serve(sandbox)));
afterAll(() => sandbox.close());

const caseText = (name: string) => readFileSync(caseFile(name), 'utf8');
const read = async (id: string, fields: string) =>
  (await admin.data(`{ dataset(id: "${id}") { ${fields} } }`)).dataset;
const change = (name: string, input: object, fields = 'status') =>
  admin.mutate(name, input, `dataset { ${fields} }`);

async function addVersion(datasetId: string, content: string) {
  const { run } = await admin.mutate('datasetVersionAdd', {
    datasetId,
    uploadId: await admin.upload(content),
  });
  return admin.until(run.id);
}

/** A table whose column `copy` gives its label away. */
const leaky = (common: number) =>
  imbalancedCsv(common, 30)
    .replaceAll(/,(\w+)\n/g, ',$1,$1\n')
    .replace('label,', 'copy,');

describe('audits', () => {
  it('has the whole report, with drift, once the import has succeeded', async () => {
    const id = await admin.dataset({}, caseText('rate-before.csv'));
    await addVersion(id, caseText('rate-after.csv'));
    const { audit, versions } = await read(
      id,
      `versions { nodes { audit { grade baseline { number } } } }
       audit { passed rows baseline { number } findings(severity: [WARNING]) { code evidence { name value } }
         drift { classes { status rateRatio } } difficulty { classes { safe { share } } } columns { name histogram { classes { counts } } } }`,
    );
    expect(versions.nodes).toMatchObject([
      { audit: { grade: 'EXTREME' } },
      { audit: { grade: 'EXTREME', baseline: null } },
    ]);
    expect(audit).toMatchObject({ passed: true, rows: 20_000, baseline: { number: 1 } });
    expect(audit.drift.classes).toContainEqual({ status: 'SHIFTED', rateRatio: expect.closeTo(3) });
    expect(audit.findings.map(({ code }: Answer) => code)).toContain('CLASS_RATE_SHIFT');
    expect(audit.columns[0].histogram.classes).toHaveLength(2);
  });

  it('fails a lost class again in the next version', async () => {
    const whole = caseText('three-classes.csv');
    const id = await admin.dataset({}, whole);
    const { label } = (await read(id, 'audit { classes { label } }')).audit.classes.at(-1);
    const lines = whole.split('\n').filter((line) => !line.endsWith(`,${label}`));
    await addVersion(id, lines.join('\n'));
    await addVersion(id, lines.toSpliced(1, 1).join('\n'));
    expect(await read(id, 'status audit { baseline { number } }')).toEqual({
      status: 'FAILED',
      audit: { baseline: { number: 1 } },
    });
  });

  it('audits again with slices and a test set', async () => {
    const datasetId = await admin.dataset();
    expect(codesOf(await change('datasetUpdate', { datasetId, slices: ['z'] }))).toEqual(['NO_SUCH_COLUMN']);
    await change('datasetUpdate', { datasetId, slices: ['x'] });
    const { run } = await admin.mutate('auditStart', {
      datasetId,
      testUploadId: await admin.upload(imbalancedCsv(5, 0)),
    });
    await admin.until(run.id);
    expect(await read(datasetId, 'audit { slicings { column } testOverlap { sharedRows } }')).toEqual({
      audit: { slicings: [{ column: 'x' }], testOverlap: { sharedRows: 5 } },
    });
  });
});

describe('policies', () => {
  it('passes a leak that is accepted with a reason, in later versions too, until it is reopened', async () => {
    const datasetId = await admin.dataset({}, leaky(60));
    const [{ findingId }] = (await read(datasetId, 'audit { violations { findingId } }')).audit.violations;
    const accept = (input: object) =>
      change('findingAccept', { datasetId, findingId, reason: 'Dropped later', ...input });
    expect([await accept({ reason: ' ' }), await accept({ findingId: 'x' })].flatMap(codesOf)).toEqual([
      'BAD_PARAMETER',
      'NOT_FOUND',
    ]);
    expect((await accept({})).dataset.status).toBe('PASSED');
    await addVersion(datasetId, leaky(61));
    expect(
      await read(datasetId, 'status audit { findings(severity: ERROR) { code acceptedReason } }'),
    ).toEqual({
      status: 'PASSED',
      audit: { findings: [{ code: 'LABEL_LEAK', acceptedReason: 'Dropped later' }] },
    });
    expect((await change('findingReopen', { datasetId, findingId })).dataset.status).toBe('FAILED');
  });

  it("judges by the dataset's policy, or else the team's", async () => {
    const datasetId = await admin.dataset({}, imbalancedCsv(80, 20));
    const statusAfter = async (name: string, input: object) => {
      expect(codesOf(await admin.mutate(name, input, ''))).toEqual([]);
      return (await read(datasetId, 'status')).status;
    };
    expect(await statusAfter('teamPolicySet', { policy: { maxImbalanceRatio: 3 } })).toBe('FAILED');
    const policy = {
      maxImbalanceRatio: 5,
      rules: [{ code: 'DUPLICATE_ROWS', action: null, maxShare: null }],
    };
    expect(await statusAfter('datasetPolicySet', { datasetId, policy })).toBe('PASSED');
    expect(await statusAfter('datasetPolicySet', { datasetId, policy: null })).toBe('FAILED');
    expect(await statusAfter('teamPolicySet', { policy: null })).toBe('PASSED');
  });
});

it('ranks, filters, counts and exports the datasets, apart from derived ones', async () => {
  const { member } = await admin.mutate(
    'memberAdd',
    { name: '@ann', role: 'VIEWER' },
    'member { user { id } }',
  );
  const tables = { '=1+1;=2': leaky(60), even: imbalancedCsv(50, 50), skewed: imbalancedCsv(80, 20) };
  const ids = [];
  for (const [name, content] of Object.entries(tables)) ids.push(await admin.dataset({ name }, content));
  await change('datasetUpdate', { datasetId: ids[0], ownerId: member.user.id });
  const { id: runId } = await admin.balance(ids[2]);
  const derived = await admin.mutate(
    'datasetDerive',
    { runId, name: 'derived' },
    'dataset { id } run { id }',
  );
  await admin.until(derived.run.id);
  for (const datasetId of [...ids, derived.dataset.id])
    await change('datasetUpdate', { datasetId, tags: ['ranked'] });

  async function names(filter: string, after?: string): Promise<string[]> {
    const query = `query ($after: String) { datasetRanking(${filter}, first: 1, after: $after) { nodes { name } pageInfo { hasNextPage endCursor } } }`;
    const { nodes, pageInfo } = (await admin.data(query, { after })).datasetRanking;
    return [
      ...nodes.map(({ name }: Answer) => name),
      ...(pageInfo.hasNextPage ? await names(filter, pageInfo.endCursor) : []),
    ];
  }
  expect(await names('tag: "ranked"')).toEqual(['=1+1;=2', 'skewed', 'even']);
  expect(await names('tag: "ranked", status: PASSED, grade: [IMBALANCED]')).toEqual(['skewed']);
  expect(await names(`ownerId: "${member.user.id}"`)).toEqual(['=1+1;=2']);
  const { datasetTotals, datasetRankingUrl, me } = await admin.data(
    '{ datasetTotals(tag: "ranked") { datasets byStatus { count } } datasetRankingUrl(tag: "ranked") me { team { tags { name count } } } }',
  );
  expect(datasetTotals).toEqual({ datasets: 3, byStatus: [{ count: 1 }, { count: 2 }, { count: 0 }] });
  expect(me.team.tags).toEqual([{ name: 'ranked', count: 4 }]);
  const lines = (await textAt(datasetRankingUrl)).trimEnd().split('\n');
  expect(lines).toHaveLength(4);
  expect(lines[1]).toMatch(/^"'=1\+1;=2","'@ann","ranked","FAILED"/);
});

it('keeps a balanced output apart from its source', async () => {
  const datasetId = await admin.dataset();
  const balanced = await admin.balance(datasetId, { format: 'PARQUET' });
  const { dataset, run } = await admin.mutate(
    'datasetDerive',
    { runId: balanced.id, name: 'apart' },
    'dataset { id } run { id }',
  );
  await admin.until(run.id);
  expect(await read(dataset.id, 'derived grade derivedFrom { id }')).toEqual({
    derived: true,
    grade: 'BALANCED',
    derivedFrom: { id: balanced.id },
  });
  const uploadId = await admin.upload(await (await fetch(balanced.result.downloadUrl)).arrayBuffer());
  const refusals = [
    await admin.mutate('datasetVersionAdd', { datasetId, uploadId }),
    await admin.mutate('datasetVersionAdd', { datasetId: dataset.id, uploadId }),
    await admin.mutate('runDelete', { runId: balanced.id }, ''),
  ];
  expect(refusals.flatMap(codesOf)).toEqual(['DERIVED_DATASET', 'DERIVED_DATASET', 'RUN_PINNED']);
  await admin.mutate('datasetDelete', { datasetId }, '');
  expect(await admin.balance(dataset.id)).toMatchObject({ status: 'SUCCEEDED' });
});

it('fires a schedule on each new version, and on request when its action has changed', async () => {
  const datasetId = await admin.dataset({}, imbalancedCsv(80, 20));
  const action = (method: string) => ({ balance: { steps: [{ [method]: {} }] } });
  const { schedule } = await admin.mutate(
    'scheduleCreate',
    { datasetId, name: 'new', action: action('smote') },
    'schedule { id latestUrl }',
  );
  const scheduleId = schedule.id;
  const firings = async () =>
    (await admin.data(`{ schedule(id: "${scheduleId}") { firings { nodes { trigger status } } } }`)).schedule
      .firings.nodes;
  const lastIs = (trigger: string, status: string) =>
    vi.waitFor(async () => expect((await firings())[0]).toEqual({ trigger, status }), {
      timeout: 30_000,
      interval: 100,
    });
  const latest = (query = '') => fetch(schedule.latestUrl + query, { headers: admin.headers });
  expect((await latest()).status).toBe(404);

  await addVersion(datasetId, imbalancedCsv(81, 20));
  await lastIs('NEW_VERSION', 'SUCCEEDED');
  await admin.mutate('scheduleRunNow', { scheduleId }, '');
  await lastIs('MANUAL', 'UNCHANGED');
  await admin.mutate('scheduleUpdate', { scheduleId, action: action('randomUnder'), paused: true }, '');
  await addVersion(datasetId, imbalancedCsv(82, 20));
  await admin.mutate('scheduleRunNow', { scheduleId }, '');
  await lastIs('MANUAL', 'SUCCEEDED');
  expect(await firings()).toHaveLength(3);
  expect((await (await latest('?format=jsonl')).text()).trimEnd().split('\n')).toHaveLength(40);
  expect(codesOf(await admin.mutate('datasetDelete', { datasetId }, ''))).toEqual([]);
});

it('allows no host and no folder by default', async () => {
  const create = (settings: object) => admin.mutate('sourceCreate', { name: 'rows', settings }, '');
  const refusals = [
    await create({ http: { url: admin.url } }),
    await create({ file: { path: sandbox.folder } }),
  ];
  expect(refusals.flatMap(codesOf)).toEqual(['HOST_NOT_ALLOWED', 'FOLDER_NOT_ALLOWED']);
});
