import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { caseFile } from '../../../test/support/inputs.ts';
import { previewBalanceFile } from './index.ts';
import { cellsOf, codesOf, linesOf, refusalOf, testFolder, textOf } from './testing/files.ts';
import { HEADER, sampleRows } from './testing/sample.ts';

const { file, path, balance, converted, records, emptyFolder } = testFolder();
const sample = file('sample.csv', textOf([HEADER, ...sampleRows()]));
const large = file(
  'large.csv',
  textOf([HEADER, ...sampleRows(70_000).filter((row, place) => row.at(-1) === 'common' || place % 60 === 0)]),
);
const countsOf = (classes) => classes.map(({ count }) => count);

describe('a balanced file', () => {
  it('starts with the input, and gives new rows the IDs and dates of a parent', async () => {
    const input = caseFile('ids-and-dates.csv');
    const result = await balance(input);
    const [before, after] = [cellsOf(input), cellsOf(result.out)];
    expect(readFileSync(result.out, 'utf8').startsWith(readFileSync(input, 'utf8'))).toBe(true);
    expect(result.columns.map(({ role }) => role)).toEqual([
      'id',
      'category',
      'date',
      'number',
      'number',
      'label',
    ]);
    expect(after.length).toBeGreaterThan(before.length);
    const parents = before.filter((row) => row[5] === 'rare').map((row) => row.slice(0, 3));
    for (const row of after.slice(before.length)) expect(parents).toContainEqual(row.slice(0, 3));
    expect(codesOf(result)).toContain('IDS_REPEAT');
  });

  it.each(['.csv', '.parquet'])('from %s can have blank IDs in new rows', async (extension) => {
    for (const method of ['smote', 'random-over']) {
      const result = await balance(await converted(sample, extension), { method, extension, blankIds: true });
      const ids = (await records(result.out)).map((record) => record.customer_id);
      expect(ids).toEqual([...sampleRows().map(([id]) => id), ...Array.from({ length: 40 }, () => null)]);
      expect(result.warnings).toEqual([]);
    }
  });

  it('keeps empty cells empty, and whole numbers and prices as they look', async () => {
    const missing = await balance(caseFile('missing-cells.csv'));
    expect(countsOf(missing.after)).toEqual([40, 40]);
    expect(linesOf(missing.out)).toEqual(expect.arrayContaining(linesOf(caseFile('missing-cells.csv'))));
    for (const line of linesOf((await balance(caseFile('discrete-columns.csv'))).out).slice(1)) {
      expect(line).toMatch(/^[^,]+,[^,]+,\d,[01],(?:true|false),\d+(?:\.\d\d?)?,[a-z]+,(?:common|rare)$/);
    }
  });

  it.each(['smote', 'random-over', 'random-under', 'tomek-links'])(
    'by %s has the same rows whichever formats it goes through',
    async (method) => {
      const expected = await records((await balance(sample, { method })).out);
      for (const from of ['.csv', '.parquet', '.jsonl', '.xlsx']) {
        const input = await converted(sample, from);
        for (const extension of ['.csv', '.parquet', '.jsonl', '.xlsx']) {
          const { out, output } = await balance(input, { method, extension });
          expect(await records(out, output.readOptions), `${from} to ${extension}`).toEqual(expected);
        }
      }
    },
  );

  it.each(['.csv', '.parquet'])('as %s has the same bytes on any number of threads', async (extension) => {
    const input = await converted(large, extension);
    const recipe = { steps: [{ randomUnder: { ratio: 0.03 } }, { smote: {} }], seed: 3 };
    const [one, four] = [
      await balance(input, { recipe, extension }, { threads: 1 }),
      await balance(input, { recipe, extension }, { threads: 4 }),
    ];
    expect(readFileSync(one.out).equals(readFileSync(four.out))).toBe(true);
    expect(await records(four.out)).toHaveLength(2 * four.after[0].count);
  });

  it('without a header comes back without one, with the options that read it', async () => {
    const { out, output } = await balance(file('bare.csv', textOf(sampleRows(), ';')), {
      table: { label: 'column9', header: false },
    });
    expect(linesOf(out)).toHaveLength(100);
    expect(output).toEqual({
      format: 'csv',
      rows: 100,
      readOptions: { header: false, separator: 'semicolon', decimalMark: 'point' },
    });
  });
});

