import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Table } from '../../table/table.ts';
import { awkwardShapes, generatedTable, lineTable } from '../../testing/tables.ts';
import { modelNamed } from '../catalogue.ts';
import { fitModel } from '../fit.ts';
import { TrainingSet } from '../training-set.ts';

const predict = async (name, table, params, scored = table) =>
  (await fitModel(modelNamed(name), new TrainingSet(table), { params })).probabilities(scored);

const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Every way to part the rows by one column, as a list of who goes left. */
function* everyCut(table) {
  for (const cells of Object.values(table.toColumns().columns)) {
    for (const value of new Set(cells)) {
      if (typeof value !== 'number') yield cells.map((cell) => cell === value);
      else
        for (const missing of [true, false])
          yield cells.map((cell) => (cell === null ? missing : cell <= value));
    }
  }
}

const sidesOf = (values, goesLeft) =>
  [true, false].map((side) => values.filter((_, row) => goesLeft[row] === side));

test('a stump takes the cut with the least Gini impurity', async () => {
  const property = fc.property(awkwardShapes(25), async (shape) => {
    const table = generatedTable({ ...shape, unlabelled: 0 });
    const codes = [...table.labels.codes];
    // The rows' summed shares of their own classes: the row count less the weighted impurity.
    const purityOf = (side) =>
      sum(side.map((code) => side.filter((other) => other === code).length / side.length));
    const best = Math.max(...Array.from(everyCut(table), (cut) => sum(sidesOf(codes, cut).map(purityOf))));
    const shares = await predict('tree', table, { maxDepth: 1 });
    expect(sum(codes.map((code, row) => shares[row * shape.sizes.length + code]))).toBeCloseTo(best, 4);
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test('a boosted tree takes the best cut at each node, and a Newton step in each leaf', async () => {
  const kinds = ['normal', 'holed', 'category', 'heavyTailed', 'normal', 'coarse'];
  const table = generatedTable({ sizes: [170, 70], kinds });
  const { codes } = table.labels;
  const cuts = [...everyCut(table)];
  const odds = new Float64Array(codes.length).fill(Math.log(70 / 170));
  for (let round = 0; round < 3; round++) {
    const chances = odds.map((value) => 1 / (1 + Math.exp(-value)));
    const gradientOf = (rows) => sum(rows.map((row) => chances[row] - codes[row]));
    const hessianOf = (rows) => sum(rows.map((row) => chances[row] * (1 - chances[row])));
    const gainOf = (sides) => sum(sides.map((rows) => gradientOf(rows) ** 2 / (hessianOf(rows) + 1)));
    const grow = (rows, depth) => {
      const best = (depth === 2 ? [] : cuts)
        .map((cut) => [rows.filter((row) => cut[row]), rows.filter((row) => !cut[row])])
        .filter((sides) => sides.every((side) => hessianOf(side) >= 1))
        .reduce((kept, sides) => (gainOf(sides) > gainOf(kept) + 1e-9 ? sides : kept), [rows]);
      if (best.length > 1) for (const side of best) grow(side, depth + 1);
      else for (const row of rows) odds[row] -= (0.3 * gradientOf(rows)) / (hessianOf(rows) + 1);
    };
    grow([...codes.keys()], 0);
  }
  const probabilities = await predict('gradient-boosting', table, { trees: 3, maxDepth: 2 });
  const errors = odds.map((value, row) =>
    Math.abs(value - Math.log(probabilities[2 * row + 1] / probabilities[2 * row])),
  );
  expect(Math.max(...errors)).toBeLessThan(1e-6);
});

test('a full tree learns what no single cut shows', async () => {
  const table = Table.fromColumns({ columns: { x: [0, 0, 1, 1], y: [0, 1, 0, 1] }, labels: [0, 1, 1, 0] });
  expect([...(await predict('tree', table))]).toEqual([1, 0, 0, 1, 0, 1, 1, 0]);
});

test('binning keeps a few rare rows at the end of a long column apart', async () => {
  const common = Array.from({ length: 50_000 }, (_, row) => row);
  const table = lineTable({ common, rare: [50_100, 50_101, 50_102] });
  const scored = lineTable({ common: [49_999], rare: [50_100] });
  expect([...(await predict('tree', table, {}, scored))]).toEqual([1, 0, 0, 1]);
});

test('a threshold lies half way, and cells that training never had follow the heavier side', async () => {
  const table = lineTable({ a: [1, 2], b: [10, 11, 12] });
  const scored = lineTable({ a: [5.9, -Infinity], b: [6.1, Infinity, null] });
  expect([...(await predict('tree', table, {}, scored))]).toEqual([1, 0, 1, 0, 0, 1, 0, 1, 0, 1]);
});

test.each(['easy-ensemble', 'rus-boost'])(
  '%s combines stumps to find a class in the middle',
  async (name) => {
    const spread = (from, count) => Array.from({ length: count }, (_, index) => from + index / count);
    const table = lineTable({ common: [...spread(0, 100), ...spread(4, 100)], rare: spread(2, 60) });
    const probabilities = await predict(name, table, {}, lineTable({ common: [0.5, 4.5], rare: [2.5] }));
    expect([1, 3, 5].map((cell) => probabilities[cell] > 0.5)).toEqual([false, false, true]);
  },
);
