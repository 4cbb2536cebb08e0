// The suite that every model passes just by being listed.
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { score } from '../metrics/score.ts';
import { randomStream } from '../random/random.ts';
import { randomNormal } from '../testing/random.ts';
import { rowRange } from '../table/rows.ts';
import { Table } from '../table/table.ts';
import { awkwardShapes, generatedTable } from '../testing/tables.ts';
import { MODELS, modelNamed } from './catalogue.ts';
import { describeModels } from './describe.ts';
import { fitModel } from './fit.ts';
import { TrainingSet } from './training-set.ts';

const variants = [
  ...MODELS.map(({ name }) => ({ name, params: {} })),
  { name: 'svm', params: { kernel: 'linear' } },
].map((variant) => ({ ...variant, title: `${variant.name} ${JSON.stringify(variant.params)}` }));

const columnOf = (probabilities, width, code) => probabilities.filter((_, cell) => cell % width === code);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

function rocAuc({ labels: { codes, names } }, probabilities, code) {
  const labels = Array.from(codes, (own) => Number(own === code));
  return score({ labels, scores: columnOf(probabilities, names.length, code) }, { positive: '1' }).metrics
    .rocAuc;
}

/** 600 rows, a tenth of them of class 1. Only `cellOf` tells the classes apart. */
function signalTable(seed, cellOf) {
  const random = randomStream(seed);
  const labels = Array.from({ length: 600 }, (_, row) => Number(row % 10 === 3));
  const columns = {
    signal: labels.map((label) => cellOf(label, random)),
    coin: labels.map(() => random() < 0.5),
  };
  return Table.fromColumns({ columns, labels });
}

const SIGNALS = {
  'a number': (label, random) => 1e9 + randomNormal(random) + 4 * label,
  'a category': (label, random) => (label ? 'c' : 'abde'[Math.floor(random() * 4)]),
  'a missing number': (label, random) => (label ? null : Math.floor(random() * 2) + 5),
  'a missing category': (label, random) => (label ? null : 'ab'[Math.floor(random() * 2)]),
};

describe.each(variants)('$title', ({ name, params }) => {
  const model = modelNamed(name);
  const learners = name === 'majority' ? [] : [name];
  const fit = (table, { rows, ...options } = {}) =>
    fitModel(model, new TrainingSet(table, rows), { ...options, params: { ...params, ...options.params } });
  const predict = async (table, options = {}, scored = table) =>
    (await fit(table, options)).probabilities(scored, { threads: options.threads });

  test('gives probabilities on awkward tables', async () => {
    const property = fc.property(awkwardShapes(30), fc.boolean(), async (shape, isWeighted) => {
      const table = generatedTable(shape);
      const random = randomStream(shape.seed);
      const weights = isWeighted ? new Float64Array(table.rowCount).map(() => 100 ** random()) : undefined;
      const progress = [0];
      const fitted = await fit(table, { weights, onProgress: (share) => progress.push(share) });
      const width = shape.sizes.length;
      const lists = [await fitted.probabilities(table), (await fitted.outOfBag?.()) ?? []];
      expect(lists[0]).toHaveLength(table.rowCount * width);
      for (const list of lists) {
        expect([...list].filter((value) => !(value >= 0 && value <= 1))).toEqual([]);
        const sums = Array.from(
          { length: list.length / width },
          (_, row) => width * mean(list.slice(row * width, (row + 1) * width)),
        );
        expect(sums.filter((sum) => Math.abs(sum - 1) > 1e-9)).toEqual([]);
      }
      expect(progress.filter((share, index) => !(share <= (progress[index + 1] ?? 1) + 1e-9))).toEqual([]);
    });
    await fc.assert(property, { seed: 3, numRuns: 20 });
  });

  test('gives the same bytes on one thread and two', async () => {
    const kinds = ['normal', 'normal', 'normal', 'price', 'holed', 'category', 'flag'];
    const table = generatedTable({ sizes: [4000, 300, 100], kinds });
    const [one, two] = [await predict(table, { threads: 1 }), await predict(table, { threads: 2 })];
    expect(two.findIndex((value, cell) => value !== one[cell])).toBe(-1);
  });

  test('learns nothing from the rows outside its training set', async () => {
    const { columns, labels } = generatedTable({
      sizes: [150, 40],
      kinds: ['normal', 'holed', 'price'],
    }).toColumns();
    const tableWith = (spoil) =>
      Table.fromColumns({
        columns: Object.fromEntries(Object.entries(columns).map(([key, cells]) => [key, cells.map(spoil)])),
        labels,
      });
    const [clean, spoilt] = [
      tableWith((cell) => cell),
      tableWith((cell, row) => (row < 120 ? cell : -1e6 * row)),
    ];
    const rows = rowRange(0, 120);
    expect(await predict(spoilt, { rows }, clean)).toEqual(await predict(clean, { rows }));
  });

  test.each(name === 'majority' ? [] : Object.keys(SIGNALS))(
    'finds a class that is marked by %s',
    async (kind) => {
      // The tables are made apart, so they number their levels differently.
      const [training, unseen] = [signalTable(1, SIGNALS[kind]), signalTable(2, SIGNALS[kind])];
      expect(rocAuc(unseen, await predict(training, {}, unseen), 1)).toBeGreaterThan(0.9);
    },
  );

  test.each('balanced' in model.params.shape ? [name] : [])(
    'leans to a class that is given more weight',
    async () => {
      const weak = (label, random) => Math.round(randomNormal(random) + label);
      const table = signalTable(1, weak);
      const shareOfRare = async (options) => mean(columnOf(await predict(table, options), 2, 1));
      const weights = Float64Array.from(table.labels.codes, (code) => 1 + 8 * code);
      const byRow = await shareOfRare({ weights });
      expect(await shareOfRare({})).toBeCloseTo(0.1, 1);
      expect(byRow).toBeGreaterThan(0.3);
      expect(await shareOfRare({ params: { classWeights: [{ label: 1, weight: 9 }] } })).toBe(byRow);
      expect(await shareOfRare({ params: { balanced: true } })).toBeCloseTo(byRow, 1);
    },
  );

  test.each(learners)('is not misled by rows that weigh nothing', async () => {
    const table = signalTable(1, SIGNALS['a number']);
    const { columns, labels } = table.toColumns();
    const weights = Float64Array.from(labels, (_, row) => Number(row < 200));
    const misleading = Table.fromColumns({
      columns,
      labels: labels.map((label, row) => (row < 200 ? label : 1 - label)),
    });
    expect(rocAuc(table, await predict(misleading, { weights }), 1)).toBeGreaterThan(0.9);
  });

  test('takes a category with a level for each row', async () => {
    const labels = Array.from({ length: 3000 }, (_, row) => Number(row % 50 === 0));
    const table = Table.fromColumns({ columns: { key: labels.map((_, row) => `k${row}`) }, labels });
    expect((await predict(table)).every(Number.isFinite)).toBe(true);
  });

  test.each(learners)('stops when it is cancelled', async () => {
    const signal = AbortSignal.abort(new Error('cancelled'));
    await expect(fit(signalTable(1, SIGNALS['a number']), { signal })).rejects.toThrow('cancelled');
  });
});

