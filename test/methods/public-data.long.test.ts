import { describe, expect, test } from 'vitest';
import { describeMethods, readTable, resample } from '../../packages/engine/src/index.ts';
import { cleanDatasets, hasPublicDatasets } from '../support/inputs.ts';

describe.runIf(hasPublicDatasets()).each(cleanDatasets())('$file', ({ path, label, classes }) => {
  let loading;

  test.each(describeMethods())('$name runs with its defaults', async ({ name, family }) => {
    const table = await (loading ??= readTable(path, { label }));
    const sizes = Object.values(classes);
    const hasNumbers = table.features.some(({ role }) => role === 'number');
    const outcome = await resample(table, { method: name }).then(
      ({ after }) => after.map(({ count }) => count),
      (error) => error.message,
    );
    const size = { 'over-sampling': Math.max(...sizes), 'under-sampling': Math.min(...sizes) }[family];
    const [someRows, refusal] = [
      expect.toSatisfy((count) => count > 0),
      expect.stringMatching(/Use smote(-nc)?,/),
    ];
    expect(outcome).toEqual(name === 'smote-n' && hasNumbers ? refusal : sizes.map(() => size ?? someRows));
  });
});
