import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { randomStream } from '../random/random.ts';
import { randomNormal } from '../testing/random.ts';
import { Table } from '../table/table.ts';
import { awkwardShapes, generatedTable, lineTable } from '../testing/tables.ts';
import { audit } from './audit.ts';

const repeat = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const only = ({ findings }, code) => findings.filter((found) => found.code === code);
const idsOf = (result, code) => only(result, code).map(({ id }) => id);
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** Every `period`th row is rare. Each column is made by `cell(isRare, random, row)`. */
function tableOf(rows, period, cells, seed = 0) {
  const random = randomStream(seed);
  const labels = repeat(rows, (row) => (row % period === 0 ? 'rare' : 'common'));
  const columns = Object.entries(cells).map(([name, cell]) => [
    name,
    labels.map((label, row) => cell(label === 'rare', random, row)),
  ]);
  return Table.fromColumns({ columns: Object.fromEntries(columns), labels });
}
const noise = (_isRare, random) => randomNormal(random);

describe('any report', () => {
  it('survives JSON, has distinct ids, counts every row, and is the same on any number of threads', async () => {
    await fc.assert(
      fc.asyncProperty(awkwardShapes(120), async (shape) => {
        const table = generatedTable(shape);
        const other = generatedTable({ ...shape, sizes: shape.sizes.slice(1), seed: 1 });
        const options = { baseline: other, test: other, slices: [table.columns[0].name] };
        const result = await audit(table, { ...options, threads: 1 });
        expect(JSON.parse(JSON.stringify(result))).toStrictEqual(result);
        expect(JSON.stringify(result)).not.toMatch(/NaN|Infinity|undefined/);
        expect(await audit(table, { ...options, threads: 3 })).toEqual(result);
        expect(new Set(result.findings.map(({ id }) => id)).size).toBe(result.findings.length);
        for (const { histogram } of result.columns.filter((column) => column.histogram)) {
          expect(
            histogram.classes.map(({ counts, other: rest, missing }) => sum([...counts, rest, missing])),
          ).toEqual(result.classes.map(({ count }) => count));
        }
      }),
      { seed: 1, numRuns: 80 },
    );
  });

  it.each([
    ['no rows', { x: [] }, []],
    ['no labels', { x: [1, 2] }, [null, null]],
    ['no columns', {}, repeat(12, (row) => row % 2)],
    [
      'enormous numbers',
      { x: repeat(30, (row) => [1.7e308, -1.7e308, Infinity, 5e-324][row % 4]) },
      repeat(30, (row) => row % 2),
    ],
  ])('survives JSON with %s', async (_name, columns, labels) => {
    const table = Table.fromColumns({ columns, labels });
    const result = await audit(table, {
      baseline: lineTable({ 0: [1], 1: [2] }),
      slices: Object.keys(columns),
    });
    expect(JSON.parse(JSON.stringify(result))).toStrictEqual(result);
    expect(result.difficulty).toBeNull();
  });

  it('lists the most telling columns of a wide table', async () => {
    const cells = Object.fromEntries(repeat(150, (index) => [`n${index}`, noise]));
    const result = await audit(
      tableOf(300, 3, { ...cells, signal: (isRare, random) => isRare + random() * 2 }),
    );
    expect([result.columnCount, result.columns.length]).toEqual([151, 100]);
    expect(result.columns.at(-1)).toMatchObject({ name: 'signal', overlap: expect.closeTo(0.5, 0.6) });
  });
});

describe('balance', () => {
  it.each([
    [[60, 40], 'balanced'],
    [[61, 39], 'imbalanced'],
    [[90, 10], 'imbalanced'],
    [[91, 9], 'severe'],
    [[99, 1], 'severe'],
    [[100, 1], 'extreme'],
    [[50, 50, 5], 'severe'],
    [[20], 'degenerate'],
  ])('grades %j as %s', async (sizes, grade) => {
    expect((await audit(generatedTable({ sizes }))).grade).toBe(grade);
  });

  it('measures the labelled rows', async () => {
    const result = await audit(generatedTable({ sizes: [25, 75], unlabelled: 25 }));
    expect(result).toMatchObject({
      rows: 125,
      imbalanceRatio: 3,
      majorityAccuracy: 0.75,
      entropy: expect.closeTo(0.811278, 6),
    });
    expect(result.classes[1]).toEqual({ label: 'a', count: 25, share: 0.25, weight: 2 });
    expect(only(result, 'MISSING_LABELS')).toMatchObject([{ share: 0.2 }]);
  });
});

