import { describe, expect, test } from 'vitest';
import { resample } from '../recipe/resample.ts';
import { caseTable, codesOf, countsOf, lineTable, rowsOf } from '../testing/tables.ts';

const spread = (from, to, count) =>
  Array.from({ length: count }, (_, index) => from + ((to - from) * index) / count);

describe('svm-smote', () => {
  const newRowsOf = ({ plan }, table) => {
    const { x } = table.toColumns().columns;
    return plan.added.flatMap(({ sources, segments }) =>
      Array.from(sources, (source, row) => ({ from: x[source], gap: segments.gaps[row] })),
    );
  };

  test('goes inward from crowded support vectors, outward from safe ones, and never from noise', async () => {
    const [crowded, noise] = [[9.03, 9.06, 9.09], 2.01];
    const table = lineTable({ common: spread(0, 10, 200), rare: [noise, ...crowded, ...spread(12, 16, 40)] });
    const result = await resample(table, { method: 'svm-smote', params: { outStep: 0.25 } });
    const rows = newRowsOf(result, table);
    const [inward, outward] = [rows.filter(({ gap }) => gap > 0), rows.filter(({ gap }) => gap < 0)];
    expect(countsOf(result.after)).toEqual({ common: 200, rare: 200 });
    expect(new Set(inward.map(({ from }) => from))).toEqual(new Set(crowded));
    expect(outward.length).toBeGreaterThan(30);
    expect(outward.filter(({ from, gap }) => from < 12 || gap < -0.25)).toEqual([]);
    // The rows deep inside the class support nothing.
    expect(outward.filter(({ from }) => from > 13.5 && from < 14.5)).toEqual([]);
  });

  test('meets the count when every support vector is safe', async () => {
    const { after, plan } = await resample(caseTable('separable.csv'), { method: 'svm-smote' });
    expect(after.map(({ count }) => count)).toEqual([40, 40]);
    expect(plan.added.flatMap(({ segments }) => [...segments.gaps]).filter((gap) => gap > 0)).toEqual([]);
  });

  test('grows evenly, with a warning, when every support vector is noise', async () => {
    const table = lineTable({ common: spread(0, 100, 90), rare: [10.5, 50.5, 90.5] });
    const result = await resample(table, { method: 'svm-smote' });
    const sources = newRowsOf(result, table).map(({ from }) => from);
    expect(codesOf(result.warnings)).toContain('NO_BORDER');
    expect([10.5, 50.5, 90.5].map((x) => sources.filter((from) => from === x).length)).toEqual([29, 29, 29]);
  });
});

describe('instance-hardness', () => {
  test.each(['random-forest', 'gradient-boosting', 'tree', 'logistic', 'svm'])(
    'drops the rows that lie among another class, judged by %s',
    async (model) => {
      const table = lineTable({ common: [22.1, 25.1, 28.1, ...spread(0, 10, 80)], rare: spread(20, 30, 40) });
      const params = { model, counts: [{ label: 'common', count: 80 }] };
      const { plan } = await resample(table, { method: 'instance-hardness', params });
      expect([...plan.removed[0].ids]).toEqual([0, 1, 2]);
    },
  );

  test('chooses at random, not by place, among rows that are equally easy', async () => {
    const table = lineTable({ common: spread(0, 10, 400), rare: spread(50, 60, 40) });
    const { plan } = await resample(table, { method: 'instance-hardness' });
    const kept = rowsOf(table, 'common').filter((row) => plan.kept.includes(row));
    expect(kept).toHaveLength(40);
    expect(kept.filter((row) => row >= 200).length).toBeGreaterThan(10);
  });
});
