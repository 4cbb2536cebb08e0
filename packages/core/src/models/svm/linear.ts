import { randomStream } from '../../random/random.ts';
import { portion } from '../../threads/blocks.ts';
import { sharedArray } from '../../threads/shared-arrays.ts';
import { dealFolds } from '../folds.ts';
import { encode, encodedForm } from '../linear/encoding.ts';
import { fitLinear, linearScores } from '../linear/fit-linear.ts';
import type { FitContext, Predictor } from '../model.ts';
import { scoreCount } from '../probabilities.ts';
import { CALIBRATION_FOLDS, LEAST_SLOPE, fitClassSigmoids } from '../sigmoid.ts';
import { rowsWithWeight } from '../weights.ts';

const ITERATIONS = 1000;

/** Each class against the rest, by the squared hinge loss. */
export async function fitLinearSvm(context: FitContext, c: number): Promise<Predictor> {
  const { training, weights, seed } = context;
  const { encoder, points } = await encodedForm(training);
  const fit = { loss: 'squared-hinge', c, iterations: ITERATIONS } as const;
  const part = (index: number): FitContext => ({
    ...context,
    execution: portion(
      context.execution,
      index / (CALIBRATION_FOLDS + 1),
      (index + 1) / (CALIBRATION_FOLDS + 1),
    ),
  });
  const coefficients = await fitLinear(
    part(0),
    points,
    fit,
    new Float64Array(scoreCount(training.classes.length)),
  );
  const scores = linearScores(points, coefficients);
  // A class's only row cannot be held out.
  const classes = rowsWithWeight(training, weights).filter((rows) => rows.length > 1);
  for (const [fold, heldOut] of dealFolds(
    classes,
    CALIBRATION_FOLDS,
    randomStream(seed, 'calibration'),
  ).entries()) {
    const foldWeights = sharedArray(Float64Array, points.count).fill(1);
    if (weights) foldWeights.set(weights);
    for (const row of heldOut) foldWeights[row] = 0;
    const refitted = await fitLinear({ ...part(fold + 1), weights: foldWeights }, points, fit, coefficients);
    for (const [target, foldScores] of linearScores(points, refitted).entries()) {
      for (const row of heldOut) scores[target][row] = foldScores[row];
    }
  }
  const toProbabilities = await fitClassSigmoids(context, scores, LEAST_SLOPE);
  return {
    predict: async (queries) => toProbabilities(linearScores(encode(encoder, queries), coefficients)),
  };
}
