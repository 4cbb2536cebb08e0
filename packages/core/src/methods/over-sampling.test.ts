import { describe, expect, test } from 'vitest';
import { resample } from '../recipe/resample.ts';
import { Table } from '../table/table.ts';
import { nearestRows, spaceOf } from '../testing/oracle.ts';
import {
  caseTable,
  codesOf,
  countsOf,
  generatedTable,
  labelledRowsOf,
  lineTable,
  rowsOf,
} from '../testing/tables.ts';

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const spread = (values) => Math.sqrt(mean(values.map((value) => value ** 2)) - mean(values) ** 2);

/** Each new row with its provenance and its cells. */
function newRowsOf({ plan, table }) {
  const { columns } = table.toColumns();
  return plan.added
    .flatMap(({ sources, segments, donors }) =>
      Array.from(sources, (source, row) => ({
        source,
        donor: donors[row],
        neighbor: segments?.neighbors[row],
        gap: segments?.gaps[row],
      })),
    )
    .map((row, index) => ({
      ...row,
      cells: Object.fromEntries(
        Object.entries(columns).map(([name, cells]) => [name, cells[plan.kept.length + index]]),
      ),
    }));
}

const seedCounts = (result) => Map.groupBy(newRowsOf(result), ({ source }) => source);

const overlapping = generatedTable({ sizes: [400, 60] });
const [all, rare] = [labelledRowsOf(overlapping), rowsOf(overlapping, 'b')];
const space = await spaceOf(overlapping);
const rivalsAround = (row, count) =>
  nearestRows(space, row, all, count).filter((other) => !rare.includes(other)).length;

describe('smote', () => {
  test('puts each row its gap of the way to one of the five nearest classmates', async () => {
    const { columns } = overlapping.toColumns();
    const rows = newRowsOf(await resample(overlapping, { method: 'smote' }));
    const ranks = rows.map(({ source, neighbor }) => nearestRows(space, source, rare, 5).indexOf(neighbor));
    expect(new Set(ranks)).toEqual(new Set([0, 1, 2, 3, 4]));
    for (const { source, neighbor, gap, cells } of rows) {
      for (const [name, values] of Object.entries(columns)) {
        expect(cells[name]).toBeCloseTo(values[source] + gap * (values[neighbor] - values[source]), 12);
      }
    }
    expect(mean(rows.map(({ gap }) => gap))).toBeCloseTo(0.5, 1);
  });

  test('seeds nine rows from every rare row of 100 and 10', async () => {
    const seeds = seedCounts(await resample(caseTable('hundred-and-ten.csv'), { method: 'smote' }));
    expect([...seeds.values()].map((rows) => rows.length)).toEqual(Array(10).fill(9));
  });

  test('uses the neighbours that a tiny class has, and says so', async () => {
    const { after, warnings } = await resample(caseTable('tiny-class.csv'), { method: 'smote' });
    expect(countsOf(after)).toEqual({ common: 40, rare: 40 });
    expect(warnings).toEqual([
      { code: 'FEWER_NEIGHBORS', message: 'Class "rare" has only 4 rows, so 3 neighbours were used, not 5.' },
    ]);
  });

  test('copies a class of one row, and says so', async () => {
    const { after, warnings, plan } = await resample(caseTable('single-row-class.csv'), { method: 'smote' });
    expect(countsOf(after)).toEqual({ common: 20, rare: 20 });
    expect(codesOf(warnings)).toEqual(['NEW_ROWS_ARE_COPIES']);
    expect(plan.added[0].kind).toBe('duplicate');
  });

  test('rounds at random, so that a mean between two whole numbers holds', async () => {
    const table = lineTable({ common: Array(20_000).fill(9), rare: [2, 3] });
    const rows = newRowsOf(await resample(table, { method: 'smote' })).filter(
      ({ source, gap }) => source === 20_000 && gap < 0.4,
    );
    expect(new Set(rows.map(({ cells }) => cells.x))).toEqual(new Set([2, 3]));
    expect(Math.abs(mean(rows.map(({ cells }) => cells.x)) - 2.2)).toBeLessThan(0.02);
  });

  test('keeps rows between parents that have more digits than can be rounded to', async () => {
    const parents = [1e12 + 0.0123, 1e12 + 0.0877];
    const rows = newRowsOf(
      await resample(lineTable({ common: Array(500).fill(0), rare: parents }), { method: 'smote' }),
    );
    expect(rows.filter(({ cells }) => cells.x < parents[0] || cells.x > parents[1])).toEqual([]);
    expect(new Set(rows.map(({ cells }) => cells.x)).size).toBeGreaterThan(3);
  });

  test('takes all categories, booleans and missing cells from one parent, more often the nearer', async () => {
    const table = generatedTable({
      sizes: [3000, 100],
      kinds: ['normal', 'holed', 'category', 'manyLevels', 'flag'],
    });
    const { columns } = table.toColumns();
    const rows = newRowsOf(await resample(table, { method: 'smote' }));
    const copied = ({ holed1, category2, manyLevels3, flag4 }) => [
      holed1 === null,
      category2,
      manyLevels3,
      flag4,
    ];
    const cellsOf = (row) =>
      Object.fromEntries(Object.entries(columns).map(([name, cells]) => [name, cells[row]]));
    expect(rows.map(({ cells }) => copied(cells))).toEqual(rows.map(({ donor }) => copied(cellsOf(donor))));
    expect(
      mean(rows.filter(({ gap }) => gap < 0.2).map(({ donor, source }) => +(donor === source))),
    ).toBeCloseTo(0.9, 1);
  });

  test('gives other rows for another seed', async () => {
    const [first, second] = await Promise.all(
      [1, 2].map((seed) => resample(overlapping, { method: 'smote', seed })),
    );
    expect(first.table.toMatrix().values).not.toEqual(second.table.toMatrix().values);
  });
});

