import * as z from 'zod';
import { encode, encodedForm } from './linear/encoding.ts';
import { fitLinear, linearScores, penaltyParameter } from './linear/fit-linear.ts';
import { defineModel } from './model.ts';
import { probabilitiesOfScores, scoreCount, scoresOfShares } from './probabilities.ts';
import { classShares, classWeightParameters } from './weights.ts';

export const logistic = defineModel({
  name: 'logistic',
  summary: 'Logistic regression with an L2 penalty; multinomial for several classes.',
  params: z.strictObject({
    c: penaltyParameter,
    iterations: z.int().min(1).max(100_000).default(100).describe('The most steps that the solver takes.'),
    ...classWeightParameters,
  }),
  resamplesInside: false,
  cost: ({ rows, columns, classes }) => 4e-8 * rows * (columns + 20) * scoreCount(classes),
  async fit(context, { c, iterations }) {
    const { encoder, points } = await encodedForm(context.training);
    const intercepts = scoresOfShares(classShares(context.training, context.weights));
    const coefficients = await fitLinear(
      context,
      points,
      { loss: 'cross-entropy', c, iterations },
      intercepts,
    );
    return {
      predict: async (queries) => probabilitiesOfScores(linearScores(encode(encoder, queries), coefficients)),
    };
  },
});
