import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { exportFolds, inspectFile } from './index.ts';
import { testFolder, textOf } from './testing/files.ts';

const { file, path, balance, converted, records, emptyFolder } = testFolder();
const EXTENSIONS = ['.csv', '.parquet', '.jsonl', '.xlsx'];
const mapping = (pairs) => ({ mapLabel: Object.entries(pairs).map(([from, to]) => ({ from, to })) });
const tableOf = (rowCount) =>
  textOf([
    ['x', 'label', 'note'],
    ...Array.from({ length: rowCount }, (_, row) => [row + 0.5, row % 4, row % 3 ? 'left' : '"a, b"']),
  ]);
const numbered = file('numbered.csv', tableOf(40));
const labelsOf = async (table) => (await records(table)).map(({ label }) => label);
const countsOf = (classes) => Object.fromEntries(classes.map(({ label, count }) => [label, count]));
const classesIn = async (table) => countsOf((await inspectFile(table, { label: 'label' })).classes);
const rewritten = async (content, table) =>
  readFileSync((await balance(file('in.csv', content), { method: 'none', table })).out, 'utf8');

describe('mapped labels', () => {
  it.each(EXTENSIONS)('from %s are the classes of the summary in every format', async (from) => {
    const input = await converted(numbered, from);
    const expected = (await records(numbered)).map((row) => ({
      ...row,
      label: row.label === 1 ? '1' : 'rest',
    }));
    for (const extension of EXTENSIONS) {
      const { out, after } = await balance(input, { extension, table: { oneVsRest: '1' } });
      expect(countsOf(after)).toEqual({ 1: 30, rest: 30 });
      expect(await classesIn(out)).toEqual(countsOf(after));
      expect((await records(out)).slice(0, 40)).toEqual(expected);
    }
  });

  it.each(EXTENSIONS)('from %s keep a type that they fit, and can be blank', async (from) => {
    const input = await converted(numbered, from);
    for (const extension of EXTENSIONS) {
      const { out } = await balance(input, { method: 'none', extension, table: mapping({ 2: '7', 3: '' }) });
      expect((await labelsOf(out)).slice(0, 4)).toEqual([0, 1, 7, null]);
    }
  });

  it.each(['1.5', '007', '1e3', '99999999999999999999'])(
    'make Parquet integers text to hold %s',
    async (to) => {
      const request = { method: 'none', extension: '.parquet', table: mapping({ 2: to }) };
      const { out } = await balance(await converted(numbered, '.parquet'), request);
      expect((await labelsOf(out)).slice(0, 4)).toEqual(['0', '1', to, '3']);
    },
  );

  it('reach new rows, the holdout and folds', async () => {
    const [table, holdoutOut] = [mapping({ 0: 'low', 1: 'low', 2: 'low', 3: 'high' }), path('test.parquet')];
    const recipe = { steps: [{ method: 'random-over' }], holdout: { share: 0.2 } };
    const { out } = await balance(numbered, { table, recipe, holdoutOut });
    expect(await classesIn(out)).toEqual({ low: 24, high: 24 });
    expect(await classesIn(holdoutOut)).toEqual({ low: 6, high: 2 });
    const { folds } = await exportFolds({
      input: numbered,
      table: { label: 'label', ...table },
      options: { folds: 2, repeats: 1, recipe: [{ method: 'smote' }] },
      outDir: emptyFolder(),
    });
    expect(folds).toHaveLength(2);
    for (const { train, test } of folds) {
      expect(await classesIn(train.path)).toEqual({ low: 15, high: 15 });
      expect(await classesIn(test.path)).toEqual({ low: 15, high: 5 });
    }
  });

  it('are quoted as the file needs, and change no other byte', async () => {
    const table = mapping({ b: 'x;"y"', c: 'z', d: '' });
    expect(
      await rewritten('n;label;m\r\n"1,50"; a ;"p\nq"\r\n2,5; b;r\r\n3,5;"c";r\r\n4,5;d;r\r\n5,5;?;r', table),
    ).toBe('n;label;m\r\n"1,50"; a ;"p\nq"\r\n2,5; "x;""y""";r\r\n3,5;"z";r\r\n4,5;;r\r\n5,5;?;r\r\n');
    expect(await rewritten('n  label\n1.5  a\n2.5  b\n3.5  c\n', mapping({ b: 'x y', c: '' }))).toBe(
      'n  label\n1.5  a\n2.5  "x y"\n3.5  ""\n',
    );
  });

  it('leave other spellings and unlabelled rows as they were', async () => {
    const text = await rewritten('x,label\n1.5,1\n2.5,1.0\n3.5,2\n4.5,NA\n5.5,3\n', { oneVsRest: '1' });
    expect(text).toBe('x,label\n1.5,1\n2.5,1.0\n3.5,rest\n4.5,NA\n5.5,rest\n');
    expect(await classesIn(file('out.csv', text))).toEqual({ 1: 2, rest: 2 });
  });

  it('merge 1 into 1.0, since a column of floats cannot keep them apart', async () => {
    const input = await converted(file('in.csv', 'x,label\n1.5,0.0\n2.5,1.0\n3.5,2.0\n'), '.parquet');
    const { out, after } = await balance(input, {
      method: 'none',
      extension: '.parquet',
      table: mapping({ 2: '1' }),
    });
    expect(after.map(({ count }) => count)).toEqual([2, 1]);
    expect(await labelsOf(out)).toEqual([0, 1, 1]);
  });

  it('keep a row that had nothing but its label', async () => {
    const input = file('in.csv', 'x,label\n1.5,a\n,c\n2.5,b\n');
    const { out } = await balance(input, { method: 'none', extension: '.jsonl', table: mapping({ c: '' }) });
    expect(readFileSync(out, 'utf8')).toBe(
      '{"x":1.5,"label":"a"}\n{"x":null,"label":null}\n{"x":2.5,"label":"b"}\n',
    );
  });

  it('stay with their rows across blocks and threads', async () => {
    const text = tableOf(150_000);
    const request = { method: 'none', table: { oneVsRest: '1' } };
    const { out } = await balance(file('large.csv', text), request, { threads: 2 });
    expect(readFileSync(out, 'utf8') === text.replaceAll(/\.5,[023],/g, '.5,rest,')).toBe(true);
  });
});
