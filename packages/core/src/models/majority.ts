import * as z from 'zod';
import { type FitContext, type Predictor, defineModel } from './model.ts';
import { classShares } from './weights.ts';

export function predictShares({ training, weights }: FitContext): Predictor {
  const shares = classShares(training, weights);
  return {
    predict: async ({ rows }) =>
      new Float64Array(rows.length * shares.length).map((_, cell) => shares[cell % shares.length]),
  };
}

export const majority = defineModel({
  name: 'majority',
  summary: 'Gives every row the class shares of the training rows, so it always picks the largest class.',
  params: z.strictObject({}),
  resamplesInside: false,
  cost: ({ rows }) => 1e-8 * rows,
  fit: async (context) => predictShares(context),
});