describe('difficulty', () => {
  it('types rows by their five nearest neighbours', async () => {
    const near = (center, count) => repeat(count, (index) => center + index / 100);
    const rare = [...near(-500, 6), ...near(20.4, 3), ...near(50.4, 2), 80.4];
    const { difficulty } = await audit(lineTable({ common: repeat(100, (x) => x), rare }));
    const exactly = (rows) => ({ share: rows / 12, low: rows / 12, high: rows / 12 });
    expect(difficulty.classes[1]).toEqual({
      label: 'rare',
      sampledRows: 12,
      safe: exactly(6),
      borderline: exactly(3),
      rare: exactly(2),
      outlier: exactly(1),
      neighborError: exactly(1),
    });
  });

  it('samples a large class, with an interval that mostly holds the true share', async () => {
    const random = randomStream(0);
    const points = repeat(3000, () => [random(), random() < 0.3 ? 'rare' : 'common']).sort(
      ([a], [b]) => a - b,
    );
    const gap = (index, other) => Math.abs(points[index][0] - (points[other]?.[0] ?? Infinity));
    const errors = points.flatMap(([, label], index) =>
      label === 'rare'
        ? [+(points[gap(index, index - 1) < gap(index, index + 1) ? index - 1 : index + 1][1] !== label)]
        : [],
    );
    const truth = sum(errors) / errors.length;
    const table = Table.fromColumns({
      columns: { x: points.map(([x]) => x) },
      labels: points.map(([, label]) => label),
    });
    let held = 0;
    for (let seed = 0; seed < 100; seed++) {
      const { sampledRows, neighborError } = (await audit(table, { seed })).difficulty.classes[1];
      expect(sampledRows).toBe(500);
      held += neighborError.low <= truth && truth <= neighborError.high;
    }
    expect(held).toBeGreaterThanOrEqual(90);
  });

  it('does not take many categories for a lack of overlap', async () => {
    const { columns } = await audit(
      tableOf(4000, 10, { shop: (_isRare, random) => `s${Math.floor(random() * 1500)}` }),
    );
    expect(columns[0].overlap).toBeGreaterThan(0.9);
  });
});

