import { expect, test } from 'vitest';
import { randomStream } from '../../random/random.ts';
import { fitMetric, squaredDistance } from '../../space/metric.ts';
import { generatedTable } from '../../testing/tables.ts';
import { encodedForm } from '../linear/encoding.ts';
import { TrainingSet } from '../training-set.ts';
import { solvePair } from './pairs.ts';
import { biasOf } from './solver.ts';

test.each([
  { sizes: [30, 7], c: 100 },
  { sizes: [1900, 500], c: 1 },
  { sizes: [1500, 60], c: 30 },
])('meets the optimality conditions, by the distances of the feature space: %o', async ({ sizes, c }) => {
  const table = generatedTable({
    sizes,
    kinds: ['normal', 'holed', 'price', 'manyLevels', 'category', 'flag'],
    copies: 0.05,
  });
  const training = new TrainingSet(table);
  const { points } = await encodedForm(training);
  const random = randomStream(1);
  const weights = new Float64Array(table.rowCount).map(() => 0.5 + random());
  const [negatives, positives] = training.classes.map(({ positions }) => positions);
  const solved = await solvePair(
    { points, gamma: 0.2, c, weights },
    negatives,
    positives,
    { warn: expect.unreachable },
    {},
  );

  const { rows, factors } = solved;
  const metric = fitMetric(table.features, training.rows, 'standard');
  const { values } = table.toMatrix();
  const bias = biasOf(solved);
  const faults = [...rows.entries()].filter(([entry, row]) => {
    const sign = 2 * table.labels.codes[row] - 1;
    let value = bias;
    for (let other = 0; other < rows.length; other++) {
      if (factors[other] !== 0)
        value += factors[other] * Math.exp(-0.2 * squaredDistance(metric, values, row, values, rows[other]));
    }
    const [multiplier, limit, margin] = [sign * factors[entry], c * weights[row], sign * value];
    return (
      multiplier < 0 ||
      multiplier > limit ||
      (multiplier < limit && margin < 0.998) ||
      (multiplier > 0 && margin > 1.002)
    );
  });
  expect(faults).toEqual([]);
  expect(factors.reduce((sum, factor) => sum + factor)).toBeCloseTo(0, 8);
});
