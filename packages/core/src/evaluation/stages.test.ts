import { describe, expect, it } from 'vitest';
import { METHODS } from '../catalogue/catalogue.ts';
import { Table } from '../table/table.ts';
import { gaussianColumns, gaussianTable } from '../testing/noise.ts';
import { compare } from './compare.ts';
import { concludeComparison } from './conclude.ts';
import { evaluateUnit } from './evaluate-unit.ts';
import { resampledFolds } from './export-folds.ts';
import { criticalT, foldInterval } from './intervals.ts';
import { nextUnits } from './next-units.ts';
import { planComparison } from './plan-comparison.ts';

const sent = (message) => JSON.parse(JSON.stringify(message));

describe('the stages', () => {
  const options = {
    methods: ['smote', 'random-under', 'class-weight'],
    models: ['logistic', 'random-forest'],
    folds: 4,
    budget: 56,
  };
  const shape = { rows: 3000, rare: 90, shift: 1 };

  it('give the same numbers through JSON, in any order, restarted after every unit, as on threads', async () => {
    const plan = sent(planComparison(gaussianTable(shape), options));
    const results = [];
    for (let unit; (unit = nextUnits(plan, results).at(-1));)
      results.unshift(sent(await evaluateUnit(gaussianTable(shape), plan, sent(unit), { threads: 1 })));
    expect(new Set(results.map(({ unit }) => unit.id.split('-')[0]))).toEqual(
      new Set(['rank', 'finish', 'tune']),
    );
    expect(concludeComparison(plan, results)).toEqual(
      await compare(gaussianTable(shape), { ...options, threads: 2 }),
    );
  });

  it('send messages that do not grow with the rows', async () => {
    const table = gaussianTable({ rows: 40_000, rare: 4000, shift: 1 });
    const plan = planComparison(table, { methods: ['none'], models: ['logistic'], tune: 'all' });
    const result = await evaluateUnit(table, plan, nextUnits(plan, [])[0]);
    expect(JSON.stringify([plan, result]).length).toBeLessThan(8000);
  });
});

describe('nothing is learnt from test rows', () => {
  const ROWS = 240;
  const isTested = (row) => row % 7 === 0;

  /** The same training rows for the first fold, beside test rows that are either ordinary or wildly different. */
  function tableWith(spoilt, asCategories = false) {
    const { columns, labels } = gaussianColumns({ rows: ROWS, rare: 48, shift: 1, columns: 3 });
    const spoil = (values, change) =>
      values.map((value, row) => (spoilt && isTested(row) ? change(value) : value));
    const features = Object.entries(columns).map(([name, values]) => {
      const rounded = values.map((value, row) => (row % 31 === 1 ? null : Math.round(value * 100) / 100));
      const categories = rounded.map((value) => `c${Math.sign(Math.round(value))}`);
      return [
        name,
        asCategories || name === 'x2'
          ? spoil(categories, (value) => (value === categories[0] ? value : categories[1]))
          : spoil(rounded, (value) => 1e3 * value + Math.PI),
      ];
    });
    const rows = [...labels.keys()];
    return Table.fromColumns({
      columns: {
        ...Object.fromEntries(features),
        fold: rows.map((row) => row % 7),
        weight: spoil(
          rows.map((row) => 1 + (row % 3)),
          () => 50,
        ),
      },
      labels: spoil(labels, (label) => (label === 'rare' ? 'common' : 'rare')),
    });
  }
  const split = { foldColumn: 'fold', weight: 'weight', positive: 'rare' };

  it.each(METHODS.map(({ name }) => name))('by %s', async (method) => {
    const trainingRows = async (spoilt) => {
      const folds = resampledFolds(tableWith(spoilt, method === 'smote-n'), {
        ...split,
        recipe: [{ method }],
      });
      return (await folds.next()).value.train.toColumns();
    };
    expect(await trainingRows(true)).toEqual(await trainingRows(false));
  });

  it('by a threshold or a calibration', async () => {
    const choices = async (spoilt) => {
      const table = tableWith(spoilt);
      const plan = planComparison(table, {
        ...split,
        methods: ['smote', 'class-weight'],
        models: ['logistic', 'random-forest', 'gradient-boosting'],
        tune: 'all',
        prevalence: 0.01,
      });
      const units = nextUnits(plan, []).filter(({ fold }) => fold === 0);
      const results = await Promise.all(units.map((unit) => evaluateUnit(table, plan, unit)));
      return results.flatMap(({ outcomes }) =>
        outcomes.map(({ measured: { tuning } }) => [tuning.cut.threshold, tuning.calibrations]),
      );
    };
    expect(await choices(true)).toEqual(await choices(false));
  });

  it('through copies of training rows', async () => {
    const { columns, labels } = gaussianColumns({ rows: 300, rare: 60 });
    const thrice = (values) => [...values, ...values, ...values];
    const table = Table.fromColumns({
      columns: Object.fromEntries(Object.entries(columns).map(([name, values]) => [name, thrice(values)])),
      labels: thrice(labels),
    });
    const [{ metrics, tuned }] = (
      await compare(table, { methods: ['none'], models: ['random-forest'], folds: 5 })
    ).candidates;
    expect(metrics.rocAuc.mean).toBeLessThan(0.62);
    expect(tuned.threshold).toBeLessThan(0.3);
  });
});

describe('intervals', () => {
  // From scipy.stats.t.isf(risk / 2, degrees).
  it.each([
    [0.05, 1, 12.706204736174705],
    [0.05, 4, 2.7764451051977943],
    [0.001, 9, 4.780912585931139],
    [0.0001, 14, 5.363413041156818],
    [0.05, 1999, 1.9611514201705618],
  ])('use the t of risk %d at %i degrees of freedom', (risk, degrees, expected) => {
    expect(criticalT(risk, degrees) / expected).toBeCloseTo(1, 8);
  });

  it('widen for overlapping folds and for the number of candidates', () => {
    const folds = Array.from({ length: 6 }, () => ({ trainRows: 80, testRows: 20 }));
    const values = [1, 2, 3, null, 4, 5];
    const error = Math.sqrt(2.5 * (1 / 5 + 20 / 80));
    expect(foldInterval(values, folds).high).toBeCloseTo(3 + criticalT(0.05, 4) * error, 12);
    expect(foldInterval(values, folds, 10).low).toBeCloseTo(3 - criticalT(0.005, 4) * error, 12);
  });
});
