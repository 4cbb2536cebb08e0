import * as z from 'zod';
import { randomStream, sampleRows } from '../random/random.ts';
import { rowRange } from '../table/rows.ts';
import { portion } from '../threads/blocks.ts';
import { defineModel } from './model.ts';
import { scoreCount } from './probabilities.ts';
import { fitClassSigmoids } from './sigmoid.ts';
import { binningCost } from './trees/bagging.ts';
import { binRows, binnedForm } from './trees/bins.ts';
import { growTree } from './trees/grow.ts';
import { treesParameter } from './trees/parameters.ts';
import { randomSplitter } from './trees/random-splitter.ts';
import { sumLeaves } from './trees/sum-leaves.ts';
import { RowRanges, type Tree, shareTrees } from './trees/tree.ts';
import { endTurn } from './turns.ts';

export const isolationForest = defineModel({
  name: 'isolation-forest',
  summary:
    'Scores a row by how few random cuts set it apart. Labels only turn that score into a probability.',
  reference: 'Liu, Ting and Zhou 2008',
  params: z.strictObject({
    trees: treesParameter(100),
    rowsPerTree: z.int().min(2).default(256).describe('How many rows each tree is grown on.'),
  }),
  resamplesInside: false,
  cost: ({ rows, columns }) => 0.02 + binningCost(rows, columns) + 3e-6 * rows,
  async fit(context, { trees: treeCount, rowsPerTree }) {
    const { training, weights, seed, execution } = context;
    const form = await binnedForm(training, execution);
    const { binning, binned } = form;
    const everyRow = rowRange(0, binned.rowCount).filter((row) => !weights || weights[row] > 0);
    const size = Math.min(rowsPerTree, everyRow.length);
    const grown: Tree[] = [];
    for (let member = 0; member < treeCount; member++) {
      const random = randomStream(seed, 'isolation', member);
      const ranges = new RowRanges(binned, sampleRows(everyRow, size, random));
      grown.push(
        growTree(ranges, size, randomSplitter(form, ranges.rows, random), Math.ceil(Math.log2(size))),
      );
      await endTurn(execution, (0.5 * member) / treeCount);
    }
    const forest = { trees: shareTrees(grown), width: 1 };
    const forEachClass = (depths: Float64Array): Float64Array[] =>
      Array.from({ length: scoreCount(training.classes.length) }, () => depths);
    const depths = await sumLeaves(forest, binned, portion(execution, 0.5, 1));
    const toProbabilities = await fitClassSigmoids(context, forEachClass(depths));
    return {
      predict: async (queries, scoring) =>
        toProbabilities(
          forEachClass(await sumLeaves(forest, await binRows(binning, queries, scoring), scoring)),
        ),
    };
  },
});
