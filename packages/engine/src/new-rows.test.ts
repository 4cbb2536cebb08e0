import { describe, expect, it } from 'vitest';
import { readTable, resample } from './index.ts';
import { codesOf, refusalOf, testFolder, textOf } from './testing/files.ts';

const { file, path, balance, converted, records } = testFolder();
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

  it.each(['smote', 'rose'])('by %s never join a held-out group that is a number', async (method) => {
    const holdoutOut = path('test.csv');
    const recipe = { steps: [{ method }], holdout: { share: 0.3, group: 'patient' } };
    const { out } = await balance(await converted(holed, extension), { recipe, holdoutOut, extension });
    const held = new Set((await records(holdoutOut)).map(({ patient }) => patient));
    expect(held.size).toBe(15);
    expect((await records(out)).filter(({ patient }) => held.has(patient))).toEqual([]);
  });
});

it('the label cannot be the group of a holdout', async () => {
  const recipe = { steps: [{ smote: {} }], holdout: { share: 0.3, group: 'label' } };
  expect(await refusalOf(balance(holed, { recipe, holdoutOut: path('test.csv') }))).toMatch(
    /^BAD_COLUMN_ROLE: .*is the label/,
  );
});

it('centroids repeat no ID, and give no warning of it', async () => {
  const input = file(
    'ids.csv',
    textOf([['id', 'x', 'label'], ...rows.map((row, id) => [id, row[1], row[4]])]),
  );
  expect(codesOf(await balance(input, { method: 'cluster-centroids' }))).toEqual([]);
});

it('class-weight warns unless its weights are written', async () => {
  const method = 'class-weight';
  expect(codesOf(await balance(holed, { method }))).toEqual(['WEIGHTS_NOT_WRITTEN']);
  expect(codesOf(await balance(holed, { method, weightsOut: path('weights.csv') }))).toEqual([]);
});
