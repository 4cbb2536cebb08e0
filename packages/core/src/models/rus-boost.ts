import * as z from 'zod';
import { randomStream } from '../random/random.ts';
import { unionOfRows } from '../table/rows.ts';
import { defineModel } from './model.ts';
import { boost, boostedProbabilities } from './trees/adaboost.ts';
import { binningCost } from './trees/bagging.ts';
import { Bag } from './trees/bags.ts';
import { binRows } from './trees/bins.ts';
import { adaBoostParameters, treesParameter } from './trees/parameters.ts';
import { labelledBins, poolOf } from './trees/pool.ts';

export const rusBoost = defineModel({
  name: 'rus-boost',
  summary: 'AdaBoost in which each tree is grown on a fresh balanced sample.',
  reference: 'Seiffert, Khoshgoftaar, Van Hulse and Napolitano 2010',
  params: z.strictObject({
    trees: treesParameter(50),
    ...adaBoostParameters,
  }),
  resamplesInside: true,
  cost: ({ rows, columns, classes, rareRows }) =>
    binningCost(rows, columns) + 50 * 1.5e-9 * (10 * rows + classes * rareRows * columns),
  async fit(context, { replacement, ...params }) {
    const data = await labelledBins(context);
    const { binning, classCount } = data;
    const pool = poolOf(context, true);
    const bag = new Bag({ ...pool, weights: undefined }, { kind: 'balanced', replacement });
    const random = randomStream(context.seed, 'rus-boost');
    const drawRows = (): { rows: Int32Array; counts: Float64Array } => ({
      rows: bag.draw(random),
      counts: bag.weights,
    });
    const boosting = { ...params, rows: unionOfRows(pool.classes), weights: pool.weights, drawRows, random };
    const trees = await boost(data, boosting, context.execution);
    return {
      predict: async (queries, execution) =>
        boostedProbabilities(trees, await binRows(binning, queries, execution), classCount, execution),
    };
  },
});
