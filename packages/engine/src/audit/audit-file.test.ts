import { existsSync, readFileSync } from 'node:fs';
import seedrandom from 'seedrandom';
import { describe, expect, it } from 'vitest';
import {
  caseFile,
  cleanDatasets,
  hasPublicDatasets,
  publicDataset,
} from '../../../../test/support/inputs.ts';
import { Table, audit, auditFile, readTable } from '../index.ts';
import { refusalOf, testFolder, textOf } from '../testing/files.ts';

const { file, path, converted } = testFolder();
const table = { label: 'label' };
const only = ({ findings }, code) => findings.filter((found) => found.code === code);
const leaksOf = (result) => only(result, 'LABEL_LEAK').map(({ column }) => column);
const csv = (header, count, rowOf) =>
  file('rows.csv', textOf([header, ...Array.from({ length: count }, (_, row) => rowOf(row))]));

describe('the case files', () => {
  it('finds the leak in refunded and in no other column, until it is ignored', async () => {
    const input = caseFile('leaky-column.csv');
    const result = await auditFile({ input, table });
    expect([leaksOf(result), result.passed]).toEqual([['refunded'], false]);
    expect((await auditFile({ input, table: { ...table, ignore: ['refunded'] } })).passed).toBe(true);
    expect((await auditFile({ input: await converted(input, '.parquet'), table })).findings).toEqual(
      result.findings,
    );
  });

  it('sees the rare class triple', async () => {
    const result = await auditFile({
      input: caseFile('rate-after.csv'),
      baseline: caseFile('rate-before.csv'),
      table,
    });
    expect(only(result, 'CLASS_RATE_SHIFT')).toMatchObject([
      { label: 'rare', message: expect.stringContaining('from 0.2% to 0.6%') },
    ]);
    // Katz's log interval at the same level is 1.80 to 5.00.
    expect(result.drift.classes[1]).toMatchObject({
      rateRatio: 3,
      low: expect.closeTo(1.8, 1),
      high: expect.closeTo(5, 1),
    });
  });

  it('accepts one class, and fails it', async () => {
    const result = await auditFile({
      input: caseFile('one-class.csv'),
      baseline: caseFile('tiny-class.csv'),
      table,
    });
    expect(result.violations.map(({ code }) => code)).toEqual(
      expect.arrayContaining(['TOO_FEW_CLASSES', 'CLASS_RATE_SHIFT']),
    );
  });

  it('refuses labels that differ in case, and reports them when told to keep them', async () => {
    const input = caseFile('label-case.csv');
    expect(await refusalOf(auditFile({ input, table }))).toMatch(/"rare" and "Rare"/);
    expect(
      only(await auditFile({ input, table: { ...table, keepLabelCase: true } }), 'SIMILAR_LABELS'),
    ).toHaveLength(1);
  });
});

