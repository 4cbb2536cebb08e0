import * as z from 'zod';
import { defineModel } from './model.ts';
import { binningCost, fitBaggedTrees, treeCost } from './trees/bagging.ts';
import { forestColumns, forestParameters } from './trees/parameters.ts';
import { classWeightParameters } from './weights.ts';

export const randomForest = defineModel({
  name: 'random-forest',
  summary: 'Averages trees that are each grown on a bootstrap, with a few random columns for each split.',
  reference: 'Breiman 2001',
  params: z.strictObject({ ...forestParameters, ...classWeightParameters }),
  resamplesInside: false,
  cost: ({ rows, columns }) =>
    binningCost(rows, columns) + 100 * treeCost(0.63 * rows, forestColumns(columns)),
  fit: (context, { columnsPerSplit = forestColumns(context.training.table.features.length), ...params }) =>
    fitBaggedTrees(context, { kind: 'bootstrap' }, { ...params, columnsPerSplit }),
});
