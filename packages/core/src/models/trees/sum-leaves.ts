import type { Execution } from '../../threads/blocks.ts';
import { compute } from '../../threads/compute.ts';
import { sharedArray } from '../../threads/shared-arrays.ts';
import type { Binned } from './bins.ts';
import { type InBag, sumLeavesTask } from './tasks.ts';
import type { Tree } from './tree.ts';

/** Rows go down a tree together, which pays only in large blocks. */
const BLOCK_SIZES = [2048, 16_384] as const;

/** For each row, the `width` values of its leaves, summed over trees that `shareTrees` made. */
export async function sumLeaves(
  { trees, width, inBag }: { trees: readonly Tree[]; width: number; inBag?: InBag },
  binned: Binned,
  execution: Execution,
): Promise<Float64Array> {
  const sums = sharedArray(Float64Array, binned.rowCount * width);
  await compute(
    {
      task: sumLeavesTask,
      input: { trees, binned, width, sums, inBag },
      itemCount: binned.rowCount,
      nanosecondsPerItem: trees.reduce((total, { nodes }) => total + 3 * Math.log2(nodes.length), 1),
      blockSizes: BLOCK_SIZES,
    },
    execution,
  );
  return sums;
}
