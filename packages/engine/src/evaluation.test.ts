import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { caseFile } from '../../../test/support/inputs.ts';
import { gaussianColumns } from '../../core/src/testing/noise.ts';
import { compareFile, exportFolds, scoreFile } from './index.ts';
import { cellsOf, linesOf, refusalOf, testFolder, textOf } from './testing/files.ts';

const { file, path, emptyFolder } = testFolder();
const table = { label: 'label' };

const { columns, labels } = gaussianColumns({ rows: 300, rare: 60, columns: 2, shift: 1 });
const dayOf = (row) => new Date(Date.UTC(2024, 0, 1 + row)).toISOString().slice(0, 10);
const ORDERS = file(
  'orders.csv',
  textOf([
    ['id', 'day', 'Customer', 'x0', 'x1', 'label'],
    ...labels.map((label, row) => [
      `A${row}`,
      dayOf(row),
      `customer ${Math.floor(row / 1.5)}`,
      columns.x0[row].toFixed(4),
      columns.x1[row].toFixed(4),
      label,
    ]),
  ]),
);

describe('scoreFile', () => {
  const scored = (rows, request) => scoreFile({ input: file('scores.csv', textOf(rows)), table, ...request });

  it('weights specificity', async () => {
    const request = { predicted: 'predicted', weight: 'weight', options: { positive: '1' } };
    const { metrics } = await scoreFile({ input: caseFile('weighted-predictions.csv'), table, ...request });
    expect(metrics.specificity).toBe(0.5);
  });

  it('spells and maps predictions as it does labels', async () => {
    const rows = [
      ['label', 'guess'],
      [0, '0.0'],
      [1, '1.0'],
      [2, '1.0'],
      [0, '2.0'],
      ['', '1.0'],
    ];
    const result = await scored(rows, {
      predicted: 'guess',
      table: { ...table, mapLabel: [{ from: '2', to: '1' }] },
    });
    expect(result).toMatchObject({
      rows: 4,
      confusion: {
        labels: ['0', '1'],
        counts: [
          [1, 1],
          [0, 2],
        ],
      },
      warnings: [{ code: 'UNLABELLED_ROWS' }],
    });
  });

  it('takes a column of probabilities for each class', async () => {
    const rows = [
      ['label', 'pa', 'pb', 'pc'],
      ['a', 0.5, 0.25, 0.25],
      ['b', 0.25, 0.5, 0.25],
      ['c', 0.25, 0.25, 0.5],
    ];
    const { metrics } = await scored(rows, {
      score: ['c', 'a', 'b'].map((label) => ({ label, column: `p${label}` })),
    });
    expect(metrics).toMatchObject({ accuracy: 1, rocAuc: 1, logLoss: expect.closeTo(Math.LN2, 12) });
  });

  it.each([
    [{ predicted: 'risk' }, 'name it with --score'],
    [{ score: 'note' }, '"note" holds no numbers'],
    [{ score: 'holed' }, 'Row 2 has a label but no finite number'],
    [{ score: 'label' }, 'named for two purposes'],
    [{ score: ['risk', 'holed'].map((column) => ({ label: '1', column })) }, 'has two score columns'],
    [{}, 'NOTHING_TO_SCORE'],
  ])('refuses %j', async (request, message) => {
    const rows = [
      ['label', 'risk', 'note', 'holed'],
      [0, 0.25, 'low', 0.5],
      [1, 0.75, 'high', ''],
    ];
    expect(await refusalOf(scored(rows, request))).toContain(message);
  });
});

describe('compareFile', () => {
  const compared = (options) =>
    compareFile({ input: ORDERS, table, options: { methods: ['smote'], models: ['logistic'], ...options } });

  it('orders folds by a date, with a gap in days', async () => {
    const { split } = await compared({ time: 'day', gap: 10 });
    expect(split.folds.map(({ trainRows, testRows }) => [trainRows, testRows])).toEqual(
      [40, 90, 140, 190, 240].map((rows) => [rows, 50]),
    );
  });

  it('refuses to split by the label', async () => {
    expect(await refusalOf(compared({ group: 'label' }))).toContain('is the label');
  });
});

describe('exportFolds', () => {
  const options = { folds: 3, group: 'customer', seed: 2 };

  it("writes a comparison's folds: balanced training rows, and test rows as they were", async () => {
    const { folds } = await exportFolds({
      input: ORDERS,
      table,
      options: { ...options, recipe: [{ smote: {} }] },
      outDir: path('folds'),
    });
    expect(folds.flatMap(({ test }) => linesOf(test.path).slice(1)).sort()).toEqual(
      linesOf(ORDERS).slice(1).sort(),
    );
    for (const { train, test } of folds) {
      const trained = cellsOf(train.path).slice(1);
      const customers = new Set(trained.map((cells) => cells[2]));
      expect(cellsOf(test.path).filter((cells) => customers.has(cells[2]))).toEqual([]);
      expect(trained.filter((cells) => cells[5] === 'rare')).toHaveLength(trained.length / 2);
    }

    const { candidates } = await compareFile({
      input: ORDERS,
      table,
      options: { ...options, methods: ['none'], models: ['majority'] },
    });
    const commonShare = ({ test }) =>
      cellsOf(test.path).filter((cells) => cells[5] === 'common').length / test.rows;
    expect(candidates[0].metrics.accuracy.folds).toEqual(folds.map(commonShare));
  });

  it('writes nothing when a fold fails', async () => {
    const outDir = emptyFolder();
    const request = { input: ORDERS, table, options: { time: 'day', recipe: [{ smote: {} }] }, outDir };
    expect(await refusalOf(exportFolds(request, { limits: { outputRows: 200 } }))).toContain(
      'OUTPUT_TOO_LARGE',
    );
    expect(readdirSync(outDir)).toEqual([]);
  });
});