test.each(['random-forest', 'balanced-random-forest', 'balanced-bagging'])(
  '%s scores rows out of bag, where noise looks like noise',
  async (name) => {
    const noise = signalTable(1, (_, random) => random());
    const fitted = await fitModel(modelNamed(name), new TrainingSet(noise));
    expect(rocAuc(noise, await fitted.probabilities(noise), 1)).toBeGreaterThan(0.9);
    expect(Math.abs(rocAuc(noise, await fitted.outOfBag(), 1) - 0.5)).toBeLessThan(0.12);
    const marked = signalTable(1, SIGNALS['a number']);
    const outOfBag = await (await fitModel(modelNamed(name), new TrainingSet(marked))).outOfBag();
    expect(rocAuc(marked, outOfBag, 1)).toBeGreaterThan(0.9);
  },
);

test.each(MODELS.filter(({ resamplesInside }) => resamplesInside))(
  '$name treats the classes alike',
  async (model) => {
    const noise = (seed) => signalTable(seed, (_, random) => random());
    const fitted = await fitModel(model, new TrainingSet(noise(1)));
    expect(Math.abs(mean(columnOf(await fitted.probabilities(noise(2)), 2, 1)) - 0.5)).toBeLessThan(0.12);
  },
);

test('a class that training lacks has probability 0', async () => {
  const table = Table.fromColumns({ columns: { x: [1, 2, 3, 4, 5] }, labels: ['a', 'a', 'a', 'c', 'b'] });
  const fitted = await fitModel(modelNamed('majority'), new TrainingSet(table, rowRange(0, 4)));
  expect([...(await fitted.probabilities(table, { rows: Int32Array.of(4) }))]).toEqual([0.75, 0, 0.25]);
});

test.each([
  [{ params: { c: 0 } }, 'In logistic, c must be above 0, not 0.'],
  [{ params: { classWeights: [{ label: 'x', weight: 2 }] } }, 'There is no class "x"'],
  [{ weights: Float64Array.of(1, 1) }, 'There are 2 weights for 3 rows'],
  [{ weights: Float64Array.of(1, -1, 1) }, 'The weight of row 2 is -1'],
  [{ weights: Float64Array.of(1, 1, 0) }, 'Every training row of class "b" has the weight 0'],
])('refuses %o', async (options, message) => {
  const table = Table.fromColumns({ columns: { x: [1, 2, 3] }, labels: ['a', 'a', 'b'] });
  await expect(fitModel(modelNamed('logistic'), new TrainingSet(table), options)).rejects.toThrow(message);
});

test('refuses to score a table with other columns', async () => {
  const tableOf = (columns) => Table.fromColumns({ columns, labels: ['a', 'b'] });
  const fitted = await fitModel(modelNamed('tree'), new TrainingSet(tableOf({ x: [1, 2] })));
  for (const columns of [{ y: [1, 2] }, { x: ['p', 'q'] }, { x: [1, 2], y: [1, 2] }]) {
    await expect(fitted.probabilities(tableOf(columns))).rejects.toMatchObject({ code: 'COLUMNS_DIFFER' });
  }
});

test('every parameter is described', () => {
  const parameters = describeModels().flatMap((model) => model.parameters);
  expect(parameters.filter(({ description, type }) => !description || !type)).toEqual([]);
});
