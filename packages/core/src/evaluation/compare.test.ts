import { describe, expect, it } from 'vitest';
import { MODELS } from '../models/catalogue.ts';
import { Table } from '../table/table.ts';
import { gaussianTable } from '../testing/noise.ts';
import { caseTable, codesOf, generatedTable } from '../testing/tables.ts';
import { compare } from './compare.ts';
import { thresholdFigure } from './verdict.ts';

const QUICK = { methods: ['smote'], models: ['logistic'], folds: 4, threads: 1 };
const SIGNAL = { shift: 1 };
const find = ({ candidates }, method, model = 'logistic') =>
  candidates.find((each) => each.method === method && each.model === model);
const withoutNaN = (result) => expect(JSON.parse(JSON.stringify(result))).toEqual(result);

describe('the verdict', () => {
  it('finds nothing in noise', async () => {
    const { candidates, verdict } = await compare(caseTable('noise.csv'));
    for (const { metrics } of candidates) expect(Math.abs(metrics.rocAuc.mean - 0.5)).toBeLessThan(0.15);
    expect(verdict).toMatchObject({
      method: 'none',
      beatsBaseline: false,
      message: expect.stringMatching(/^Do not resample.*not clearly better than guessing/),
    });
  });

  it('names a remedy that plainly helps: an ensemble of balanced trees over a single tree', async () => {
    const table = gaussianTable({ rows: 3000, rare: 100, shift: 1.2 });
    const { verdict } = await compare(table, { methods: ['none'], models: ['tree', 'balanced-bagging'] });
    expect(verdict).toMatchObject({
      model: 'balanced-bagging',
      beatsBaseline: true,
      difference: { outcome: 'better' },
    });
  });

  it('names resampling where it plainly helps a single tree', async () => {
    const table = gaussianTable({ rows: 3000, rare: 60, shift: 1 });
    const { verdict } = await compare(table, {
      methods: ['random-under'],
      models: ['tree'],
      rankBy: 'rocAuc',
    });
    expect(verdict).toMatchObject({
      method: 'random-under',
      beatsBaseline: true,
      message: expect.stringMatching(/^Use random-under with tree/),
    });
  });

  it('holds a remedy against the best baseline, and still tells the weaker model what helps it', async () => {
    const table = gaussianTable({ rows: 3000, rare: 60, shift: 1 });
    const { verdict } = await compare(table, {
      methods: ['random-under'],
      models: ['tree', 'logistic'],
      rankBy: 'rocAuc',
    });
    expect(verdict).toMatchObject({ method: 'none', model: 'logistic', beatsBaseline: false });
    expect(verdict.byModel).toMatchObject([
      { model: 'tree', method: 'random-under', beatsBaseline: true },
      { model: 'logistic', method: 'none' },
    ]);
  });

  it('gives resampling no credit for moving the threshold', async () => {
    const result = await compare(gaussianTable({ rows: 2000, rare: 60, shift: 0.7 }), {
      ...QUICK,
      rankBy: 'gMean',
    });
    expect(find(result, 'smote').metrics.gMean.mean).toBeGreaterThan(
      find(result, 'none').metrics.gMean.mean + 0.3,
    );
    expect(result.verdict).toMatchObject({ beatsBaseline: false, difference: { outcome: 'tie' } });
  });

  it('claims nothing without a baseline', async () => {
    const { verdict } = await compare(gaussianTable(SIGNAL), { ...QUICK, models: ['balanced-bagging'] });
    expect(verdict).toMatchObject({
      beatsBaseline: false,
      baseline: null,
      message: expect.stringContaining('no plain model'),
    });
  });
});

