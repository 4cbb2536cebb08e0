import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { previewBalance } from '../recipe/preview.ts';
import { parseRecipe } from '../recipe/recipe.ts';
import { resample } from '../recipe/resample.ts';
import { Table } from '../table/table.ts';
import { nearestRows, ranked, spaceOf } from '../testing/oracle.ts';
import {
  awkwardShapes,
  caseTable,
  codesOf,
  countsOf,
  generatedTable,
  labelledRowsOf,
  lineTable,
  removedBy,
  rowsOf,
} from '../testing/tables.ts';

const overlapping = generatedTable({ sizes: [400, 60] });
const [common, rare] = [rowsOf(overlapping, 'a'), rowsOf(overlapping, 'b')];
const space = await spaceOf(overlapping);
const keptOf = ({ plan }, rows) => rows.filter((row) => plan.kept.includes(row));

describe('random-under', () => {
  test('cuts only the classes that the ratio requires', async () => {
    const { after } = await resample(caseTable('three-classes.csv'), { method: 'random-under', ratio: 0.1 });
    expect(after.map(({ count }) => count)).toEqual([100, 50, 10]);
  });

  test('gives every row the same chance', async () => {
    const table = lineTable({ common: [0, 1, 2, 3, 4], rare: [8, 9] });
    const times = Array(7).fill(0);
    for (let seed = 0; seed < 1000; seed++)
      for (const row of (await resample(table, { method: 'random-under', seed })).plan.kept) times[row]++;
    expect(times.slice(0, 5).filter((count) => Math.abs(count - 400) > 50)).toEqual([]);
  });
});

describe('near-miss', () => {
  test.each([1, 2])(
    'version %i keeps the best rows of a class large enough to be screened',
    async (version) => {
      const table = generatedTable({
        sizes: [6000, 20],
        kinds: ['normal', 'heavyTailed', 'coarse'],
        copies: 0.01,
      });
      const [tableSpace, rareRows] = [await spaceOf(table), rowsOf(table, 'b')];
      const scored = rowsOf(table, 'a').map((row) => {
        const neighbors = ranked(tableSpace, row, rareRows);
        const three = (version === 1 ? neighbors : neighbors.reverse()).slice(0, 3);
        return { row, score: three.reduce((sum, { distance }) => sum + Math.sqrt(distance), 0) };
      });
      const best = scored.sort((left, right) => left.score - right.score).slice(0, 20);
      const result = await resample(table, { method: 'near-miss', params: { version } });
      expect(new Set(keptOf(result, rowsOf(table, 'a')))).toEqual(new Set(best.map(({ row }) => row)));
    },
  );

  test('version 3 surrounds every rare row', async () => {
    const kept = keptOf(await resample(overlapping, { method: 'near-miss', params: { version: 3 } }), common);
    expect(rare.filter((row) => !kept.includes(nearestRows(space, row, common, 1)[0]))).toEqual([]);
    const candidates = rare.flatMap((row) => nearestRows(space, row, common, 3));
    expect(kept.filter((row) => !candidates.includes(row))).toEqual([]);
  });

  test('version 3 meets its count with few candidates, and says how', async () => {
    const options = { method: 'near-miss', params: { version: 3 }, counts: { common: 150 } };
    const { after, warnings } = await resample(caseTable('few-candidates.csv'), options);
    expect(countsOf(after).common).toBe(150);
    expect(warnings).toEqual([
      { code: 'FEW_CANDIDATES', message: expect.stringMatching(/keep 150 rows, but only \d+ of them/) },
    ]);
  });
});

describe('cluster-centroids', () => {
  const table = lineTable({ common: [10, 11, 15, 1000, 1004, 1005, 2000, 2001, 2008], rare: [5, 6, 7] });
  const commonValues = async (voting) => {
    const { values, labels } = (
      await resample(table, { method: 'cluster-centroids', params: { voting } })
    ).table.toMatrix();
    return [...values.filter((_, row) => labels[row] === 'common').sort()];
  };

  test('soft voting gives the means', async () =>
    expect(await commonValues('soft')).toEqual([12, 1003, 2003]));
  test('hard voting gives the nearest members', async () =>
    expect(await commonValues('hard')).toEqual([11, 1004, 2001]));
});

