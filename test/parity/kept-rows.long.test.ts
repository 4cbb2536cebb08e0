import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cleanDatasets, hasPublicDatasets, hasPython, runPython } from '../support/inputs.ts';
import { differencesFrom } from './kept-rows.ts';

test.runIf(hasPublicDatasets() && hasPython()).each(cleanDatasets())(
  "deterministic methods keep imbalanced-learn's rows: $file",
  async ({ path, label }) => {
    const { tables } = runPython(join(import.meta.dirname, 'kept_rows.py'), path, label);
    expect(await differencesFrom(tables[0])).toEqual([]);
  },
);