describe('auditFile', () => {
  it('finds leaks in text IDs and dates, but not in the mere order of the rows', async () => {
    const input = csv(['case_id', 'uuid', 'refunded_on', 'label'], 300, (row) => [
      `A-${1000 + row}`,
      `u${Math.sin(row)}`,
      row >= 270 ? `2024-03-${10 + (row % 15)}` : '',
      +(row >= 240),
    ]);
    expect(leaksOf(await auditFile({ input, table }))).toEqual(['case_id', 'refunded_on']);
  });

  it('reports a column that the options name and the baseline lacks', async () => {
    const rowOf = (row) => [Math.sin(row), row % 2];
    const [baseline, input] = [
      csv(['x', 'label'], 100, rowOf),
      csv(['batch', 'x', 'label'], 100, (row) => [7, ...rowOf(row)]),
    ];
    const { drift } = await auditFile({ input, baseline, table: { ...table, ignore: ['batch'] } });
    expect(drift.schemaChanges).toMatchObject([{ column: 'batch', change: 'added' }]);
  });

  it('compares a small test set that has no labels', async () => {
    const cells = (row) => [Math.sin(row), `shop ${row % 40}`];
    const input = csv(['x', 'shop', 'label'], 200, (row) => [...cells(row), row % 2]);
    const { testOverlap } = await auditFile({
      input,
      table,
      test: csv(['x', 'shop'], 30, (row) => cells(row + 190)),
    });
    expect(testOverlap).toEqual({ testRows: 30, sharedRows: 10, comparedColumns: 2 });
  });

  it('slices dates by month', async () => {
    const input = csv(['day', 'label'], 90, (row) => [
      new Date(Date.UTC(2024, 0, 1 + row)).toISOString().slice(0, 10),
      +(row % 5 === 0),
    ]);
    const { slicings } = await auditFile({ input, table, slices: ['Day'] });
    expect(slicings[0].slices.map(({ value, rows }) => `${value} ${rows}`)).toEqual([
      '2024-01 31',
      '2024-02 29',
      '2024-03 30',
    ]);
  });

  it("keeps users' text as text in the page", async () => {
    const html = path('report.html');
    const input = csv(['<b>x</b>', 'kind', 'label'], 60, (row) => [
      row % 2,
      `<u>${row % 3}`,
      row % 2 ? '<script>' : "a'&b",
    ]);
    await auditFile({ input, table, html, slices: ['kind'] });
    const page = readFileSync(html, 'utf8');
    expect(page).toContain('&lt;script&gt;');
    expect(page).not.toMatch(/<script|<b>x|<u>|https?:/);
  });

  it.each([
    [{ baseline: 'absent.csv' }, /In the baseline: .*absent.csv/],
    [{ test: caseFile('rate-after.csv'), table: { ...table, ignore: ['x1'] } }, /NO_SHARED_COLUMNS/],
    [{ slices: ['nowhere'] }, /NO_SUCH_COLUMN/],
    [{ slices: ['label'] }, /cannot be sliced by "label"/],
    [{ policy: { minClassRows: 0 } }, /minClassRows must be at least 1/],
    [{ html: 'report.csv' }, /End it in .html/],
  ])('refuses %j, and writes no page', async (request, message) => {
    const html = path('report.html');
    expect(
      await refusalOf(auditFile({ input: caseFile('leaky-column.csv'), table, html, ...request })),
    ).toMatch(message);
    expect(existsSync(html)).toBe(false);
  });
});

describe.runIf(hasPublicDatasets())('the public datasets', () => {
  const audited = (name, label) => auditFile({ input: publicDataset(`clean/${name}`), table: { label } });

  it("finds mammography's duplicates", async () => {
    const [{ evidence }] = only(await audited('mammography.csv.gz', 'class'), 'DUPLICATE_ROWS');
    expect(evidence).toContainEqual({ name: 'rows', value: 3334 });
  });

  it("finds sick's empty column", async () => {
    expect(only(await audited('sick.csv', 'Class'), 'EMPTY_COLUMN')).toMatchObject([{ column: 'TBG' }]);
  });

  it.each(cleanDatasets())(
    "finds no leak in $file, unless it is glass's ID",
    async ({ file: name, path: input, label }) => {
      expect(leaksOf(await auditFile({ input, table: { label } }))).toEqual(
        name === 'clean/glass.csv' ? ['id'] : [],
      );
    },
  );

  it.each([
    ['ecoli.csv', 'class'],
    ['glass.csv', 'type'],
    ['yeast.csv', 'class'],
    ['abalone.csv', 'rings'],
    ['abalone19.csv', 'Class'],
    ['german-credit.csv', 'class'],
  ])('raises a rate shift or feature drift between under 5% of random halves of %s', async (name, label) => {
    const { columns, labels } = (await readTable(publicDataset(`clean/${name}`), { label })).toColumns();
    const random = seedrandom.alea(name);
    const alarms = { CLASS_RATE_SHIFT: 0, FEATURE_DRIFT: 0 };
    const tries = 100;
    for (let round = 0; round < tries; round++) {
      const sides = labels.map(() => random() < 0.5);
      const [half, baseline] = [true, false].map((side) => {
        const pick = (cells) => cells.filter((_, row) => sides[row] === side);
        const picked = Object.entries(columns).map(([column, cells]) => [column, pick(cells)]);
        return Table.fromColumns({ columns: Object.fromEntries(picked), labels: pick(labels) });
      });
      const result = await audit(half, { baseline, threads: 1 });
      for (const code of Object.keys(alarms)) alarms[code] += only(result, code).length > 0;
    }
    expect(Math.max(...Object.values(alarms))).toBeLessThan(0.05 * tries);
  });
});
