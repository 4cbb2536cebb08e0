// Turns a score into log-odds by a straight line (Platt 1999).
import { minimize } from './linear/lbfgs.ts';
import type { FitContext } from './model.ts';
import { probabilitiesOfScores } from './probabilities.ts';

export const CALIBRATION_FOLDS = 5;
/** On noise the best line may slope down, which would turn the model's own ranking over. */
export const LEAST_SLOPE = 0.01;

export interface Sigmoid {
  slope: number;
  intercept: number;
}

export interface ScoredRows {
  scores: Float64Array;
  /** Above 0 for a row of the class. */
  signs: Int8Array;
  weights: Float64Array;
}

/** `leastSlope` is in log-odds per standard deviation of the score. */
export async function fitSigmoid(
  { scores, signs, weights }: ScoredRows,
  leastSlope = -Infinity,
): Promise<Sigmoid> {
  let [total, positiveTotal, rowCount, positiveCount, sum, squares] = [0, 0, 0, 0, 0, 0];
  for (let row = 0; row < scores.length; row++) {
    if (weights[row] === 0) continue;
    total += weights[row];
    sum += weights[row] * scores[row];
    squares += weights[row] * scores[row] ** 2;
    rowCount++;
    if (signs[row] <= 0) continue;
    positiveTotal += weights[row];
    positiveCount++;
  }
  const mean = sum / total;
  const spread = Math.sqrt(Math.max(squares / total - mean * mean, 1e-12));
  // Targets just short of 0 and 1 keep the slope finite where the classes do not overlap.
  const [lowTarget, highTarget] = [
    1 / (rowCount - positiveCount + 2),
    (positiveCount + 1) / (positiveCount + 2),
  ];
  const priorOdds = Math.log(positiveTotal / (total - positiveTotal));
  const scale = 1 / Math.min(positiveTotal, total - positiveTotal);
  const line = Float64Array.of(0, priorOdds);
  await minimize(
    async ([slope, intercept], gradient) => {
      let [loss, bySlope, byIntercept] = [0, 0, 0];
      for (let row = 0; row < scores.length; row++) {
        const standard = (scores[row] - mean) / spread;
        const odds = slope * standard + intercept;
        const target = signs[row] > 0 ? highTarget : lowTarget;
        const decay = Math.exp(-Math.abs(odds));
        const error = weights[row] * ((odds > 0 ? 1 : decay) / (1 + decay) - target);
        loss += weights[row] * (Math.log(1 + decay) + Math.max(odds, 0) - target * odds);
        bySlope += error * standard;
        byIntercept += error;
      }
      gradient.set([scale * bySlope, scale * byIntercept]);
      return scale * loss;
    },
    line,
    { iterations: 100, tolerance: 1e-3 },
  );
  const [slope, intercept] = line[0] < leastSlope ? [leastSlope, priorOdds] : line;
  return { slope: slope / spread, intercept: intercept - (slope * mean) / spread };
}

/** Fits a sigmoid to each of `scoreCount` lists of the training rows' scores. Returns what turns later lists into probabilities. */
export async function fitClassSigmoids(
  { training: { targets, classes }, weights = new Float64Array(targets.length).fill(1) }: FitContext,
  lists: readonly Float64Array[],
  leastSlope?: number,
): Promise<(scored: readonly Float64Array[]) => Float64Array> {
  const sigmoids: Sigmoid[] = [];
  for (const [index, scores] of lists.entries()) {
    const target = index + classes.length - lists.length;
    const signs = new Int8Array(targets.length).map((_, row) => +(targets[row] === target));
    sigmoids.push(await fitSigmoid({ scores, signs, weights }, leastSlope));
  }
  const logProbability = (odds: number): number => Math.min(odds, 0) - Math.log1p(Math.exp(-Math.abs(odds)));
  return (scored) =>
    probabilitiesOfScores(
      sigmoids.map(({ slope, intercept }, index) => {
        const odds = scored[index].map((score) => slope * score + intercept);
        return sigmoids.length === 1 ? odds : odds.map(logProbability);
      }),
    );
}
