import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { balanceFile, describeModels, exportFolds, scoreFile } from '../../packages/engine/src/index.ts';
import { type Answer, type Client, codesOf, imbalancedCsv, textAt } from '../support/client.ts';
import { libraryComparison, saved, storedResult, unitsOf } from '../support/comparisons.ts';
import { Sandbox } from '../support/processes.ts';
import { type Deployment, deploy, queueBackends, queueSettings } from '../support/servers.ts';

const ROWS = imbalancedCsv(120, 30);
const MODELS = [{ logistic: {} }, { tree: {} }];
const SMALL = { methods: ['smote'], models: [{ logistic: {} }], folds: 2, tune: 'NONE' };

const ESTIMATE = '{ mean low high folds }';
const COMPARED = `... on CompareResult {
  verdict { method model threshold beatsBaseline message byModel { model message } } fits split { description }
  candidates {
    id name recipe metrics { averagePrecision ${ESTIMATE} } tuned { threshold metrics { f1 ${ESTIMATE} } }
    calibrated { calibration { slope } } curves { roc { recall } } versusBaseline { mean }
  }
}`;
const UPDATES = `subscription ($id: ID!) { runUpdated(id: $id) {
  status progress attempts standings { id status } result { ${COMPARED} }
} }`;

describe.for(queueBackends())('with the queue on %s', (backend) => {
  const sandbox = new Sandbox();
  let deployment: Deployment;
  let admin: Client;
  let datasetId: string;
  let workers: { stderr: string }[];

  beforeAll(async () => {
    deployment = await deploy(sandbox, await queueSettings(sandbox, backend));
    ({ admin } = deployment);
    workers = await Promise.all([deployment.startWorker(), deployment.startWorker()]);
    datasetId = await admin.dataset({}, ROWS);
  }, 120_000);
  afterAll(() => sandbox.close());

  const start = (input: object) => admin.mutate('compareStart', { datasetId, ...input });
  const ended = async (name: string, input: object) => {
    const { run, userErrors } = await admin.mutate(name, input);
    expect(userErrors).toEqual([]);
    return admin.until(run.id);
  };
  const resultOf = async (id: string, fields: string) =>
    (await admin.data(`query ($id: ID!) { run(id: $id) { result { ${fields} } } }`, { id })).run.result;

  it("streams a comparison, and ends with the library's numbers", async () => {
    const shared = {
      methods: ['class-weight', 'random-under'],
      folds: 3,
      seed: 4,
      positive: 'yes',
      budget: 42,
    };
    const { run } = await start({
      ...shared,
      models: MODELS,
      recipes: [{ steps: [{ smote: { neighbors: 3 } }] }],
    });
    const updates: Answer[] = [];
    for await (const { data, errors } of admin.subscribe(UPDATES, { id: run.id })) {
      expect(errors).toBeUndefined();
      updates.push(data.runUpdated);
    }
    const recipes = [[{ smote: { neighbors: 3 } }]];
    const expected = await libraryComparison(sandbox, ROWS, {
      ...shared,
      models: ['logistic', 'tree'],
      recipes,
    });
    expect(await storedResult(deployment, run.id)).toEqual(expected);
    expect(updates.at(-1)).toMatchObject({ status: 'SUCCEEDED', attempts: 1 });
    expect(expected).toMatchObject(updates.at(-1).result);
    expect(updates.some(({ status, standings }) => status === 'RUNNING' && standings.length === 8)).toBe(
      true,
    );
    const shares = updates.map(({ progress }) => progress);
    expect(shares).toEqual(shares.toSorted((left, right) => left - right));
    expect(await unitsOf(deployment, run.id)).toEqual([]);
  });

  it('applies a recipe, with the column of groups out of its distances', async () => {
    const grouped = ROWS.replaceAll(/^.+$/gm, (line, at) => `${at === 0 ? 'site' : (at * 7) % 23},${line}`);
    const compared = await ended('compareStart', {
      ...SMALL,
      datasetId: await admin.dataset({}, grouped),
      group: 'site',
    });
    const { verdict, candidates } = await resultOf(compared.id, COMPARED);
    const winner = await ended('compareApply', { runId: compared.id });
    expect(winner).toMatchObject({
      status: 'SUCCEEDED',
      request: { recipe: { steps: [{ method: verdict.method }] } },
    });

    const { id, recipe } = candidates.find(({ name }: Answer) => name === 'smote');
    const applied = await ended('compareApply', { runId: compared.id, candidateId: id });
    const out = join(sandbox.folder, 'balanced.csv');
    await balanceFile({
      input: saved(sandbox, grouped),
      table: { label: 'label', ignore: ['site'] },
      recipe,
      out,
    });
    expect(await textAt(applied.result.downloadUrl)).toBe(readFileSync(out, 'utf8'));
    expect(codesOf(await admin.mutate('compareApply', { runId: applied.id }))).toEqual(['NO_VERDICT']);
    expect(codesOf(await admin.mutate('compareApply', { runId: compared.id, candidateId: 9 }))).toEqual([
      'NOT_FOUND',
    ]);
  });

  it('cancels a comparison with its units, and fails one on bad input', async () => {
    const { run } = await start({ folds: 10, repeats: 3 });
    await vi.waitUntil(async () => (await unitsOf(deployment, run.id)).length > 0, 30_000);
    expect((await admin.mutate('runCancel', { runId: run.id })).run.status).toBe('CANCELLED');
    expect(await unitsOf(deployment, run.id)).toEqual([]);
    expect(await ended('compareStart', { ...SMALL, datasetId, group: 'absent' })).toMatchObject({
      status: 'FAILED',
      failure: { field: 'group', retryable: false },
    });
  });

  it('refuses a bad option, one class and a derived dataset at once', async () => {
    expect((await start({ folds: 1 })).userErrors).toMatchObject([{ code: 'BAD_PARAMETER', field: 'folds' }]);
    expect((await start({ methods: ['smoke'] })).userErrors).toMatchObject([{ field: 'methods' }]);
    expect(
      (await start({ datasetId: await admin.dataset({}, imbalancedCsv(40, 0)) })).userErrors,
    ).toMatchObject([
      { code: 'NOTHING_TO_COMPARE', message: expect.stringContaining('no classes to tell apart') },
    ]);
    const balanced = await admin.balance(datasetId);
    const derived = await ended('datasetDerive', { runId: balanced.id, name: 'derived' });
    for (const name of ['compareStart', 'foldsStart']) {
      expect(codesOf(await admin.mutate(name, { datasetId: derived.dataset.id }))).toEqual([
        'DERIVED_DATASET',
      ]);
    }
  });

  it('compares on a schedule', async () => {
    const settings = { datasetId, name: 'yearly', cron: '0 0 1 1 *', action: { compare: SMALL } };
    const { schedule } = await admin.mutate('scheduleCreate', settings, 'schedule { id }');
    await admin.mutate('scheduleRunNow', { scheduleId: schedule.id }, '');
    const query = 'query ($id: ID!) { schedule(id: $id) { latestRun { kind standings { name } } } }';
    const latest = async () => (await admin.data(query, schedule)).schedule.latestRun;
    expect(await vi.waitUntil(latest, { timeout: 40_000, interval: 250 })).toEqual({
      kind: 'COMPARE',
      standings: expect.arrayContaining([{ name: 'none' }, { name: 'smote' }]),
    });
  });

  it('scores predictions and exports folds as the library does', async () => {
    const [input, table] = [saved(sandbox, ROWS), { label: 'label' }];
    const options = { threshold: 12, costs: [{ actual: 'yes', cost: 5 }] };
    const scored = await ended('scoreStart', {
      uploadId: await admin.upload(ROWS),
      labelColumn: 'label',
      score: 'x',
      ...options,
    });
    const fields =
      'rows metrics { rocAuc cost brier } confusion { counts } classes { label f1 } bestThreshold { threshold }';
    expect(await scoreFile({ input, table, score: 'x', options })).toMatchObject(
      await resultOf(scored.id, `... on ScoreResult { ${fields} }`),
    );

    const steps = [{ smote: {} }];
    const exported = await ended('foldsStart', { datasetId, steps, folds: 2 });
    const { folds } = await resultOf(
      exported.id,
      '... on FoldsResult { folds { train { downloadUrl } test { downloadUrl } } }',
    );
    const expected = await exportFolds({
      input,
      table,
      options: { recipe: steps, folds: 2 },
      outDir: sandbox.folder,
    });
    for (const [fold, files] of expected.folds.entries()) {
      for (const side of ['train', 'test'] as const) {
        expect(await textAt(folds[fold][side].downloadUrl)).toBe(readFileSync(files[side].path, 'utf8'));
      }
    }
  });

  it('lists the models, and has logged no fault', async () => {
    const { models } = await admin.data('{ models { name parameters { name type } } }');
    expect(describeModels()).toMatchObject(models);
    expect([deployment.api, ...workers].map(({ stderr }) => stderr)).toEqual(['', '', '']);
  });
});
