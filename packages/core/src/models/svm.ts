import * as z from 'zod';
import { defineModel } from './model.ts';
import { penaltyParameter } from './linear/fit-linear.ts';
import { fitLinearSvm } from './svm/linear.ts';
import { fitRbfSvm } from './svm/rbf.ts';
import { classWeightParameters } from './weights.ts';
import { gammaParameter } from './svm/pairs.ts';

export const svm = defineModel({
  name: 'svm',
  summary: "A support vector machine, with probabilities by Platt's method.",
  reference: 'Cortes and Vapnik 1995',
  params: z.strictObject({
    kernel: z
      .enum(['rbf', 'linear'])
      .default('rbf')
      .describe('rbf draws curved borders; linear is faster on many rows.'),
    c: penaltyParameter,
    gamma: gammaParameter,
    ...classWeightParameters,
  }),
  resamplesInside: false,
  cost: ({ rows, columns, classes, rareRows }) =>
    2.5e-10 * (columns + 20) * rows * Math.min(rows, 1000 + classes * classes * rareRows),
  fit: (context, { kernel, c, gamma }) =>
    kernel === 'rbf' ? fitRbfSvm(context, c, gamma) : fitLinearSvm(context, c),
});
