// An SVM parts two classes, so several classes take one for each pair.
import * as z from 'zod';
import type { Execution } from '../../threads/blocks.ts';
import type { Points } from '../linear/points.ts';
import type { Warner } from '../../catalogue/method.ts';
import { type Problem, solve } from './solver.ts';

export const gammaParameter = z
  .number()
  .gt(0)
  .max(1e6)
  .optional()
  .describe("How fast the rbf kernel falls with distance. By default, one over the columns' total variance.");

const TOLERANCE = 1e-3;

/** One over the total variance, so that the kernel's width follows the spread of the points. */
export function defaultGamma({
  count,
  width,
  dense,
  categoryCount,
  indicators,
  indicatorCount,
}: Points): number {
  let squares = 0;
  for (let cell = 0; cell < dense.length; cell++) squares += dense[cell] * dense[cell];
  const sums = new Float64Array(width);
  for (let row = 0; row < count; row++)
    for (let axis = 0; axis < width; axis++) sums[axis] += dense[row * width + axis];
  const levelCounts = new Float64Array(indicatorCount);
  for (let cell = 0; cell < indicators.length; cell++) levelCounts[indicators[cell]]++;
  const squaredMean = (totals: Float64Array): number =>
    totals.reduce((sum, total) => sum + (total / count) ** 2, 0);
  // A mismatch adds 1 to a squared distance, which is on average twice the variance.
  const variance = squares / count - squaredMean(sums) + (categoryCount - squaredMean(levelCounts)) / 2;
  return variance > 1e-30 ? 1 / variance : 1;
}

export interface PairSetting {
  points: Points;
  gamma: number;
  c: number;
  /** By point. */
  weights?: Float64Array;
}

/** The solved problem of two lists of points. The second list has the positive sign. */
export async function solvePair(
  { points, gamma, c, weights }: PairSetting,
  negatives: Int32Array,
  positives: Int32Array,
  warner: Warner,
  execution: Execution,
): Promise<Problem> {
  const both = new Int32Array(negatives.length + positives.length);
  both.set(negatives);
  both.set(positives, negatives.length);
  const residuals = new Float64Array(both.length).fill(1).fill(-1, 0, negatives.length);
  const limits = residuals.map((sign, entry) => sign * c * (weights ? weights[both[entry]] : 1));
  const problem = { points, gamma, rows: both, limits, residuals, factors: new Float64Array(both.length) };
  if (!(await solve(problem, TOLERANCE, execution))) {
    warner.warn(
      'NOT_CONVERGED',
      'The SVM stopped short of its best fit. A lower c or milder weights would let it finish.',
    );
  }
  return problem;
}
