import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { caseFile } from '../../../test/support/inputs.ts';
import { inspectFile, previewFile, readTable } from './index.ts';
import { codesOf, refusalOf, testFolder, textOf } from './testing/files.ts';
import { HEADER, sampleRows } from './testing/sample.ts';

const { file, converted, records } = testFolder();

/** A file whose first column is made by `cell`. */
function columnFile(name, count, cell) {
  const rows = Array.from({ length: count }, (_, row) => [cell(row), row % 3 === 0 ? 'a' : 'b']);
  return file('column.csv', textOf([[name, 'label'], ...rows]));
}

const scattered = (row) => (row * 7919) % 10_007;

describe('a column', () => {
  it.each([
    ['amount', scattered, 'integer number'],
    ['customer_id', scattered, 'integer id'],
    ['PassengerId', scattered, 'integer id'],
    ['paid', scattered, 'integer number'],
    ['citric acid', scattered, 'integer number'],
    ['id', (row) => scattered(row) / 8, 'number number'],
    ['n', (row) => row + 1, 'integer id'],
    ['account', (row) => 2n ** 53n + BigInt(scattered(row)), 'integer id'],
    ['has_id', (row) => row % 2, 'integer boolean'],
    ['member', (row) => ['TRUE', 'false', 'NA'][row % 3], 'boolean boolean'],
    ['postcode', (row) => ['90210', '00501'][row % 2], 'text category'],
    ['phone', (row) => `+49301${scattered(row) + 10_000}`, 'text id'],
    ['doors', (row) => ['2', '3', '4', '5more'][row % 4], 'text category'],
    ['comment', (row) => `visit number ${row}`, 'text text'],
    ['seen', (row) => `3/${1 + (row % 28)}/24 1:05 PM`, 'text date'],
    ['version', (row) => `1.2.${10 + (row % 3)}`, 'text category'],
    ['nothing', () => '?', 'empty ignored'],
  ])('called %s gets its type and role (%#)', async (name, cell, expected) => {
    const [{ type, role }] = (await inspectFile(columnFile(name, 100, cell), { label: 'label' })).columns;
    expect(`${type} ${role}`).toBe(expected);
  });

  it.each([
    ['1.5', { type: 'number', role: 'number' }, 1.5],
    ['"1,5"', { type: 'number', role: 'number' }, 1.5],
    ['007', { type: 'text', role: 'category' }, '007'],
    ['1_000', { type: 'text', role: 'number', missing: 1 }, '1_000'],
  ])('is typed by %s after 300,000 integers', async (last, expected, value) => {
    const input = columnFile('x', 300_001, (row) => (row < 300_000 ? row % 9 : last));
    expect((await inspectFile(input, { label: 'label' })).columns[0]).toMatchObject(expected);
    expect((await records(input)).at(-1).x).toBe(value);
  });

  it('is typed by its later rows when the first are blank', async () => {
    const roleOf = async (cell) =>
      (
        await inspectFile(
          columnFile('x', 600, (row) => (row < 300 ? '' : cell)),
          { label: 'label' },
        )
      ).columns[0].role;
    expect(await Promise.all(['2.5', '2024-01-31', 'red'].map(roleOf))).toEqual([
      'number',
      'date',
      'category',
    ]);
  });

  it('says where a stray word stands among numbers', async () => {
    const { warnings } = await inspectFile(
      columnFile('x', 200, (row) => (row === 150 ? 'about 3' : row / 4)),
      { label: 'label' },
    );
    expect(warnings).toEqual([
      { code: 'STRAY_CELLS', message: expect.stringMatching(/"x".*"about 3" on line 152/) },
    ]);
  });

  it('of numbers and many words is text, with a warning, until it is named as numeric', async () => {
    const input = columnFile('x', 200, (row) => (row % 10 === 5 ? 'refused' : row / 4));
    expect(codesOf(await inspectFile(input, { label: 'label' }))).toEqual(['NUMBERS_AS_TEXT']);
    for (const path of [input, await converted(input, '.parquet')]) {
      expect((await inspectFile(path, { label: 'label', numeric: ['x'] })).columns[0]).toMatchObject({
        role: 'number',
        missing: 20,
      });
    }
  });

  it('takes the role that an option gives it, but only one', async () => {
    const input = columnFile('x', 100, scattered);
    const roleWith = async (options) =>
      (await inspectFile(input, { label: 'label', ...options })).columns[0].role;
    expect(
      await Promise.all([{ id: ['x'] }, { ignore: ['X'] }, { categorical: ['x'] }].map(roleWith)),
    ).toEqual(['id', 'ignored', 'category']);
    expect(await refusalOf(roleWith({ id: ['x'], ignore: ['x'] }))).toMatch(/^BAD_COLUMN_ROLE/);
    expect(await refusalOf(roleWith({ id: ['label'] }))).toMatch(/^BAD_COLUMN_ROLE/);
  });
});