test.each(['smote', 'random-over', 'rose', 'polynom-fit-smote'])(
  "%s keeps discrete columns' forms and rates",
  async (method) => {
    const table = caseTable('discrete-columns.csv');
    const { columns } = table.toColumns();
    const rows = newRowsOf(await resample(table, { method })).map(({ cells }) => cells);
    expect(
      rows.filter(
        ({ rating, price }) => !Number.isInteger(rating) || Number(price.toFixed(2)) !== price || price < 0,
      ),
    ).toEqual([]);
    for (const [name, value] of Object.entries({ flag: 1, member: 'true', channel: 'web' })) {
      const rate = mean(rowsOf(table, 'rare').map((row) => +(columns[name][row] === value)));
      expect(rate).toBeGreaterThan(0);
      expect(Math.abs(mean(rows.map((row) => +(row[name] === value))) - rate)).toBeLessThan(0.06);
    }
  },
);

describe('borderline-smote', () => {
  const inDanger = rare.filter((row) => rivalsAround(row, 10) >= 5 && rivalsAround(row, 10) < 10);

  test.each([1, 2])('version %i grows from exactly the rows in danger', async (version) => {
    const seeds = seedCounts(
      await resample(overlapping, { method: 'borderline-smote', params: { version } }),
    );
    expect(inDanger.length).toBeLessThan(rare.length);
    expect([...seeds.keys()]).toEqual(inDanger);
  });

  test('version 2 goes at most half way to another class', async () => {
    const rows = newRowsOf(
      await resample(overlapping, { method: 'borderline-smote', params: { version: 2 } }),
    );
    const { true: own, false: other } = Object.groupBy(rows, ({ neighbor }) => rare.includes(neighbor));
    expect(Math.max(...other.map(({ gap }) => gap))).toBeCloseTo(0.49, 1);
    expect(Math.max(...own.map(({ gap }) => gap))).toBeGreaterThan(0.9);
    expect(
      rows.filter(({ source, neighbor }) => !nearestRows(space, source, all, 5).includes(neighbor)),
    ).toEqual([]);
  });
});

describe('adasyn', () => {
  test("gives each row a share that follows its neighbours' classes", async () => {
    const seeds = seedCounts(await resample(overlapping, { method: 'adasyn' }));
    const total = rare.reduce((sum, row) => sum + rivalsAround(row, 5), 0);
    for (const row of rare)
      expect(Math.abs((seeds.get(row)?.length ?? 0) - (340 * rivalsAround(row, 5)) / total)).toBeLessThan(1);
  });

  test('meets a count that is only a few rows away', async () => {
    expect(countsOf((await resample(caseTable('nearly-balanced.csv'), { method: 'adasyn' })).after)).toEqual({
      common: 100,
      rare: 100,
    });
  });
});

test.each(['adasyn', 'borderline-smote'])(
  '%s weights rows evenly where there is no border',
  async (method) => {
    const result = await resample(caseTable('separable.csv'), { method });
    expect(countsOf(result.after)).toEqual({ common: 40, rare: 40 });
    expect([...seedCounts(result).values()].map((rows) => rows.length)).toEqual(Array(10).fill(3));
    expect(codesOf(result.warnings)).toEqual(['NO_BORDER']);
  },
);