describe('cleaning', () => {
  test.each([
    ['tomek-links', {}],
    ['enn', { neighbors: 1 }],
  ])('%s removes the common twin in any row order', async (method, params) => {
    const { values, labels } = caseTable('twins.csv').toMatrix();
    const property = fc.property(
      fc.shuffledSubarray([...labels.keys()], { minLength: labels.length }),
      async (order) => {
        const table = Table.fromMatrix({
          values: Float64Array.from(order, (row) => values[row]),
          columns: 1,
          labels: order.map((row) => labels[row]),
        });
        expect(removedBy(await resample(table, { method, params })).map((row) => order[row])).toEqual([0]);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 20 });
  });

  /** The rows that `goes` picks, less those of a class that it would erase. */
  function expectedRemovals(table, rows, goes) {
    const going = rows.filter(goes);
    const { codes } = table.labels;
    const surviving = new Set(rows.filter((row) => !going.includes(row)).map((row) => codes[row]));
    return going.filter((row) => surviving.has(codes[row]));
  }

  test('tomek-links and enn follow their definitions, ties included', async () => {
    const property = fc.property(
      awkwardShapes(120),
      fc.integer({ min: 1, max: 5 }),
      async (shape, neighbors) => {
        const table = generatedTable(shape);
        const [tableSpace, rows, { codes, names }] = [
          await spaceOf(table),
          labelledRowsOf(table),
          table.labels,
        ];
        const nearest = new Map(rows.map((row) => [row, nearestRows(tableSpace, row, rows, neighbors)]));
        const votesFor = (row, code) => nearest.get(row).filter((other) => codes[other] === code).length;
        const rules: [string, object, (row) => boolean][] = [
          [
            'tomek-links',
            {},
            (row) => codes[nearest.get(row)[0]] !== codes[row] && nearest.get(nearest.get(row)[0])[0] === row,
          ],
          ['enn', { neighbors }, (row) => votesFor(row, codes[row]) < nearest.get(row).length],
          [
            'enn',
            { neighbors, vote: 'majority' },
            (row) =>
              names.some(
                (_, code) => votesFor(row, code) + (code < codes[row] ? 0.5 : 0) > votesFor(row, codes[row]),
              ),
          ],
        ];
        for (const [method, params, goes] of rules) {
          const result = await resample(table, { method, params: { ...params, classes: names } });
          expect(removedBy(result)).toEqual(expectedRemovals(table, rows, goes));
        }
      },
    );
    await fc.assert(property, { seed: 4, numRuns: 40 });
  });

  test.each(['all', 'majority'])('repeated-enn by %s equals enn run again and again', async (vote) => {
    const table = generatedTable({ sizes: [4000, 2500, 20], kinds: ['normal', 'normal', 'coarse'] });
    const repeated = await resample(table, { method: 'repeated-enn', params: { vote, maxPasses: 6 } });
    const chained = await resample(table, { steps: Array(6).fill({ method: 'enn', params: { vote } }) });
    expect(chained.plan.removed.length).toBeGreaterThan(3);
    expect(removedBy(repeated)).toEqual(removedBy(chained));
  });

  test.each([1, 3])(
    'cnn with %i neighbours keeps few rows, which classify all the others rightly',
    async (neighbors) => {
      const table = generatedTable({ sizes: [2500, 150] });
      const result = await resample(table, { method: 'cnn', params: { neighbors } });
      const tableSpace = await spaceOf(table);
      const rareVotes = (row) =>
        nearestRows(tableSpace, row, result.plan.kept, neighbors).filter(
          (other) => table.labels.codes[other] === 1,
        );
      expect(removedBy(result).filter((row) => rareVotes(row).length > neighbors / 2)).toEqual([]);
      expect(countsOf(result.after).a).toBeLessThan(500);
    },
  );

  test.each(['cnn', 'one-sided-selection'])(
    '%s lowers a neighbour count at which the rare class could never win, and says so',
    async (method) => {
      const table = generatedTable({ sizes: [200, 3] });
      const [many, few] = [
        await resample(table, { method, params: { neighbors: 7 } }),
        await resample(table, { method, params: { neighbors: 3 } }),
      ];
      expect(codesOf(many.warnings)).toEqual(['FEWER_NEIGHBORS']);
      expect(many.plan.kept).toEqual(few.plan.kept);
      expect(countsOf(many.after).a).toBeGreaterThan(1);
    },
  );

  test('one-sided-selection keeps a seed and the rows that it cannot speak for, less their links', async () => {
    // Whichever far row is the seed, it speaks for the other far rows only; 1.1 then forms a link with 1.
    const table = lineTable({ common: [1.1, 5, 5.5, ...Array(200).fill(100)], rare: [1, -3] });
    const { values } = (await resample(table, { method: 'one-sided-selection' })).table.toMatrix();
    expect([...values]).toEqual([5, 5.5, 100, 1, -3]);
  });
});

describe('combined methods', () => {
  test.each([
    ['smote-tomek', 'tomek-links'],
    ['smote-enn', 'enn'],
  ])('%s is smote, then %s on every class', async (method, cleaning) => {
    const combined = await resample(overlapping, { method });
    const chained = await resample(overlapping, {
      steps: [{ method: 'smote' }, { method: cleaning, params: { classes: ['a', 'b'] } }],
    });
    expect(combined.after.filter(({ count }) => count < 400)).toHaveLength(2);
    expect(combined.table.toMatrix()).toEqual(chained.table.toMatrix());
  });

  test('smote-enn leaves a class that it would erase, and says so', async () => {
    const { after, warnings } = await resample(caseTable('all-identical.csv'), { method: 'smote-enn' });
    expect(after.filter(({ count }) => count > 0)).toHaveLength(2);
    expect(codesOf(warnings)).toContain('CLASS_KEPT');
  });

  test.each([
    [{}, [1968, 1476]],
    [{ percOver: 57_787.6, percUnder: 100 }, [283_884, 284_376]],
    [{ percOver: 50, percUnder: 150 }, [369, 738]],
  ])("ub-smote with %o has the R package's counts", (params, counts) => {
    const classes = [
      { label: '0', count: 284_315 },
      { label: '1', count: 492 },
    ];
    const { after } = previewBalance(classes, parseRecipe({ steps: [{ ubSmote: params }] }));
    expect(after.map(({ count }) => count)).toEqual(counts);
  });
});
