import * as z from 'zod';
import { defineModel } from './model.ts';
import { binningCost, fitBaggedTrees, treeCost } from './trees/bagging.ts';
import { forestColumns, forestParameters, replacementParameter } from './trees/parameters.ts';

export const balancedRandomForest = defineModel({
  name: 'balanced-random-forest',
  summary: 'A random forest in which each tree draws as many rows from every class as the smallest has.',
  reference: 'Chen, Liaw and Breiman 2004',
  params: z.strictObject({ ...forestParameters, replacement: replacementParameter(true) }),
  resamplesInside: true,
  cost: ({ rows, columns, classes, rareRows }) =>
    binningCost(rows, columns) + 100 * treeCost(classes * rareRows, forestColumns(columns)),
  fit: (
    context,
    { replacement, columnsPerSplit = forestColumns(context.training.table.features.length), ...params },
  ) => fitBaggedTrees(context, { kind: 'balanced', replacement }, { ...params, columnsPerSplit }),
});
