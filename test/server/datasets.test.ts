import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { type Answer, type Client, codesOf, imbalancedCsv, textAt } from '../support/client.ts';
import { Sandbox } from '../support/processes.ts';
import { serve } from '../support/servers.ts';

const sandbox = new Sandbox();
let admin: Client;
let datasetId: string;

beforeAll(async () => {
  ({ admin } = await serve(sandbox, { BALLAST_MAX_FILE_BYTES: '100000', BALLAST_MAX_OUTPUT_ROWS: '5000' }));
  datasetId = await admin.dataset();
});
afterAll(() => sandbox.close());

const classes = (no: number | null, yes: number | null) => [
  { label: 'no', count: no },
  { label: 'yes', count: yes },
];

async function linkAs(id: string, format: string): Promise<string> {
  const query = `query ($id: ID!) { run(id: $id) { result { ... on BalanceResult { downloadUrl(format: ${format}) } } } }`;
  return (await admin.data(query, { id })).run.result.downloadUrl;
}

describe('importing', () => {
  it('previews an upload', async () => {
    const query = `query ($id: ID!) {
      uploadPreview(input: { uploadId: $id, ignore: ["y"] }) { format columns { name role } rows labelCandidates }
    }`;
    const { uploadPreview } = await admin.data(query, { id: await admin.upload(imbalancedCsv()) });
    expect(uploadPreview.format).toBe('CSV');
    expect(uploadPreview.columns).toContainEqual({ name: 'y', role: 'IGNORED' });
    expect(uploadPreview.rows[1]).toEqual(['9.25', '6.625', 'no']);
    expect(uploadPreview.labelCandidates[0]).toBe('label');
  });

  it('keeps options for later versions, and balances the latest unless told otherwise', async () => {
    const id = await admin.dataset({ mapLabel: [{ from: 'yes', to: 'fraud' }] });
    async function addVersion(content: string, options = {}) {
      const input = { datasetId: id, uploadId: await admin.upload(content), ...options };
      return admin.until((await admin.mutate('datasetVersionAdd', input)).run.id);
    }
    expect(await addVersion('other,columns\n1,2\n')).toMatchObject({ status: 'FAILED', dataset: { id } });
    const second = await addVersion(imbalancedCsv(90, 10));
    await addVersion(imbalancedCsv(60, 20), { mapLabel: null });

    const query = `query ($id: ID!) { dataset(id: $id) {
      latestVersion { number } versions { nodes { number imbalanceRatio classes { label share } } }
    } }`;
    const { dataset } = await admin.data(query, { id });
    expect(dataset.latestVersion.number).toBe(3);
    expect(dataset.versions.nodes).toMatchObject([
      { number: 3, imbalanceRatio: 3, classes: [{ label: 'no' }, { label: 'yes', share: 0.25 }] },
      { number: 2, imbalanceRatio: 9, classes: [{ label: 'no' }, { label: 'fraud', share: 0.1 }] },
      { number: 1, imbalanceRatio: 4 },
    ]);
    expect((await admin.balance(id)).result.after).toEqual(classes(60, 60));
    expect((await admin.balance(id, { versionId: second.version.id })).result.after[1].count).toBe(90);
  });

  it('answers a repeated registration with the first one', async () => {
    const input = { name: 'once', idempotencyKey: 'k', uploadId: await admin.upload(imbalancedCsv()) };
    const [first, second] = await Promise.all([admin.register(input), admin.register(input)]);
    expect(second).toEqual(first);
    expect(codesOf(await admin.register({ name: 'once' }))).toEqual(['NAME_TAKEN']);
  });

  it("keeps users' text as text", async () => {
    const label = `<b>"it's"\u2028é`;
    const content = imbalancedCsv().replaceAll('yes', `"${label.replaceAll('"', '""')}"`);
    const name = `../"Größe"; DROP TABLE runs; 100%_\\`;
    const { result } = await admin.balance(await admin.dataset({ name }, content));
    expect(result.after[1]).toEqual({ label, count: 40 });
    expect(decodeURI(result.downloadUrl)).toMatch(/\/Größe-DROP-TABLE-runs-100-balanced\.csv$/);
    expect((await fetch(result.downloadUrl)).headers.get('content-disposition')).toMatch(
      /^attachment; filename=/,
    );
    const found = await admin.data('query ($s: String) { datasets(search: $s) { nodes { name } } }', {
      s: '%_\\',
    });
    expect(found.datasets.nodes).toEqual([{ name }]);
  });
});

