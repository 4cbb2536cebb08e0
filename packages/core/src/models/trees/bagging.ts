// Trees grown apart on their own samples, whose class shares are averaged (Breiman 1996).
import { threadCount } from '../../threads/blocks.ts';
import { compute } from '../../threads/compute.ts';
import { sharedArray } from '../../threads/shared-arrays.ts';
import type { FitContext, Predictor } from '../model.ts';
import { normalizeRows } from '../probabilities.ts';
import { type Sampling, largestBag } from './bags.ts';
import { binRows } from './bins.ts';
import type { TreeShape } from './class-splitter.ts';
import { labelledBins, poolOf } from './pool.ts';
import { sumLeaves } from './sum-leaves.ts';
import { growTreesTask } from './tasks.ts';
import { storedTrees, treeStore } from './tree-store.ts';

/** Rough seconds for one full tree that tries `columns` columns at each split. */
export function treeCost(rows: number, columns: number): number {
  return 3.5e-9 * rows * Math.log2(rows + 2) * (columns + 3);
}

export function binningCost(rows: number, columns: number): number {
  return 1.5e-8 * rows * columns;
}

/** A row that every tree saw gets the mean of the others, which tells nothing of its own class. */
function fillUnscored(probabilities: Float64Array, width: number): Float64Array {
  const mean = new Float64Array(width).fill(Number.MIN_VALUE);
  for (let cell = 0; cell < probabilities.length; cell++) mean[cell % width] += probabilities[cell];
  normalizeRows(mean, width);
  for (let start = 0; start < probabilities.length; start += width) {
    let target = 0;
    while (target < width && probabilities[start + target] === 0) target++;
    if (target === width) probabilities.set(mean, start);
  }
  return probabilities;
}

export async function fitBaggedTrees(
  context: FitContext,
  sampling: Sampling,
  { trees: treeCount, maxDepth, minLeafWeight, columnsPerSplit }: TreeShape & { trees: number },
): Promise<Predictor> {
  const data = await labelledBins(context);
  const { binning, binned, classCount: width } = data;
  const pool = poolOf(context, 'replacement' in sampling);
  const mostLeaves = largestBag(pool, sampling);
  const store = treeStore(
    treeCount,
    (4 + width) * mostLeaves,
    Math.min(treeCount, threadCount(context.execution)),
  );
  const bytesPerTree = Math.ceil(binned.rowCount / 8);
  const inBag = { bits: sharedArray(Uint8Array, treeCount * bytesPerTree), bytesPerTree };
  const shape = { maxDepth, minLeafWeight, columnsPerSplit };
  await compute(
    {
      task: growTreesTask,
      input: { data, pool, sampling, shape, seed: context.seed, store, inBag },
      itemCount: treeCount,
      nanosecondsPerItem: 1e9 * treeCost(mostLeaves, Math.min(columnsPerSplit, binning.columnCount)),
      blockSizes: [1, 4],
    },
    context.execution,
  );
  const trees = storedTrees(store);
  const leavesRowsOut = sampling.kind === 'balanced' ? sampling.replacement : sampling.kind !== 'all';
  return {
    predict: async (queries, execution) =>
      normalizeRows(
        await sumLeaves({ trees, width }, await binRows(binning, queries, execution), execution),
        width,
      ),
    ...(leavesRowsOut && {
      outOfBag: async (execution) =>
        fillUnscored(
          normalizeRows(await sumLeaves({ trees, width, inBag }, binned, execution), width),
          width,
        ),
    }),
  };
}
