import * as z from 'zod';
import { defineModel } from './model.ts';
import { binningCost, fitBaggedTrees, treeCost } from './trees/bagging.ts';
import { replacementParameter, shapeParameters, treesParameter } from './trees/parameters.ts';

export const balancedBagging = defineModel({
  name: 'balanced-bagging',
  summary: 'Averages full trees that are each grown on a bootstrap, under-sampled to its smallest class.',
  reference: 'Wang and Yao 2009',
  params: z.strictObject({
    trees: treesParameter(10),
    ...shapeParameters,
    replacement: replacementParameter(false),
  }),
  resamplesInside: true,
  cost: ({ rows, columns, classes, rareRows }) =>
    binningCost(rows, columns + 20) + 10 * treeCost(classes * rareRows, columns),
  fit: (context, { replacement, ...params }) =>
    fitBaggedTrees(
      context,
      { kind: 'balanced-bootstrap', replacement },
      { ...params, columnsPerSplit: Infinity },
    ),
});