describe('balancing', () => {
  it('shows a dry run, with null for what only a run can tell', async () => {
    const dryRun = async (steps: string) =>
      (
        await admin.data(
          `{ balanceDryRun(input: { datasetId: "${datasetId}", steps: ${steps} }) { after { label count } } }`,
        )
      ).balanceDryRun.after;
    expect(await dryRun('[{ smote: { ratio: 0.5 } }, { randomUnder: {} }]')).toEqual(classes(20, 20));
    expect(await dryRun('[{ tomekLinks: {} }]')).toEqual(classes(null, 10));
  });

  it('takes every method of the catalogue as a step', async () => {
    const { methods } = await admin.data('{ methods { name member } }');
    expect(methods).toContainEqual({ name: 'near-miss', member: 'nearMiss' });
    for (const { name, member } of methods) {
      const query = `query ($input: BalanceDryRunInput!) { balanceDryRun(input: $input) { recipe } }`;
      const { balanceDryRun } = await admin.data(query, { input: { datasetId, steps: [{ [member]: {} }] } });
      expect(balanceDryRun.recipe.steps[0].method).toBe(name);
    }
  });

  it('records the recipe, and offers the holdout, the provenance and the weights', async () => {
    const run = await admin.balance(datasetId, { holdout: { share: 0.2 }, rowWeights: true });
    expect(run.request.recipe).toMatchObject({
      seed: 0,
      steps: [{ method: 'smote', params: { neighbors: 5 } }],
    });
    expect(run.result).toMatchObject({ after: classes(32, 32), holdout: { classes: classes(8, 2) } });
    const linesAt = async (url: string) => (await textAt(url)).trimEnd().split('\n');
    expect(await linesAt(run.result.holdoutUrl)).toHaveLength(1 + 10);
    expect(await linesAt(run.result.weightsUrl)).toHaveLength(1 + 64);
    const provenance = await linesAt(run.result.provenanceUrl);
    expect(provenance.filter((line) => line.includes('synthetic'))).toHaveLength(24);
    const sha256 = createHash('sha256').update(await textAt(run.result.downloadUrl));
    expect(run.outputs[0]).toMatchObject({ name: 'data', sha256: sha256.digest('hex') });
  });

  it('offers the weights of classWeight unasked, and maps labels only once', async () => {
    const mapLabel = [
      { from: 'yes', to: 'no' },
      { from: 'no', to: 'yes' },
    ];
    const run = await admin.balance(await admin.dataset({ mapLabel }), { steps: [{ classWeight: {} }] });
    expect((await textAt(run.result.weightsUrl)).trimEnd().split('\n')).toHaveLength(1 + 50);
    expect((await textAt(await linkAs(run.id, 'JSONL'))).match(/"yes"/g)).toHaveLength(40);
    const derived = await admin.mutate(
      'datasetDerive',
      { runId: run.id, name: 'swapped' },
      'dataset { id } run { id }',
    );
    await admin.until(derived.run.id);
    expect((await admin.balance(derived.dataset.id)).result.before).toEqual(run.result.after);
  });

  it('converts a result on demand, and keeps Parquet as Parquet', async () => {
    const run = await admin.balance(datasetId);
    const csv = await textAt(run.result.downloadUrl);
    const bytesAs = async (format: string) => (await fetch(await linkAs(run.id, format))).bytes();
    expect(gunzipSync(await bytesAs('CSV_GZ')).toString()).toBe(csv);
    const head = await fetch(run.result.downloadUrl, { method: 'HEAD' });
    expect(head.headers.get('content-length')).toBe(String(csv.length));

    const uploadId = await admin.upload(await bytesAs('PARQUET'), 'again.parquet');
    const again = await admin.balance(await admin.dataset({ uploadId }), { provenance: false });
    expect(again.outputs).toMatchObject([{ name: 'data', format: 'PARQUET' }]);
    expect(again.result).toMatchObject({ before: classes(40, 40), provenanceUrl: null });
  });
});