describe('the files beside it', () => {
  it('say where each row came from', async () => {
    const input = caseFile('hundred-and-ten.csv');
    const provenance = path('provenance.csv');
    const { out } = await balance(input, {
      provenance,
      recipe: { steps: [{ randomUnder: { ratio: 0.2 } }, { smote: {} }] },
    });
    const [before, after] = [cellsOf(input).slice(1), cellsOf(out).slice(1)];
    expect(linesOf(provenance)[0]).toBe('output_row,kind,source_row,neighbor_row,gap,step');
    const rows = await records(provenance);
    const ofKind = (kind) => rows.filter((row) => row.kind === kind);
    expect(['original', 'synthetic', 'removed'].map((kind) => ofKind(kind).length)).toEqual([60, 40, 50]);
    expect(rows.slice(0, 100).map((row) => row.output_row)).toEqual([...after.keys()]);
    for (const row of ofKind('original')) expect(after[row.output_row]).toEqual(before[row.source_row]);
    for (const row of ofKind('removed')) expect(row).toMatchObject({ output_row: null, step: 1 });
    for (const { output_row, source_row, neighbor_row, gap, step } of ofKind('synthetic')) {
      const [start, end] = [Number(before[source_row][0]), Number(before[neighbor_row][0])];
      expect([Number(after[output_row][0]), step]).toEqual([
        expect.closeTo(start + gap * (end - start), 9),
        2,
      ]);
    }
  });

  it('give each row the weight of its class', async () => {
    const [weightsOut, provenance] = [path('weights.csv'), path('provenance.parquet')];
    const input = file('in.csv', 'x,label\n1.5,a\n2.5,\n3.5,b\n4.5,a\n5.5,a\n6.5,a\n');
    const recipe = { steps: [{ randomOver: { ratio: 0.5 } }] };
    await balance(input, { weightsOut, provenance, recipe });
    expect((await records(provenance)).at(-1)).toMatchObject({
      output_row: 6,
      kind: 'duplicate',
      source_row: 2,
    });
    expect(linesOf(weightsOut)).toEqual(['weight', '0.75', '0.0', '1.5', '0.75', '0.75', '0.75', '1.5']);
  });

  it('hold the test rows, which the output then lacks', async () => {
    const holdoutOut = path('test.parquet');
    const recipe = { steps: [{ smote: {} }], holdout: { share: 0.2, group: 'Customer_ID' } };
    const { out, holdoutOutput } = await balance(sample, { holdoutOut, recipe });
    const held = await records(holdoutOut);
    expect([held.length, holdoutOutput.rows]).toEqual([12, 12]);
    expect(await records(sample)).toEqual(expect.arrayContaining(held));
    const trained = new Set((await records(out)).map((record) => record.customer_id));
    expect(held.filter((record) => trained.has(record.customer_id))).toEqual([]);
    expect(await refusalOf(balance(sample, { recipe }))).toMatch(/^BAD_HOLDOUT: .*--holdout-out/);
  });
});

describe('a run', () => {
  it('can be tried dry', async () => {
    const after = async (method) =>
      (
        await previewBalanceFile({
          input: sample,
          table: { label: 'label' },
          recipe: { steps: [{ method }] },
        })
      ).after;
    expect(countsOf(await after('smote'))).toEqual([50, 50]);
    expect(countsOf(await after('tomek-links'))[0]).toBeNull();
  });

  it('refuses one class, or a class that is not there', async () => {
    expect(await refusalOf(balance(caseFile('one-class.csv')))).toMatch(/^NOTHING_TO_BALANCE/);
    expect(await refusalOf(balance(sample, { table: { oneVsRest: 'fraud' } }))).toMatch(
      /^NO_SUCH_CLASS: .*"rare", "common"/,
    );
  });

  it('reports progress that only rises', async () => {
    const shares = [];
    await balance(
      large,
      { extension: '.parquet', provenance: path('provenance.csv') },
      { onProgress: (share) => shares.push(share) },
    );
    expect(shares.filter((share, place) => share < shares[place - 1] - 1e-9)).toEqual([]);
    expect(shares.at(-1)).toBe(1);
  });

  it.each([0.05, 0.61, 0.66, 0.8])('that is cancelled at %f leaves nothing', async (limit) => {
    const folder = emptyFolder();
    const controller = new AbortController();
    const onProgress = (share) => share >= limit && controller.abort(new Error('cancelled'));
    const run = { signal: controller.signal, onProgress, scratchDir: folder, threads: 3 };
    await expect(balance(large, { out: join(folder, 'out.jsonl') }, run)).rejects.toThrow('cancelled');
    expect(readdirSync(folder)).toEqual([]);
  });
});
