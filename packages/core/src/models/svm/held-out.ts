// A support vector's own score is too good to set probabilities by, so it is scored by a fit that lacks it.
// Leaving out a row that is far from the margin changes nothing, so only those near it need such fits.
import { lowestScoring } from '../../methods/ranking.ts';
import type { Random } from '../../random/random.ts';
import { filterRows, pick, rowRange } from '../../table/rows.ts';
import type { Execution } from '../../threads/blocks.ts';
import { dealFolds } from '../folds.ts';
import { CALIBRATION_FOLDS, type ScoredRows } from '../sigmoid.ts';
import { type Problem, biasOf, followChanges, pickDual, solve } from './solver.ts';

const NEAR_ROWS_PER_SUPPORT_VECTOR = 3;
/** Two numbers are fitted, so this many held-out rows of each class are plenty. */
const ROWS_ENOUGH = 300;
const LOOSE_TOLERANCE = 0.05;

function scoresOf(problem: Problem, signs: Int8Array): Float64Array {
  const bias = biasOf(problem);
  return problem.residuals.map((residual, entry) => signs[entry] - residual + bias);
}

/** Takes entries out of a solved problem and solves it again. Their residuals are kept up to date. */
async function solveWithout(problem: Problem, heldOut: Int32Array, execution: Execution): Promise<void> {
  const { factors, limits } = problem;
  const before = factors.slice();
  for (const entry of heldOut) factors[entry] = limits[entry] = 0;
  // The factors must sum to 0 again.
  let excess = factors.reduce((sum, factor) => sum + factor);
  for (let entry = 0; entry < factors.length; entry++) {
    if (factors[entry] * excess <= 0) continue;
    const taken = Math.abs(factors[entry]) < Math.abs(excess) ? factors[entry] : excess;
    factors[entry] -= taken;
    excess -= taken;
  }
  const everyEntry = rowRange(0, factors.length);
  await followChanges(
    problem,
    everyEntry,
    factors.map((factor, entry) => factor - before[entry]),
    everyEntry,
    execution,
  );
  await solve(problem, LOOSE_TOLERANCE, execution);
}

/** Scores for the rows of a solved problem, weighted so that those given stand for all. */
export async function heldOutScores(
  solved: Problem,
  random: Random,
  execution: Execution,
): Promise<ScoredRows> {
  const signs = Int8Array.from(solved.limits, Math.sign);
  const scores = scoresOf(solved, signs);
  const weights = solved.limits.map(Math.abs);
  const supportCount = solved.factors.reduce((count, factor) => count + +(factor !== 0), 0);
  const margins = scores.map((score, entry) =>
    solved.factors[entry] === 0 ? score * signs[entry] : -Infinity,
  );
  const near = lowestScoring(
    rowRange(0, scores.length),
    margins,
    NEAR_ROWS_PER_SUPPORT_VECTOR * Math.max(1, supportCount),
  );
  const nearSigns = Int8Array.from(near, (entry) => signs[entry]);
  const sides = [-1, 1].map((sign) =>
    filterRows(rowRange(0, near.length), (index) => nearSigns[index] === sign),
  );
  const smallerSide = Math.min(sides[0].length, sides[1].length);
  if (smallerSide < 2) return { scores, signs, weights };

  const folds = dealFolds(sides, CALIBRATION_FOLDS, random);
  const foldsUsed = Math.min(CALIBRATION_FOLDS, Math.ceil((CALIBRATION_FOLDS * ROWS_ENOUGH) / smallerSide));
  for (const [fold, heldOut] of folds.entries()) {
    for (const index of heldOut) weights[near[index]] *= fold < foldsUsed ? CALIBRATION_FOLDS / foldsUsed : 0;
    if (fold >= foldsUsed) continue;
    const problem = { ...solved, ...pickDual(solved, near), rows: pick(solved.rows, near) };
    await solveWithout(problem, heldOut, { ...execution, onProgress: undefined });
    const foldScores = scoresOf(problem, nearSigns);
    for (const index of heldOut) scores[near[index]] = foldScores[index];
  }
  return { scores, signs, weights };
}