describe('labels', () => {
  const inspect = (labels, options = {}) =>
    inspectFile(file('labels.csv', textOf([['x', 'label'], ...labels.map((label) => [0.5, label])])), {
      label: 'label',
      ...options,
    });
  const countsOf = async (...given) =>
    (await inspect(...given)).classes.map(({ label, count }) => `${label}:${count}`).join();

  it('ignore spaces, and are absent when blank or ?', async () => {
    expect(await inspect(['a', ' a ', 'b', '', '?'])).toMatchObject({
      rows: 5,
      classes: [
        { label: 'a', count: 2, share: 2 / 3 },
        { label: 'b', count: 1, share: 1 / 3 },
      ],
      unlabelledRows: 2,
      imbalanceRatio: 2,
    });
  });

  it('take NA for a class among words, and for none among numbers', async () => {
    expect(await countsOf(['NA', 'NA', 'DE'])).toBe('NA:2,DE:1');
    expect(await countsOf(['0', '0', '1', 'NA'])).toBe('0:2,1:1');
  });

  it('take 1.0 for 1', async () => {
    expect(await countsOf(['1', '1.0', '0'])).toBe('1:2,0:1');
    expect(await countsOf(['1.0', '2.0', '0.0'], { oneVsRest: '1' })).toBe('rest:2,1.0:1');
  });

  it('are mapped before one is set against the rest', async () => {
    const mapLabel = [
      { from: 'b', to: 'a' },
      { from: 'e', to: '' },
    ];
    expect(await countsOf(['a', 'b', 'b', 'c', 'd', 'e'], { mapLabel, oneVsRest: 'a' })).toBe('a:3,rest:2');
  });

  it('may be a single class, or lack the class that an option names', async () => {
    expect(
      codesOf(await inspect(['a', 'a'], { oneVsRest: 'b', mapLabel: [{ from: 'c', to: 'b' }] })),
    ).toEqual(['MAPPED_LABEL_ABSENT', 'ONE_VS_REST_ABSENT']);
  });

  it('warn when they differ by a full stop', async () => {
    expect(codesOf(await inspect(['>50K', '>50K.']))).toEqual(['LABELS_LOOK_ALIKE']);
  });
});

describe('readTable', () => {
  it.each(['.csv', '.parquet'])(
    'packs the features of a %s in one shared matrix, and loads passive cells on request',
    async (extension) => {
      const input = await converted(caseFile('ids-and-dates.csv'), extension);
      const table = await readTable(input, { label: 'label' }, { passiveCells: 'all' });
      const [id, postcode, seen, x1] = table.columns;
      expect(
        table.features.map(({ cells }) => [cells.values === x1.cells.values, cells.offset, cells.stride]),
      ).toEqual([
        [true, 0, 3],
        [true, 1, 3],
        [true, 2, 3],
      ]);
      expect(x1.cells.values.buffer).toBeInstanceOf(SharedArrayBuffer);
      expect([...x1.cells.values.subarray(3, 6)]).toEqual([1, -0.15252624734270293, -0.6785209807250269]);
      expect(postcode.levels).toEqual(['00501', '90210', '02134', '07030']);
      expect(id.levels[id.cells.values[1]]).toBe('9007199255073789');
      expect(seen.cells.values[1]).toBe(Date.parse('2026-03-02T08:01:00Z'));
      expect((await readTable(input, { label: 'label' })).columns[0].cells).toBeUndefined();
    },
  );
});

describe('previewFile', () => {
  const rows = sampleRows();

  it.each(['.csv', '.jsonl', '.xlsx', '.parquet'])(
    'shows the first rows of a %s and the likeliest label',
    async (extension) => {
      const preview = await previewFile(
        await converted(file('sample.csv', textOf([HEADER, ...rows])), extension),
      );
      expect(preview.columns[2]).toEqual({ name: 'amount', type: 'number', role: 'number' });
      expect(preview.rows).toHaveLength(20);
      expect(preview.rows[6].slice(0, 4)).toEqual([rows[6][0], rows[6][1], null, rows[6][3]]);
      expect(preview.labelCandidates.slice(0, 2)).toEqual(['label', 'active']);
    },
  );

  it('does not read to the end of a large file', async () => {
    const text = textOf([HEADER]) + textOf(rows).repeat(3000);
    for (const content of [`${text}"never closed`, gzipSync(text, { level: 1 }).subarray(0, -100)]) {
      expect((await previewFile(file('large', content))).rows).toHaveLength(20);
    }
  });
});
