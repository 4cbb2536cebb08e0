import { expect, test } from 'vitest';
import { gaussianTable } from '../testing/noise.ts';
import { compare } from './compare.ts';

const DATASETS = 100;
/** A true rate of 5% gives more than this many of 100 less than 3% of the time. */
const MOST_FALSE_CLAIMS = 9;

// One model leaves the baseline no best of several to hide behind, so it is the harder case.
test.each([
  ['the default candidates', {}],
  ['one model', { methods: ['smote', 'random-under', 'random-over', 'class-weight'], models: ['logistic'] }],
  ['one remedy on five folds', { methods: ['smote'], models: ['tree'], folds: 5 }],
])('on noise, a remedy seldom beats the baseline: %s', async (name, options) => {
  let claims = 0;
  for (let seed = 0; seed < DATASETS; seed++) {
    const table = gaussianTable({ rows: 300, rare: 15 + (seed % 4) * 10, columns: 3 + (seed % 5), seed });
    claims += Number((await compare(table, { ...options, tune: 'none', seed })).verdict.beatsBaseline);
  }
  console.log(`${name}: ${claims} of ${DATASETS}`);
  expect(claims).toBeLessThanOrEqual(MOST_FALSE_CLAIMS);
});
