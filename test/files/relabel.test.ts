import { join } from 'node:path';
import { expect, it } from 'vitest';
import { testFolder } from '../../packages/engine/src/testing/files.ts';
import { hasPython, runPython } from '../support/inputs.ts';

const { folder, balance } = testFolder();
const SCRIPT = join(import.meta.dirname, 'relabel_peer.py');
const REST = { oneVsRest: '1' };
const twoAs = (to: string) => ({ mapLabel: [{ from: '2', to }] });

const CASES = [
  ['int8', REST, ['rest', '1', 'rest'], false],
  ['int8', twoAs('100'), [0, 1, 100], true],
  ['int8', twoAs('300'), ['0', '1', '300'], false],
  ['Int64', REST, ['rest', '1', 'rest'], false],
  ['Int64', twoAs(''), [0, 1, null], true],
  ['float32', REST, ['rest', '1.0', 'rest'], false],
  ['float32', twoAs('1'), [0, 1, 1], true],
  ['category', REST, ['rest', '1', 'rest'], false],
  ['string', REST, ['rest', '1', 'rest'], true],
  ['required', twoAs(''), [0, 1, null], false],
  ['enum', REST, ['rest', '1', 'rest'], false],
] as const;

it.runIf(hasPython())(
  'pandas and Polars read mapped Parquet labels, and the rest as before',
  { timeout: 60_000 },
  async () => {
    runPython(SCRIPT, 'write', folder);
    const paths: string[] = [];
    for (const [name, table] of CASES) {
      const input = join(folder, `${name}.parquet`);
      paths.push(input, (await balance(input, { method: 'none', extension: '.parquet', table })).out);
    }
    expect(runPython(SCRIPT, 'describe', ...paths)).toEqual(
      CASES.map(([, , labels, typeKept]) => ({ othersKept: true, typeKept, pandas: labels, polars: labels })),
    );
  },
);