describe('voting', () => {
  test("smote-nc gives a row the commonest category of its seed's neighbours", async () => {
    const table = generatedTable({ sizes: [200, 40], kinds: ['normal', 'normal', 'category'] });
    const [tableSpace, { category2 }] = [await spaceOf(table), table.toColumns().columns];
    for (const { source, cells } of newRowsOf(await resample(table, { method: 'smote-nc' }))) {
      const votes = nearestRows(tableSpace, source, rowsOf(table, 'b'), 5).map((row) => category2[row]);
      const support = (value) => votes.filter((vote) => vote === value).length;
      expect(support(cells.category2)).toBe(Math.max(...votes.map(support)));
    }
  });

  test('smote-n finds neighbours by what values say about the class', async () => {
    // By rare rows over all rows, "a" is 1/2, "b" is 1/20 and "c" is 1/3.
    const common = ['a', ...Array(19).fill('b'), 'c', 'c'];
    const table = Table.fromColumns({
      columns: { x: ['a', 'b', 'c', ...common] },
      labels: [1, 1, 1, ...common.map(() => 0)],
    });
    const rows = newRowsOf(await resample(table, { method: 'smote-n', params: { neighbors: 1 } }));
    expect(new Set(rows.map(({ source, neighbor }) => `${source}-${neighbor}`))).toEqual(
      new Set(['0-2', '1-2', '2-0']),
    );
  });

  test('smote-n refuses numbers, and names the method that takes them', async () => {
    await expect(resample(overlapping, { method: 'smote-n' })).rejects.toThrow('Use smote,');
    await expect(resample(caseTable('discrete-columns.csv'), { method: 'smote-n' })).rejects.toThrow(
      'Use smote-nc,',
    );
  });
});

describe('kmeans-smote', () => {
  const around = (center, count, width) =>
    Array.from({ length: count }, (_, index) => center + (width * index) / count);

  test('grows only the clusters that the class dominates, and the sparser one more', async () => {
    const table = lineTable({
      common: around(0, 300, 1),
      rare: [...around(0.1, 4, 0.5), ...around(100, 8, 2), ...around(200, 8, 4)],
    });
    const { plan, warnings } = await resample(table, {
      method: 'kmeans-smote',
      params: { clusters: 3, densityExponent: 1 },
    });
    const sources = plan.added.flatMap((batch) => [...batch.sources]);
    expect([304, 312, 320].map((end) => sources.filter((row) => row < end && row >= end - 8).length)).toEqual(
      [0, 93, 187],
    );
    expect(warnings).toEqual([]);
  });

  test('copies identical rows, and says so', async () => {
    const { after, warnings } = await resample(caseTable('identical-minority.csv'), {
      method: 'kmeans-smote',
    });
    expect(countsOf(after)).toEqual({ common: 15, rare: 15 });
    expect(codesOf(warnings)).toContain('NEW_ROWS_ARE_COPIES');
  });
});

test.each([
  ['rose', {}, 1],
  ['random-over', { shrinkage: 0.25 }, 0.25],
])("%s adds noise as wide as Silverman's rule says", async (method, params, shrinkage) => {
  const { normal0 } = overlapping.toColumns().columns;
  const rows = newRowsOf(await resample(overlapping, { method, params, counts: { b: 20_000 } }));
  const width = shrinkage * (4 / (5 * 60)) ** (1 / 7) * spread(rare.map((row) => normal0[row]));
  expect(spread(rows.map(({ source, cells }) => cells.normal0 - normal0[source])) / width).toBeCloseTo(1, 1);
});

describe('polynom-fit-smote', () => {
  const table = lineTable({ common: Array(9).fill(500), rare: [0, 30, 60] });
  const valuesBy = async (topology) =>
    newRowsOf(await resample(table, { method: 'polynom-fit-smote', params: { topology } })).map(
      ({ cells }) => cells.x,
    );

  test('star divides the way to the mean', async () =>
    expect(await valuesBy('star')).toEqual([10, 20, 30, 30, 50, 40]));
  test('bus divides the way to the next row', async () => {
    expect((await valuesBy('bus')).map((value) => Math.round(value / 7.5))).toEqual([1, 2, 3, 5, 6, 7]);
  });
});

test('prowsyn pairs rows within levels, and weights the levels by nearness', async () => {
  const table = lineTable({ rare: [1, 2, 3, 4, 5, 6], common: Array(1006).fill(0) });
  const rows = newRowsOf(await resample(table, { method: 'prowsyn', params: { neighbors: 2 } }));
  const levelOf = (row) => Math.floor(row / 2);
  expect(
    rows.filter(({ source, neighbor }) => levelOf(source) !== levelOf(neighbor) || source === neighbor),
  ).toEqual([]);
  expect([0, 1, 2].map((level) => rows.filter(({ source }) => levelOf(source) === level).length)).toEqual([
    665, 245, 90,
  ]);
});
