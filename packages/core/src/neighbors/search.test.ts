import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sharedRows } from '../threads/shared-arrays.ts';
import { nearestRows, ranked, spaceOf } from '../testing/oracle.ts';
import { awkwardShapes, generatedTable, labelledRowsOf, rowsOf } from '../testing/tables.ts';
import { farthestAmong } from './farthest.ts';
import { indexRows } from './search-index.ts';
import { search, searchAmong } from './search.ts';

const foundBy = ({ rows, count }, position) =>
  [...rows.subarray(position * count, (position + 1) * count)].filter((row) => row >= 0);

const searches = fc.record({
  shape: awkwardShapes(300),
  scaling: fc.constantFrom('standard', 'none'),
  count: fc.integer({ min: 1, max: 7 }),
  // Many expected queries build a tree, and few scan every row.
  expectedQueries: fc.constantFrom(1, 1e6),
});

async function prepare({ shape, scaling, expectedQueries }) {
  const table = generatedTable(shape);
  const space = await spaceOf(table, scaling);
  const rows = labelledRowsOf(table);
  const queries = sharedRows(rows.filter((row) => row % 7 === 0));
  return {
    table,
    space,
    rows,
    queries,
    index: await indexRows(space, sharedRows(rows), expectedQueries, {}),
  };
}

describe('neighbour search', () => {
  test('finds what brute force finds, ties included', async () => {
    const property = fc.property(searches, async (input) => {
      const { space, rows, queries, index } = await prepare(input);
      const found = await search(index, { queries, count: input.count }, {});
      const expected = [...queries].map((query) => nearestRows(space, query, rows, input.count));
      expect([...queries.keys()].map((position) => foundBy(found, position))).toEqual(expected);
    });
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });

  test('finds enough rows before a bound, or all that there are', async () => {
    const property = fc.property(searches, async (input) => {
      const { table, space, rows, queries, index } = await prepare(input);
      const bounds = await searchAmong(space, sharedRows(rowsOf(table, 'a')), { queries, count: 2 }, {});
      const found = await search(index, { queries, count: input.count, goal: 'any', bounds }, {});
      for (const [position, query] of queries.entries()) {
        const all = nearestRows(space, query, rows, Infinity);
        const bound = bounds.rows[2 * position + 1];
        const before = bound < 0 ? all : all.slice(0, all.indexOf(bound));
        expect(new Set(foundBy(found, position)).size).toBe(Math.min(input.count, before.length));
        expect(foundBy(found, position).filter((row) => !before.includes(row))).toEqual([]);
      }
    });
    await fc.assert(property, { seed: 2, numRuns: 60 });
  });

  test('finds the farthest rows', async () => {
    const property = fc.property(searches, async (input) => {
      const table = generatedTable(input.shape);
      const space = await spaceOf(table, input.scaling);
      const [rows, queries] = [rowsOf(table, 'a'), rowsOf(table, 'b').slice(0, 40)];
      const count = Math.min(input.count, rows.length);
      const found = await farthestAmong(space, sharedRows(rows), { queries: sharedRows(queries), count }, {});
      const expected = queries.flatMap((query) => ranked(space, query, rows).reverse().slice(0, count));
      expect([...found.distances]).toEqual(expected.map(({ distance }) => distance));
    });
    await fc.assert(property, { seed: 3, numRuns: 60 });
  });

  test.each([
    ['wide', Array.from({ length: 70 }, () => 'normal'), 0],
    ['narrow', ['normal', 'heavyTailed'], 0.3],
    ['mixed', ['normal', 'holed', 'category', 'manyLevels', 'flag', 'coarse'], 0.05],
  ])('is exact on threads, on a large %s table', async (_, kinds, copies) => {
    const table = generatedTable({ sizes: [9000, 3000], kinds, copies });
    const space = await spaceOf(table);
    const rows = sharedRows(labelledRowsOf(table));
    const alone = await searchAmong(space, rows, { queries: rows, count: 5 }, { threads: 1 });
    const shared = await searchAmong(space, rows, { queries: rows, count: 5 }, { threads: 3 });
    expect(Buffer.from(shared.rows.buffer).equals(Buffer.from(alone.rows.buffer))).toBe(true);
    for (let row = 0; row < rows.length; row += 331)
      expect(foundBy(shared, row)).toEqual(nearestRows(space, row, rows, 5));
  });
});
