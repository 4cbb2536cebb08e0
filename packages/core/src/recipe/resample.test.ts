import { describe, expect, test } from 'vitest';
import { Table } from '../table/table.ts';
import { caseTable, codesOf, countsOf, generatedTable, lineTable } from '../testing/tables.ts';
import { previewBalance } from './preview.ts';
import { parseRecipe } from './recipe.ts';
import { resample } from './resample.ts';

const hundredAndTen = caseTable('hundred-and-ten.csv');

describe('targets', () => {
  test.each([
    [0.29, 29],
    [0.285, 29],
    [0.284, 28],
  ])('a ratio of %f gives the nearest whole count', async (ratio, count) => {
    expect(countsOf((await resample(hundredAndTen, { method: 'smote', ratio })).after)).toEqual({
      common: 100,
      rare: count,
    });
  });

  test('a ratio that is met changes nothing, and warns', async () => {
    const { table, warnings } = await resample(hundredAndTen, { method: 'smote', ratio: 0.05 });
    expect(table.toMatrix()).toEqual(hundredAndTen.toMatrix());
    expect(codesOf(warnings)).toEqual(['RATIO_ALREADY_MET']);
  });

  test('counts and classes leave the other classes alone', async () => {
    const table = caseTable('three-classes.csv');
    expect(countsOf((await resample(table, { method: 'smote', counts: { b: 70 } })).after)).toEqual({
      a: 200,
      b: 70,
      c: 10,
    });
    expect(countsOf((await resample(table, { method: 'smote', params: { classes: ['c'] } })).after)).toEqual({
      a: 200,
      b: 50,
      c: 200,
    });
  });

  test('class weights describe the output, beside the shares of the input', async () => {
    const { classWeights, originalShares } = await resample(hundredAndTen, {
      method: 'random-over',
      ratio: 0.25,
    });
    expect(classWeights).toEqual([
      { label: 'common', weight: 0.625 },
      { label: 'rare', weight: 2.5 },
    ]);
    expect(originalShares).toEqual([
      { label: 'common', share: 100 / 110 },
      { label: 'rare', share: 10 / 110 },
    ]);
  });

  test('a card-shaped table gives 984 or 568,630 rows', async () => {
    const labels = Int32Array.from({ length: 284_807 }, (_, row) => +(row < 492));
    const table = Table.fromMatrix({
      values: Float64Array.from(labels, (_, row) => row % 1013),
      columns: 1,
      labels,
    });
    expect((await resample(table, { method: 'random-under' })).table.rowCount).toBe(984);
    expect((await resample(table, { method: 'smote' })).table.rowCount).toBe(568_630);
  });
});

describe('chains', () => {
  const steps = [
    { method: 'smote', params: { ratio: 0.5 } },
    { method: 'random-under', params: { counts: [{ label: 'rare', count: 30 }] } },
    { method: 'smote' },
  ];

  test('a later step builds on the rounded rows of an earlier one', async () => {
    const table = generatedTable({ sizes: [100, 10], kinds: ['coarse', 'price'] });
    const first = await resample(table, { steps: steps.slice(0, 1) });
    const { plan, table: output } = await resample(table, { steps: [steps[0], { method: 'random-over' }] });
    const [made, values] = [first.table.toMatrix().values, output.toMatrix().values];
    const { sources, ids, donors, copiesDonors } = plan.added[1];
    expect([
      ids[0],
      copiesDonors,
      sources.some((source) => source >= 110),
      donors.every((donor) => donor < 110),
    ]).toEqual([150, false, true, true]);
    expect([...values.subarray(300)]).toEqual(
      [...sources].flatMap((source) => [made[2 * source], made[2 * source + 1]]),
    );
  });

  test('a dry run gives the counts until a step makes them unknown', async () => {
    expect(previewBalance(hundredAndTen, parseRecipe({ steps })).after).toEqual(
      (await resample(hundredAndTen, { steps })).after,
    );
    expect(
      countsOf(previewBalance(hundredAndTen, parseRecipe({ steps: [{ tomekLinks: {} }] })).after),
    ).toEqual({ common: null, rare: 10 });
  });
});

test.each([
  ['smote', 'group'],
  ['rose', 'group'],
  ['cluster-centroids', 'group'],
  ['rose', 'time'],
])('%s makes no row with a held-out %s, though it is a number', async (method, key) => {
  const rows = [...Array(200).keys()];
  const table = Table.fromColumns({
    columns: { key: rows.map((row) => row >> 2), x: rows.map((row) => (row * 37) % 101) },
    labels: rows.map((row) => +(row % 4 === 0)),
  });
  const result = await resample(table, { method, holdout: { share: 0.3, [key]: 'key' } });
  const held = new Set(result.holdoutTable.toColumns().columns.key);
  const { columns, labels } = result.table.toColumns();
  expect([Object.keys(columns), columns.key.length]).toEqual([['key', 'x'], labels.length]);
  expect(columns.key.filter((value) => held.has(value) || !(value >= 0 && value < 50))).toEqual([]);
});