describe('candidates', () => {
  it('are each recipe at each ratio with each model, and none', async () => {
    const recipes = [[{ smote: { ratio: 0.5 } }, { tomekLinks: {} }], [{ smote: { neighbors: 2 } }]];
    const options = { ...QUICK, methods: ['smote', 'tomek-links', 'none'], ratios: [0.5, 1], recipes };
    const { candidates } = await compare(gaussianTable(SIGNAL), options);
    expect(candidates.toSorted((left, right) => left.id - right.id).map(({ name }) => name)).toEqual([
      'none',
      'smote at ratio 0.5',
      'smote',
      'tomek-links',
      'smote+tomek-links',
      'smote #2',
    ]);
  });

  it.each([{ balanced: true }, { classWeights: [{ label: 'rare', weight: 5 }] }])(
    'hold a model with %j against the same model without',
    async (params) => {
      const plain = { ...QUICK, methods: ['none'] };
      const table = gaussianTable(SIGNAL);
      const { candidates, verdict } = await compare(table, {
        ...plain,
        models: [{ model: 'logistic', params }],
      });
      const byId = (id) => candidates.find((each) => each.id === id);
      expect(byId(verdict.baseline).metrics).toEqual(find(await compare(table, plain), 'none').metrics);
      expect(byId(verdict.challenger)).toMatchObject({ params, isBaseline: false });
      expect(verdict.message).toContain('class weights with logistic');
    },
  );

  it('go on when one fails', async () => {
    const result = await compare(gaussianTable(SIGNAL), {
      ...QUICK,
      methods: ['smote', 'random-under'],
      maxOutputRows: 400,
    });
    expect(find(result, 'smote')).toMatchObject({
      status: 'failed',
      failure: { code: 'OUTPUT_TOO_LARGE' },
      metrics: { rocAuc: { mean: null } },
    });
    expect([find(result, 'random-under').status, codesOf(result.warnings)]).toEqual([
      'complete',
      ['CANDIDATE_FAILED'],
    ]);
  });

  it('can be any model, on mixed columns and several classes', async () => {
    const table = generatedTable({
      sizes: [90, 30, 12, 2],
      kinds: ['normal', 'holed', 'category', 'flag'],
      unlabelled: 3,
    });
    const result = await compare(table, { ...QUICK, folds: 3, models: MODELS.map(({ name }) => name) });
    expect(result.candidates.filter(({ status }) => status !== 'complete')).toEqual([]);
    expect(result).toMatchObject({ positive: null, verdict: { threshold: null } });
    expect(result.warnings[0].message).toContain('"d" has 2 rows');
    withoutNaN(result);
  });

  it.each([101, 110, 130, 150])('keep to a budget of %i fits by dropping the weak', async (budget) => {
    const methods = [
      'class-weight',
      'smote',
      'random-under',
      'random-over',
      'near-miss',
      'tomek-links',
      'enn',
    ];
    const result = await compare(gaussianTable(SIGNAL), {
      methods,
      models: ['logistic', 'majority'],
      folds: 8,
      budget,
      threads: 1,
    });
    expect(result.fits).toBeLessThanOrEqual(budget);
    expect([find(result, 'smote', 'majority').status, find(result, 'none', 'majority').status]).toEqual([
      'partial',
      'complete',
    ]);
    expect(result.candidates.find(({ id }) => id === result.verdict.challenger)).toMatchObject({
      status: 'complete',
      model: 'logistic',
    });
  });
});

describe('thresholds and probabilities', () => {
  const table = gaussianTable({ rows: 4000, rare: 200, shift: 1 });

  it.each([
    ['smote', 'sigmoid'],
    ['random-under', 'prior-correction'],
    ['class-weight', 'prior-correction'],
  ])('after %s are brought back by %s', async (method, calibration) => {
    for (const prevalence of [undefined, 0.002]) {
      const { metrics, calibrated } = find(
        await compare(table, { ...QUICK, methods: [method], prevalence }),
        method,
      );
      expect(metrics.meanProbability.mean).toBeGreaterThan(3 * 0.05);
      expect(Math.abs(calibrated.metrics.meanProbability.mean / (prevalence ?? 0.05) - 1)).toBeLessThan(0.25);
      expect(calibrated.calibration.method).toBe(calibration);
    }
  });

  it('serve the goal on rows they were not chosen on', async () => {
    const tunedFor = async (goal) =>
      find(await compare(table, { ...QUICK, methods: ['none'], ...goal }), 'none');
    expect((await tunedFor({ maxAlertRate: 0.1 })).tuned.metrics.alertRate.mean).toBeCloseTo(0.1, 1);
    expect((await tunedFor({ minPrecision: 0.3 })).tuned.metrics.precision.mean).toBeCloseTo(0.3, 1);
    const { tuned, metrics } = await tunedFor({ costs: [{ actual: 'rare', cost: 30 }] });
    expect(tuned.metrics.cost.mean).toBeLessThan(0.6 * metrics.cost.mean);
  });

  it('come out of bag for a forest, unless rows are tied together', async () => {
    const grouped = gaussianTable(SIGNAL, { shop: (row) => `s${row % 37}` });
    const fitsWith = async (options) =>
      (
        await compare(grouped, {
          ...QUICK,
          methods: ['none'],
          models: ['random-forest'],
          tune: 'all',
          ...options,
        })
      ).fits;
    expect([await fitsWith({}), await fitsWith({ group: 'shop' })]).toEqual([4, 16]);
  });
});

