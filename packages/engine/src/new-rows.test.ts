import { describe, expect, it } from 'vitest';
import { readTable, resample } from './index.ts';
import { testFolder, textOf } from './testing/files.ts';

const { file, balance, converted } = testFolder();
const rows = Array.from({ length: 200 }, (_, row) => [
  row >> 2,
  (row * 37) % 101,
  ['', '', 'u', '', 'v'][row % 5],
  ['', 'true', '', 'false', '', '', ''][row % 7],
  row % 4 === 0 ? 'rare' : 'common',
]);
const holed = file('holed.csv', textOf([['patient', 'x', 'kind', 'member', 'label'], ...rows]));
const columnsOf = async (path) => (await readTable(path, { label: 'label' })).toColumns().columns;

describe.each(['.csv', '.parquet'])('new rows in %s', (extension) => {
  it('are as in memory, also where a vote leaves a cell missing', async () => {
    const input = await converted(holed, extension);
    const { out } = await balance(input, { method: 'smote-nc', extension });
    const { table } = await resample(await readTable(input, { label: 'label' }), { method: 'smote-nc' });
    expect(await columnsOf(out)).toEqual(table.toColumns().columns);
  });
});