describe('bad input', () => {
  it.for([
    ['no such column', { labelColumn: 'missing' }, imbalancedCsv(), /"missing"/],
    ['a NUL in a column name', { labelColumn: 'a\0b' }, imbalancedCsv(), /"a\\u0000b"/],
    ['an unreadable file', {}, 'PAR1 and then nothing that Parquet could read', /table\.csv/],
  ] as const)(
    'fails the import on %s, once, and leaves no dataset',
    async ([name, options, content, words]) => {
      const { run, dataset } = await admin.register({ name, ...options }, content);
      const failed = await admin.until(run.id);
      expect(failed).toMatchObject({
        status: 'FAILED',
        attempts: 1,
        dataset: null,
        failure: { retryable: false },
      });
      expect(failed.failure.message).toMatch(words);
      expect(failed.failure.message).not.toContain(sandbox.folder);
      expect(await admin.data(`{ dataset(id: "${dataset?.id ?? 'gone'}") { id } }`)).toEqual({
        dataset: null,
      });
      expect(codesOf(await admin.mutate('runRetry', { runId: run.id }))).toEqual(['NOT_RETRYABLE']);
      expect(codesOf(await admin.register({ name }))).toEqual([]);
    },
  );

  it.for([
    [{ steps: [{ smote: { neighbors: 0 } }] }, { code: 'BAD_PARAMETER', field: 'steps.0.smote.neighbors' }],
    [{ steps: [] }, { code: 'BAD_PARAMETER', field: 'steps' }],
    [
      { steps: [{ smote: { counts: [{ label: 'yes', count: 9000 }] } }] },
      { message: expect.stringMatching(/5,000/) },
    ],
    [{ datasetId: 'no\0id' }, { code: 'NOT_FOUND', field: 'datasetId' }],
    [{ idempotencyKey: '\0' }, { code: 'BAD_PARAMETER', field: 'idempotencyKey' }],
  ])('refuses %j at once', async ([input, userError]) => {
    expect(await admin.startBalance(datasetId, input)).toMatchObject({ run: null, userErrors: [userError] });
  });

  it('imports a table with one class, and refuses to balance it', async () => {
    const { userErrors } = await admin.startBalance(await admin.dataset({}, imbalancedCsv(10, 0)));
    expect(userErrors[0].message).toMatch(/"no"/);
  });

  it('refuses an upload that is nameless, empty, a form or too large, and keeps none of it', async () => {
    const form = new FormData();
    form.set('file', new Blob(['a,b']));
    const tooLarge = 'x'.repeat(100_001);
    const refusals = [
      ['', 'a,b', 400, 'BAD_PARAMETER'],
      ['?filename=a', '', 400, 'EMPTY_FILE'],
      ['?filename=a', form, 400, 'BAD_REQUEST'],
      ['?filename=a', tooLarge, 413, 'LIMIT_EXCEEDED'],
      ['?filename=a', new Blob([tooLarge]).stream(), 413, 'LIMIT_EXCEEDED'],
    ] as const;
    for (const [query, body, status, code] of refusals) {
      const response = await admin.post(`/uploads${query}`, body);
      expect([response.status, await response.json()]).toMatchObject([
        status,
        { errors: [{ extensions: { code } }] },
      ]);
    }
    await expect.poll(() => readdirSync(join(sandbox.folder, '.ballast/scratch'))).toEqual([]);
  });
});

describe('listing and deleting', () => {
  it('pages through runs, newest first, with filters', async () => {
    const id = await admin.dataset();
    const started = [];
    for (const seed of [1, 2, 3]) started.unshift((await admin.balance(id, { seed })).id);
    const query = `query ($id: ID!, $after: String) {
      runs(datasetId: $id, kind: BALANCE, status: [SUCCEEDED], first: 2, after: $after) {
        nodes { id } pageInfo { hasNextPage endCursor }
      }
    }`;
    const { runs: first } = await admin.data(query, { id });
    const { runs: second } = await admin.data(query, { id, after: first.pageInfo.endCursor });
    expect([...first.nodes, ...second.nodes].map((run: Answer) => run.id)).toEqual(started);
    expect([first.pageInfo.hasNextPage, second.pageInfo.hasNextPage]).toEqual([true, false]);
    expect(await admin.errorCode('{ runs(first: 101) { nodes { id } } }')).toBe('BAD_PARAMETER');
    expect(await admin.errorCode('{ runs(after: "x") { nodes { id } } }')).toBe('BAD_PARAMETER');
  });

  it('deletes a run, and a dataset with its runs and their links', async () => {
    const id = await admin.dataset();
    const [first, second] = [await admin.balance(id), await admin.balance(id)];
    expect((await admin.mutate('runDelete', { runId: first.id }, 'deletedId')).deletedId).toBe(first.id);
    expect((await fetch(first.result.downloadUrl)).status).toBe(404);
    expect((await fetch(await linkAs(second.id, 'TSV'))).status).toBe(200);
    await admin.mutate('datasetDelete', { datasetId: id }, 'deletedId');
    expect((await fetch(second.result.downloadUrl)).status).toBe(404);
    expect(await admin.data(`{ run(id: "${second.id}") { id } }`)).toEqual({ run: null });
  });
});
