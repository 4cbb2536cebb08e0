import * as z from 'zod';
import { counted } from '../../problems.ts';
import { compute } from '../../threads/compute.ts';
import { sharedArray } from '../../threads/shared-arrays.ts';
import type { FitContext } from '../model.ts';
import { scoreCount } from '../probabilities.ts';
import { endTurn } from '../turns.ts';
import { classTotals } from '../weights.ts';
import { minimize } from './lbfgs.ts';
import { type LossName, sumLossTask } from './losses.ts';
import { type Points, coefficientCount, linearValue } from './points.ts';

export const penaltyParameter = z
  .number()
  .gt(0)
  .max(1e9)
  .default(1)
  .describe('The inverse of the penalty: lower values give a smoother model.');

const MOST_PARTS = 16;
const FEWEST_ROWS_PER_PART = 2048;
const TOLERANCE = 1e-4;
/** A class rarer than this barely shows in the mean gradient, so the tolerance shrinks with it. */
const RARE_SHARE = 0.05;

/**
 * Minimises c times the summed loss, plus half the squared coefficients but for the intercepts. `start` holds all
 * coefficients, or only an intercept for each score.
 */
export async function fitLinear(
  context: FitContext,
  points: Points,
  { loss, c, iterations }: { loss: LossName; c: number; iterations: number },
  start: Float64Array,
): Promise<Float64Array> {
  const { training, weights, execution } = context;
  const size = coefficientCount(points);
  const length = size * scoreCount(training.classes.length);
  const coefficients = sharedArray(Float64Array, length);
  if (start.length === length) coefficients.set(start);
  else for (const [index, intercept] of start.entries()) coefficients[(index + 1) * size - 1] = intercept;
  const partCount = Math.min(MOST_PARTS, Math.ceil(points.count / Math.max(FEWEST_ROWS_PER_PART, size)));
  const parts = Array.from({ length: partCount }, () => sharedArray(Float64Array, length + 1));
  const totals = classTotals(training, weights);
  const total = totals.reduce((left, right) => left + right);
  const cellsPerPart =
    ((points.count / partCount) * (points.width + points.categoryCount + 10) * length) / size;
  let evaluations = 0;

  async function objective(_: Float64Array, gradient: Float64Array): Promise<number> {
    await endTurn(execution, Math.min(1, evaluations++ / iterations));
    await compute(
      {
        task: sumLossTask,
        input: { points, targets: training.targets, weights, loss, coefficients, parts },
        itemCount: partCount,
        nanosecondsPerItem: 6 * cellsPerPart,
      },
      { ...execution, onProgress: undefined },
    );
    let value = 0;
    for (let index = 0; index < length; index++) {
      gradient[index] = (index + 1) % size === 0 ? 0 : coefficients[index] / (c * total);
      value += (gradient[index] * coefficients[index]) / 2;
    }
    for (const part of parts) {
      for (let index = 0; index < length; index++) gradient[index] += part[index] / total;
      value += part[length] / total;
    }
    return value;
  }

  const tolerance = TOLERANCE * Math.min(1, Math.min(...totals) / total / RARE_SHARE);
  if (!(await minimize(objective, coefficients, { iterations, tolerance }))) {
    context.warn(
      'NOT_CONVERGED',
      `The linear model was still improving after ${counted(iterations, 'iteration')}. A lower c lets it settle sooner.`,
    );
  }
  return coefficients;
}

/** For each of the linear functions in `coefficients`, its value at every point. */
export function linearScores(points: Points, coefficients: Float64Array): Float64Array[] {
  const size = coefficientCount(points);
  return Array.from({ length: coefficients.length / size }, (_, index) => {
    const scores = new Float64Array(points.count);
    for (let row = 0; row < points.count; row++)
      scores[row] = linearValue(points, row, coefficients, index * size);
    return scores;
  });
}
