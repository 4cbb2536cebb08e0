import { expect, test } from 'vitest';
import recording from './fixtures/kept-rows.json' with { type: 'json' };
import { differencesFrom } from './kept-rows.ts';

test.each(recording.tables)("deterministic methods keep imbalanced-learn's rows: $name", async (table) => {
  expect(table.cases.every(({ kept }) => kept.includes('0'))).toBe(true);
  expect(await differencesFrom(table)).toEqual([]);
});