describe('tables', () => {
  test('labels come back as they were given', async () => {
    const table = Table.fromMatrix({
      values: Float64Array.of(2, 3, 4, 5),
      columns: 1,
      labels: [10, 10, Number.NaN, 9],
    });
    const { table: output, after, warnings } = await resample(table, { method: 'random-over' });
    expect(output.toMatrix()).toEqual({
      values: Float64Array.of(2, 3, 4, 5, 5),
      columns: 1,
      labels: [10, 10, null, 9, 9],
    });
    expect(after).toEqual([
      { label: '10', count: 2 },
      { label: '9', count: 2 },
    ]);
    expect(codesOf(warnings)).toEqual(['UNLABELLED_ROWS']);
  });

  test('a matrix is not copied', () => {
    const values = Float64Array.of(2, 3, 4, 5);
    expect(Table.fromMatrix({ values, columns: 2, labels: ['a', 'b'] }).toMatrix().values.buffer).toBe(
      values.buffer,
    );
  });

  test('a matrix of the wrong size is refused', () => {
    expect(() => Table.fromMatrix({ values: new Float64Array(5), columns: 2, labels: [0, 1] })).toThrow(
      '5 values do not make 2 rows of 2 columns',
    );
  });
});

describe('refusals', () => {
  test.each([
    [{ method: 'smot' }, 'UNKNOWN_METHOD', 'There is no method "smot". Choose one of none,', 'steps.0'],
    [
      { method: 'smote', params: { neighbors: 0 } },
      'BAD_PARAMETER',
      'neighbors must be at least 1, not 0',
      'steps.0.smote.neighbors',
    ],
    [
      { method: 'smote', params: { k: 3 } },
      'BAD_PARAMETER',
      'It takes ratio, counts, classes, neighbors',
      'steps.0.smote.k',
    ],
    [
      { method: 'near-miss', ratio: 2 },
      'BAD_PARAMETER',
      'ratio must be at most 1, not 2',
      'steps.0.nearMiss.ratio',
    ],
    [
      { method: 'smote', ratio: 0.5, counts: { rare: 20 } },
      'BAD_PARAMETER',
      'Give only one',
      'steps.0.smote.counts',
    ],
    [
      { method: 'smote', counts: { Rare: 20 } },
      'UNKNOWN_CLASS',
      'Name one of "common", "rare"',
      'steps.0.smote.counts',
    ],
    [
      { method: 'smote', counts: { common: 20 } },
      'COUNT_OUT_OF_REACH',
      'has 100 rows and this method only adds',
      'steps.0.smote.counts',
    ],
    [
      { method: 'smote-enn', counts: { rare: 1e12 } },
      'OUTPUT_TOO_LARGE',
      'the limit is 100,000,000 rows',
      'steps.0.smoteEnn',
    ],
    [
      { steps: [{ method: 'class-weight' }, { method: 'smote' }] },
      'BAD_RECIPE',
      'must be the last step',
      'steps.0',
    ],
    [{ method: 'smote', threads: 0 }, 'BAD_PARAMETER', 'threads must be at least 1', 'threads'],
  ])('%j', async (options, code, message, field) => {
    await expect(resample(hundredAndTen, options)).rejects.toMatchObject({
      code,
      field,
      message: expect.stringContaining(message),
    });
  });

  test('one class', async () => {
    await expect(resample(lineTable({ only: [2, 3] }), { method: 'smote' })).rejects.toThrow(
      'The only class is "only"',
    );
  });

  test('a dry run refuses a method that does not apply to the columns', () => {
    expect(() =>
      previewBalance(hundredAndTen, parseRecipe({ steps: [{ enn: {} }, { smoteN: {} }] })),
    ).toThrow('smote-n takes categories only');
  });

  test('an abort ends the work', async () => {
    const controller = new AbortController();
    const options = { method: 'enn', signal: controller.signal, onProgress: () => controller.abort() };
    await expect(resample(generatedTable({ sizes: [5000, 500] }), options)).rejects.toThrow('aborted');
  });
});

test('a recipe reads the same in either spelling, and again once stored', () => {
  const recipe = parseRecipe({
    steps: [{ nearMiss: { version: 2, counts: null }, smote: null }],
    seed: null,
  });
  expect(recipe).toEqual({
    steps: [{ method: 'near-miss', params: { ratio: 1, version: 2, neighbors: 3 } }],
    seed: 0,
    scaling: 'standard',
  });
  expect(parseRecipe(JSON.parse(JSON.stringify(recipe)))).toEqual(recipe);
});
