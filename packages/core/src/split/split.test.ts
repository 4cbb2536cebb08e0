import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Table } from '../table/table.ts';
import { awkwardShapes, generatedTable, labelledRowsOf, rowsOf } from '../testing/tables.ts';
import { dealFolds } from './folds.ts';
import { splitHoldout } from './holdout.ts';

const range = (length, valueOf = (row) => row) => Array.from({ length }, (_, row) => valueOf(row));
const tableOf = (columns, length = 120) =>
  Table.fromColumns({ columns, labels: range(length, (row) => (row % 5 === 0 ? 'rare' : 'common')) });

function foldsOf(table, rule = {}, seed = 0) {
  const { names, at, ...about } = dealFolds(
    table,
    Int32Array.from(labelledRowsOf(table)),
    { folds: 4, repeats: 1, ...rule },
    [seed],
  );
  return {
    ...about,
    names,
    list: names.map((_, index) => ({ train: [...at(index).train], test: [...at(index).test] })),
  };
}

/** Both splitters as test sets with a description, so that one test holds both to a rule. */
const SPLITTERS = {
  folds(table, rule) {
    const { list, description } = foldsOf(table, rule);
    return { tests: list.map(({ test }) => test), description };
  },
  holdout(table, rule) {
    const { rows, summary } = splitHoldout(table, { share: 0.25, ...rule }, 0);
    return { tests: [[...rows]], description: summary.description };
  },
};

function straddles(tests, keys) {
  return tests.some((test) => {
    const tested = new Set(test.map((row) => keys[row]));
    return keys.some((key, row) => tested.has(key) && !test.includes(row));
  });
}

describe.each(Object.entries(SPLITTERS))('%s', (_, split) => {
  it('gives each class its exact share', () => {
    const table = generatedTable({ sizes: [200, 12], unlabelled: 7 });
    const rare = rowsOf(table, 'b');
    for (const test of split(table).tests)
      expect([test.length, test.filter((row) => rare.includes(row)).length]).toEqual([53, 3]);
  });

  it('keeps copies on one side, whatever their labels', () => {
    const record = range(120, (row) => row % 41);
    const { tests, description } = split(tableOf({ x: record.map(Math.sin), y: record.map(Math.cos) }));
    expect(straddles(tests, record)).toBe(false);
    expect(description).toContain('79 copies of other rows stayed with them');
  });

  it.each([
    [
      'a coarse table',
      range(240, (row) => row % 12),
      (key) => ({ x: key.map((value) => value % 3), y: key.map((value) => value % 4) }),
    ],
    [
      'a large block',
      range(240, (row) => (row < 100 ? 0 : row)),
      (key) => ({ x: key.map(Math.sin), y: key.map(Math.cos) }),
    ],
  ])('splits the repeats of %s as usual', (_name, keys, columnsOf) => {
    const { tests, description } = split(tableOf(columnsOf(keys), 240));
    expect(straddles(tests, keys)).toBe(true);
    expect(description).toContain('went either way');
  });

  it('keeps groups whole, and with them copies that cross groups', () => {
    const shop = range(120, (row) => `s${Math.floor(row / 3)}`);
    const record = range(120, (row) => (row >= 100 ? 3 * (row - 100) * +(row % 3 === 0) || row : row));
    const { tests } = split(tableOf({ x: record.map(Math.sin), y: record.map(Math.cos), shop }), {
      group: 'shop',
    });
    expect([straddles(tests, shop), straddles(tests, record)]).toEqual([false, false]);
  });

  it('keeps to the groups when copies would chain them all into one', () => {
    const shop = range(120, (row) => `s${Math.floor(row / 4)}`);
    const record = range(120, (row) => Math.floor((row + 1) / 2));
    const { tests, description } = split(
      tableOf({ x: record.map(Math.sin), y: record.map(Math.cos), shop }),
      { group: 'shop' },
    );
    expect([straddles(tests, shop), tests.every((test) => test.length > 20)]).toEqual([false, true]);
    expect(description).toContain('link too many groups');
  });

  it('never parts rows of one time, and refuses a time that is missing', () => {
    const day = range(120, (row) => (row * 7) % 17);
    expect(straddles(split(tableOf({ day }), { time: 'day' }).tests, day)).toBe(false);
    expect(() => split(tableOf({ day: day.with(4, null) }), { time: 'day' })).toThrow('is missing in row 5');
  });
});

describe('folds', () => {
  it('test every labelled row once in each deal, and train on all the others', async () => {
    const property = fc.property(awkwardShapes(40), (shape) => {
      const table = generatedTable(shape);
      const { list } = foldsOf(table, { repeats: 2 });
      const sorted = (rows) => rows.toSorted((left, right) => left - right);
      for (const deal of [list.slice(0, 4), list.slice(4)])
        expect(sorted(deal.flatMap(({ test }) => test))).toEqual(labelledRowsOf(table));
      for (const { train, test } of list) expect(sorted([...train, ...test])).toEqual(labelledRowsOf(table));
    });
    await fc.assert(property, { seed: 3 });
  });

  it('change with the seed and the repeat, and with nothing else', () => {
    const table = generatedTable({ sizes: [50, 10] });
    const { list } = foldsOf(table, { repeats: 2 });
    expect(foldsOf(table).list).toEqual(list.slice(0, 4));
    expect(list[4]).not.toEqual(list[0]);
    expect(foldsOf(table, {}, 1).list[0]).not.toEqual(list[0]);
  });

  it('make room for a bulky group', () => {
    const table = tableOf({
      x: range(120),
      shop: range(120, (row) => (row >= 90 ? 'big' : `s${Math.floor(row / 5)}`)),
    });
    for (const seed of range(10))
      expect(
        Math.max(...foldsOf(table, { group: 'shop' }, seed).list.map(({ test }) => test.length)),
      ).toBeLessThanOrEqual(35);
  });

  it('train only on the past, less the gap', () => {
    const { list } = foldsOf(tableOf({ time: range(100, (row) => 99 - row) }, 100), { time: 'time', gap: 5 });
    expect(list[0]).toEqual({ train: range(15, (row) => 85 + row), test: range(20, (row) => 60 + row) });
    expect(list[3]).toEqual({ train: range(75, (row) => 25 + row), test: range(20) });
  });

  it("use the user's own as given", () => {
    const { names, list } = foldsOf(tableOf({ fold: [10, 2, null, 10, 2] }, 5), { foldColumn: 'fold' });
    expect(names).toEqual(['2', '10']);
    expect(list).toEqual([
      { train: [0, 2, 3], test: [1, 4] },
      { train: [1, 2, 4], test: [0, 3] },
    ]);
    expect(() => foldsOf(tableOf({ fold: range(120) }), { foldColumn: 'fold' })).toThrow(
      '120 different values',
    );
  });
});

it('a holdout leaves every class a row to train on', () => {
  const { summary, warnings } = splitHoldout(generatedTable({ sizes: [20, 1] }), { share: 0.6 }, 0);
  expect(summary.classes.map(({ count }) => count)).toEqual([12, 0]);
  expect(warnings).toMatchObject([{ code: 'CLASS_NOT_HELD_OUT' }]);
});
