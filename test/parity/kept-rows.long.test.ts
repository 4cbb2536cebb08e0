import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { cleanDatasets, hasPublicDatasets, hasPython, python } from '../support/inputs.ts';
import { differencesFrom } from './kept-rows.ts';

test.runIf(hasPublicDatasets() && hasPython()).each(cleanDatasets())(
  "deterministic methods keep imbalanced-learn's rows: $file",
  async ({ path, label }) => {
    const script = join(import.meta.dirname, 'kept_rows.py');
    const { stdout } = await promisify(execFile)(python, [script, path, label], { maxBuffer: 2 ** 28 });
    expect(await differencesFrom(JSON.parse(stdout).tables[0])).toEqual([]);
  },
);