describe('row weights', () => {
  it('count in the metrics and the fit, and are no feature', async () => {
    const table = gaussianTable({}, { weight: (_, label) => (label === 'rare' ? 900 : 100) });
    const { metrics } = find(await compare(table, { ...QUICK, weight: 'weight' }), 'none');
    expect(metrics.majorityAccuracy.mean).toBeCloseTo(0.5, 12);
    expect(metrics.meanProbability.mean).toBeCloseTo(0.5, 1);
    expect(metrics.rocAuc.mean).toBeLessThan(0.65);
  });
});

describe('too few rows', () => {
  it('lower the default number of folds, and refuse one that was asked for', async () => {
    const table = caseTable('tiny-class.csv');
    const result = await compare(table, { ...QUICK, folds: undefined });
    expect(result.warnings[0].message).toBe('Class "rare" has 4 rows, so there are 4 folds, not 5.');
    withoutNaN(result);
    await expect(compare(table, { folds: 5 })).rejects.toThrow(
      'Class "rare" has 4 rows, and 5 folds need at least 5.',
    );
    await expect(compare(caseTable('single-row-class.csv'))).rejects.toThrow(
      'has 1 row, and 2 folds need at least 2',
    );
  });

  it('are not tested over and over, which would narrow the intervals', async () => {
    const grouped = gaussianTable(SIGNAL, { site: (row) => `s${row % 3}` });
    const options = { ...QUICK, folds: undefined, tune: 'none' };
    const bySite = await compare(grouped, { ...options, group: 'site' });
    expect(bySite.split.folds.map(({ scored }) => scored)).toEqual([true, true, true]);
    expect(bySite.warnings[0].message).toContain('40 rows in 3 groups, so there are 3 folds');
    expect((await compare(gaussianTable({ rare: 12 }), options)).split.folds).toHaveLength(10);
    const forced = await compare(grouped, { ...options, group: 'site', repeats: 2 });
    expect(codesOf(forced.warnings)).toContain('TOO_MANY_REPEATS');
  });

  it('count only the positives of scored folds as tested', async () => {
    const table = gaussianTable(SIGNAL, { day: (row) => row });
    const { warnings } = await compare(table, { ...QUICK, time: 'day', gap: 100 });
    expect(warnings.find(({ code }) => code === 'FEW_POSITIVES').message).toContain('Only 24 positive rows');
  });

  it('leave a fold without positives unscored, with its numbers', async () => {
    const table = gaussianTable(SIGNAL, { fold: (row, label) => row % (label === 'rare' ? 3 : 4) });
    const result = await compare(table, { ...QUICK, folds: undefined, foldColumn: 'fold' });
    expect(result.warnings[0].message).toContain(
      'Fold "3" trains on 300 rows (40 of "rare") and tests 100 rows (0 of "rare")',
    );
    expect(find(result, 'none').metrics.rocAuc.folds.map((value) => value === null)).toEqual([
      false,
      false,
      false,
      true,
    ]);
    withoutNaN(result);
  });
});

it.each([
  [{ models: ['forest'] }, 'There is no model "forest"'],
  [{ methods: ['smoke'] }, 'There is no method "smoke"'],
  [{ models: [{ model: 'logistic', params: { c: -1 } }] }, 'In logistic, c must be above 0'],
  [{ budget: 5 }, 'need at least 40 fits'],
  [{ gap: 3 }, 'A gap needs a time column'],
  [{ group: 'shop' }, 'There is no column "shop"'],
  [{ tune: 'none', minPrecision: 0.9 }, 'is met by tuning the threshold'],
  [{ rankBy: 'cost' }, 'needs a cost matrix'],
  [{ rankBy: 'recall' }, 'rankBy must be one of'],
  [{ weight: 'x0' }, 'The weight of row'],
])('refuses %j', async (options, message) => {
  await expect(compare(gaussianTable(), { ...QUICK, ...options })).rejects.toThrow(message);
});

it.each([1, 2])('stops when aborted, on %i threads', async (threads) => {
  const control = new AbortController();
  const running = compare(gaussianTable({ rows: 5000 }), {
    threads,
    signal: control.signal,
    onProgress: () => control.abort(new Error('stop')),
  });
  await expect(running).rejects.toThrow(/^stop$/);
});

it.each(['ignored', 'id'])('refuses a gap in dates whose role is %s', async (role) => {
  const { columns, labels } = gaussianTable(SIGNAL, { day: (row) => Date.UTC(2024, 0, 1 + row) });
  const table = new Table(
    columns.map((column) => (column.name === 'day' ? { ...column, role } : column)),
    labels,
  );
  await expect(compare(table, { ...QUICK, time: 'day', gap: 10 })).rejects.toThrow('unit of the gap');
});

it('writes a threshold of any size', () => {
  expect([0.012_345, 0.999_123_4, 5020.4].map(thresholdFigure)).toEqual(['0.0123', '0.999123', '5020']);
});
