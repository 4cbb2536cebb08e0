import { readFileSync, readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { inspectFile, previewFile } from '../../packages/engine/src/index.ts';
import { codesOf, linesOf, testFolder } from '../../packages/engine/src/testing/files.ts';
import { hasPublicDatasets, hasPython, publicDataset } from '../support/inputs.ts';
import { peer } from './peer.ts';

const { balance, converted, records } = testFolder();
const present = hasPublicDatasets();
const readJson = (path) => JSON.parse(readFileSync(publicDataset(path), 'utf8'));
const filesIn = (folder, extension) =>
  present ? readdirSync(publicDataset(folder)).filter((name) => name.endsWith(extension)) : [];
const countsOf = (classes) => classes.map(({ count }) => count);

describe.runIf(present)('public files', () => {
  it.each(present ? readJson('manifest.json') : [])(
    '$file has the rows, classes and missing cells of its manifest',
    async ({ file, label, ...expected }) => {
      const found = await inspectFile(publicDataset(file), {
        label,
        ...(/^column\d+$/.test(label) && { header: false }),
      });
      expect(expected).toMatchObject({
        rows: found.rows,
        columns: found.columns.length,
        missingCells: found.columns.reduce((total, { missing }) => total + missing, 0),
      });
      expect(Object.fromEntries(found.classes.map((each) => [each.label, each.count]))).toEqual(
        expected.classes,
      );
      expect(codesOf(found)).toEqual(file.endsWith('.xlsx') ? ['MIXED_DATE_CELLS'] : []);
    },
  );

  it.each(filesIn('formats/csv-spectrum/csvs', '.csv'))(
    'csv-spectrum %s parses to its JSON',
    async (name) => {
      const { columns, rows } = await previewFile(publicDataset(`formats/csv-spectrum/csvs/${name}`));
      const parsed = rows.map((row) =>
        Object.fromEntries(row.map((cell, column) => [columns[column].name, cell ?? ''])),
      );
      expect(parsed).toEqual(readJson(`formats/csv-spectrum/json/${name.replace('.csv', '.json')}`));
    },
  );

  it('balance-scale, B against the rest, gives 49/49 and 576/576', async () => {
    const table = { label: 'column1', header: false, oneVsRest: 'B' };
    for (const [method, count] of [
      ['random-under', 49],
      ['smote', 576],
    ]) {
      const { out } = await balance(publicDataset('raw/balance-scale.data'), { table, method });
      expect(countsOf((await inspectFile(out, table)).classes)).toEqual([count, count]);
    }
  });

  it('adult balances with no further options', async () => {
    const { out } = await balance(publicDataset('clean/adult.csv.gz'), { table: { label: 'income' } });
    expect(linesOf(out)).toHaveLength(1 + 2 * 37_155);
    expect(countsOf((await inspectFile(out, { label: 'income' })).classes)).toEqual([37_155, 37_155]);
  });

  it.runIf(hasPython())(
    'the parquet-testing files are read as pyarrow reads them, and written back so',
    async () => {
      const paths = filesIn('formats/parquet-testing', '.parquet').map((name) =>
        publicDataset(`formats/parquet-testing/${name}`),
      );
      const copies = await Promise.all(paths.map((path) => converted(path, '.parquet')));
      const expected = peer('records', ...paths);
      expect(paths.length).toBeGreaterThan(10);
      expect(peer('records', ...copies)).toEqual(expected);
      // Python widens a 32-bit float, where Ballast writes its shortest digits.
      const singles = new Set(['float_col', 'f32', 'x']);
      for (const [place, path] of paths.entries()) {
        const widened = JSON.parse(JSON.stringify(await records(path)), (key, value) =>
          singles.has(key) && value !== null ? Math.fround(value) : value,
        );
        expect([path, widened]).toEqual([path, JSON.parse(JSON.stringify(expected[place]))]);
      }
    },
  );
});
