import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { InputError, balanceFile, convertFile } from '../index.ts';

/** A folder that lasts for one test file. */
export function testFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'ballast-test-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  let count = 0;
  const path = (name) => join(folder, `${count++}-${name}`);
  const file = (name, content) => {
    const target = path(name);
    writeFileSync(target, content);
    return target;
  };
  const converted = async (input, extension, read = {}) => {
    const target = path(`converted${extension}`);
    await convertFile(input, target, { read });
    return target;
  };
  return {
    folder,
    path,
    file,
    converted,
    emptyFolder: () => mkdtempSync(join(folder, 'empty-')),
    records: async (input, read = {}) =>
      linesOf(await converted(input, '.jsonl', read)).map((line) => JSON.parse(line)),
    /** Balances with SMOTE on the column `label`, unless the request says otherwise. */
    balance: async (
      input,
      { table = {}, method = 'smote', extension = '.csv', ...request } = {},
      run = {},
    ) => {
      const out = path(`balanced${extension}`);
      const recipe = { steps: [{ method }] };
      return {
        ...(await balanceFile({ input, table: { label: 'label', ...table }, recipe, out, ...request }, run)),
        out,
      };
    },
  };
}

export const linesOf = (path) => readFileSync(path, 'utf8').trimEnd().split('\n');
export const cellsOf = (path) => linesOf(path).map((line) => line.split(','));
export const textOf = (rows, separator = ',') => `${rows.map((row) => row.join(separator)).join('\n')}\n`;
export const codesOf = ({ warnings }) => warnings.map(({ code }) => code);

/** The code and message of the InputError that `work` ends in. */
export async function refusalOf(work) {
  const error = await work.then(
    () => new Error('The input was accepted.'),
    (reason) => reason,
  );
  if (!(error instanceof InputError)) throw error;
  return `${error.code}: ${error.message}`;
}
