import * as z from 'zod';
import { randomStream } from '../random/random.ts';
import { portion } from '../threads/blocks.ts';
import { defineModel } from './model.ts';
import { normalizeRows } from './probabilities.ts';
import { boost, boostedProbabilities } from './trees/adaboost.ts';
import { binningCost } from './trees/bagging.ts';
import { Bag } from './trees/bags.ts';
import { binRows } from './trees/bins.ts';
import { adaBoostParameters, treesParameter } from './trees/parameters.ts';
import { labelledBins, poolOf } from './trees/pool.ts';
import type { Tree } from './trees/tree.ts';

export const easyEnsemble = defineModel({
  name: 'easy-ensemble',
  summary: 'Averages AdaBoost models that are each fitted on a balanced sample.',
  reference: 'Liu, Wu and Zhou 2009',
  params: z.strictObject({
    samples: z.int().min(1).max(1000).default(10).describe('How many balanced samples to draw.'),
    trees: treesParameter(50, 'How many trees to boost on each sample.'),
    ...adaBoostParameters,
  }),
  resamplesInside: true,
  cost: ({ rows, columns, classes, rareRows }) =>
    binningCost(rows, columns) + 500 * 1.5e-9 * (classes * rareRows + 1000) * (columns + 10),
  async fit(context, { samples, replacement, ...params }) {
    const data = await labelledBins(context);
    const { binning, classCount } = data;
    const bag = new Bag(poolOf(context, true), { kind: 'balanced', replacement });
    const members: Tree[][] = [];
    for (let sample = 0; sample < samples; sample++) {
      const random = randomStream(context.seed, 'sample', sample);
      const boosting = { ...params, rows: bag.draw(random), weights: bag.weights, random };
      members.push(
        await boost(data, boosting, portion(context.execution, sample / samples, (sample + 1) / samples)),
      );
    }
    return {
      async predict(queries, execution) {
        const binned = await binRows(binning, queries, execution);
        const sums = new Float64Array(binned.rowCount * classCount);
        for (const [sample, trees] of members.entries()) {
          const part = portion(execution, sample / samples, (sample + 1) / samples);
          const probabilities = await boostedProbabilities(trees, binned, classCount, part);
          for (let cell = 0; cell < sums.length; cell++) sums[cell] += probabilities[cell];
        }
        return normalizeRows(sums, classCount);
      },
    };
  },
});
