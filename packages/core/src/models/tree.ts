import * as z from 'zod';
import { defineModel } from './model.ts';
import { binningCost, fitBaggedTrees, treeCost } from './trees/bagging.ts';
import { shapeParameters } from './trees/parameters.ts';
import { classWeightParameters } from './weights.ts';

export const tree = defineModel({
  name: 'tree',
  summary: 'One classification tree (CART), grown until its leaves are pure.',
  reference: 'Breiman, Friedman, Olshen and Stone 1984',
  params: z.strictObject({ ...shapeParameters, ...classWeightParameters }),
  resamplesInside: false,
  cost: ({ rows, columns }) => binningCost(rows, columns) + treeCost(rows, columns),
  fit: (context, params) =>
    fitBaggedTrees(context, { kind: 'all' }, { ...params, trees: 1, columnsPerSplit: Infinity }),
});