describe('faults', () => {
  it('tells duplicates from conflicts, and points at pairs', async () => {
    const original = { 20: 10, 33: 11, 44: 1 };
    const cell = (salt) => (_isRare, _random, row) => Math.sin(salt * (original[row] ?? row));
    const result = await audit(tableOf(100, 10, { x: cell(1), y: cell(2) }));
    expect(only(result, 'DUPLICATE_ROWS')).toMatchObject([
      { severity: 'warning', share: 0.03, exampleRows: [10, 20, 11, 33, 1, 44] },
    ]);
    expect(only(result, 'CONFLICTING_LABELS')).toEqual([]);
    const mixed = await audit(tableOf(100, 11, { x: cell(1), y: cell(2) }));
    expect(only(mixed, 'CONFLICTING_LABELS')).toMatchObject([
      { severity: 'warning', share: 0.02, exampleRows: [1, 44] },
    ]);
  });

  it('only notes the repeats of a coarse table', async () => {
    const flag = (_isRare, random) => random() < 0.5;
    const result = await audit(tableOf(500, 5, { a: flag, b: flag, c: flag }));
    expect(only(result, 'DUPLICATE_ROWS')).toMatchObject([{ severity: 'info' }]);
  });

  it('finds idle columns, and gaps that follow the class', async () => {
    const result = await audit(
      tableOf(1000, 10, {
        same: () => 4,
        none: () => null,
        counter: (_isRare, _random, row) => row + 1,
        even: (_isRare, random) => (random() < 0.3 ? null : random()),
        'un:even': (isRare, random) => (random() < (isRare ? 0.5 : 0.1) ? null : random()),
      }),
    );
    expect(
      ['CONSTANT_COLUMN', 'EMPTY_COLUMN', 'ID_COLUMN', 'MISSING_BY_CLASS'].flatMap((code) =>
        idsOf(result, code),
      ),
    ).toEqual([
      'CONSTANT_COLUMN:same',
      'EMPTY_COLUMN:none',
      'ID_COLUMN:counter',
      'MISSING_BY_CLASS:un%3Aeven',
    ]);
  });

  it.each([
    ['fraud', 'Fraud', true],
    ['<=50K', '<=50K.', true],
    ['not fraud', 'not_fraud', true],
    ['fraud', 'fruad', true],
    ['benign', 'bengn', true],
    ['1', '-1', false],
    ['1.5', '15', false],
    ['A+', 'A-', false],
    ['class1', 'class2', false],
    ['type a', 'type b', false],
    ['normal', 'abnormal', false],
  ])('takes %j and %j for one label: %s', async (common, rare, isSimilar) => {
    const result = await audit(lineTable({ [common]: repeat(100, Math.sin), [rare]: [0.5] }));
    expect(only(result, 'SIMILAR_LABELS')).toHaveLength(+isSimilar);
  });

  it('finds slices without the rare class, or with far too much of it', async () => {
    const shop = (isRare, random) =>
      isRare && random() < 0.2
        ? 'hot'
        : ['hot', 'a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'cold'][Math.floor(random() * (isRare ? 9 : 10))];
    const result = await audit(tableOf(6000, 20, { shop, x: noise }), { slices: ['shop', 'x'] });
    expect(idsOf(result, 'SLICE_CLASS_ABSENT')).toEqual(['SLICE_CLASS_ABSENT:shop:rare:cold']);
    expect(idsOf(result, 'SLICE_RATE_GAP')).toEqual(['SLICE_RATE_GAP:shop:rare:hot']);
    expect(result.slicings.map(({ slices }) => sum(slices.map(({ count }) => count)))).toEqual([300, 300]);
  });

  it('matches test rows by column name and category text', async () => {
    const table = Table.fromColumns({
      columns: { x: [1.5, 2.5, null], c: ['a', 'b', 'c'] },
      labels: [0, 1, 0],
    });
    const test = Table.fromColumns({
      columns: { c: ['c', 'z', 'b', 'a'], x: [null, 1.5, 2.5, 2.5] },
      labels: [1, 1, 1, 1],
    });
    expect(only(await audit(table, { test }), 'TEST_OVERLAP')).toMatchObject([
      { share: 0.5, exampleRows: [2, 1] },
    ]);
  });
});

describe('drift', () => {
  it('sees a feature move in the rare class alone, and the schema change', async () => {
    const level = (share) => (isRare, random) => (random() < (isRare ? share : 0.5) ? 'web' : 'shop');
    const baseline = tableOf(10_000, 50, {
      moved: noise,
      still: noise,
      channel: level(0.9),
      gone: noise,
      code: noise,
    });
    const moved = (isRare, random) => randomNormal(random) + isRare;
    const table = tableOf(
      10_000,
      50,
      { moved, still: noise, channel: level(0.3), fresh: noise, code: level(0.5) },
      1,
    );
    const result = await audit(table, { baseline });
    expect(result.drift.features).toMatchObject([
      { column: 'channel', label: 'rare' },
      { column: 'moved', label: 'rare' },
    ]);
    expect(idsOf(result, 'SCHEMA_CHANGE')).toEqual([
      'SCHEMA_CHANGE:gone:removed',
      'SCHEMA_CHANGE:code:retyped',
      'SCHEMA_CHANGE:fresh:added',
    ]);
  });

  it.each([
    [['0.0', '1.0'], ['0', '1'], []],
    [['false', 'true'], ['False', 'True'], []],
    [['0', '01'], ['0', '1'], ['CLASS_RATE_SHIFT:01:lost']],
  ])('matches the labels %j with %j where they are the same values', async (before, after, lost) => {
    const of = (names, shift) =>
      Table.fromColumns({
        columns: { x: repeat(200, (row) => (row % 37) + shift) },
        labels: repeat(200, (row) => names[+(row % 4 === 0)]),
      });
    const result = await audit(of(after, 100), { baseline: of(before, 0) });
    expect(idsOf(result, 'CLASS_RATE_SHIFT')).toEqual(lost);
    expect(result.drift.features).toHaveLength(2 - lost.length);
  });

  it('says when a limit on it could not be checked', async () => {
    const { warnings } = await audit(tableOf(100, 5, { noise }), { policy: { maxRateShift: 2 } });
    expect(warnings).toMatchObject([{ code: 'NO_BASELINE' }]);
  });

  it('tells a lost class from one that chance can hide, and from a new one', async () => {
    const of = (sizes) => generatedTable({ sizes });
    const result = await audit(of([200, 0, 0, 60, 60]), { baseline: of([200, 40, 2, 60]) });
    expect(
      ['CLASS_RATE_SHIFT', 'SMALL_CLASS_ABSENT', 'CLASS_GAINED'].flatMap((code) => idsOf(result, code)),
    ).toEqual(['CLASS_RATE_SHIFT:b:lost', 'SMALL_CLASS_ABSENT:c', 'CLASS_GAINED:e']);
  });
});

it('slices by tenths of a number that is ignored', async () => {
  const { columns, labels } = tableOf(500, 5, { amount: noise, other: noise });
  const table = new Table([{ ...columns[0], role: 'ignored' }, columns[1]], labels);
  expect((await audit(table, { slices: ['amount'] })).slicings[0].sliceCount).toBe(10);
});
