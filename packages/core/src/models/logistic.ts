import * as z from 'zod';
import { type Points, encode, encodedForm } from './linear/encoding.ts';
import { minimize } from './linear/lbfgs.ts';
import { defineModel } from './model.ts';
import { classShares, classTotals, classWeightParameters } from './weights.ts';

function probabilitiesAt(points: Points, row: number, coefficients: Float64Array, out: Float64Array): void {
  const { width, dense, categoryCount, indicators, indicatorCount } = points;
  const size = width + indicatorCount + 1;
  out.fill(0);
  for (let start = 0, target = out.length === 2 ? 1 : 0; target < out.length; target++, start += size) {
    let score = coefficients[start + size - 1];
    for (let axis = 0; axis < width; axis++) score += coefficients[start + axis] * dense[row * width + axis];
    for (let index = 0; index < categoryCount; index++)
      score += coefficients[start + width + indicators[row * categoryCount + index]];
    out[target] = score;
  }
  const highest = Math.max(...out);
  let sum = 0;
  for (let target = 0; target < out.length; target++) sum += out[target] = Math.exp(out[target] - highest);
  for (let target = 0; target < out.length; target++) out[target] /= sum;
}

export const logistic = defineModel({
  name: 'logistic',
  summary: 'Logistic regression with an L2 penalty; multinomial for several classes.',
  params: z.strictObject({
    c: z
      .number()
      .gt(0)
      .default(1)
      .describe('The inverse of the penalty: lower values give a smoother model.'),
    iterations: z.int().min(1).max(100_000).default(100).describe('The most steps that the solver takes.'),
    ...classWeightParameters,
  }),
  resamplesInside: false,
  takesWeights: true,
  cost: ({ rows, columns, classes }) => 5e-8 * rows * (columns + 20) * (classes - 1),
  async fit({ training, weights }, { c, iterations }) {
    const { encoder, points } = await encodedForm(training);
    const { width, dense, categoryCount, indicators } = points;
    const classCount = training.classes.length;
    const first = classCount === 2 ? 1 : 0;
    const size = width + points.indicatorCount + 1;
    const total = classTotals(training, weights).reduce((left, right) => left + right);
    const shares = classShares(training, weights);
    const coefficients = new Float64Array(size * (classCount - first));
    for (let target = first; target < classCount; target++)
      coefficients[(target - first + 1) * size - 1] = Math.log(shares[target] / shares[0]);
    const out = new Float64Array(classCount);
    const objective = async (point: Float64Array, gradient: Float64Array): Promise<number> => {
      let loss = 0;
      for (let index = 0; index < point.length; index++) {
        gradient[index] = (index + 1) % size === 0 ? 0 : point[index] / (c * total);
        loss += (gradient[index] * point[index]) / 2;
      }
      for (let row = 0; row < points.count; row++) {
        probabilitiesAt(points, row, point, out);
        const weight = (weights ? weights[row] : 1) / total;
        loss -= weight * Math.log(out[training.targets[row]] + 1e-300);
        for (let target = first, start = 0; target < classCount; target++, start += size) {
          const error = weight * (out[target] - +(target === training.targets[row]));
          for (let axis = 0; axis < width; axis++)
            gradient[start + axis] += error * dense[row * width + axis];
          for (let index = 0; index < categoryCount; index++)
            gradient[start + width + indicators[row * categoryCount + index]] += error;
          gradient[start + size - 1] += error;
        }
      }
      return loss;
    };
    await minimize(objective, coefficients, { iterations, tolerance: 1e-4 });
    return {
      async predict(queries) {
        const scored = encode(encoder, queries);
        const probabilities = new Float64Array(scored.count * classCount);
        for (let row = 0; row < scored.count; row++) {
          probabilitiesAt(scored, row, coefficients, out);
          probabilities.set(out, row * classCount);
        }
        return probabilities;
      },
    };
  },
});
