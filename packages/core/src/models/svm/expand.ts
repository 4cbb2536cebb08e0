import type { Execution } from '../../threads/blocks.ts';
import { compute } from '../../threads/compute.ts';
import { sharedArray } from '../../threads/shared-arrays.ts';
import type { Points } from '../linear/points.ts';
import { type Expansion, expandTask } from './gaussians.ts';

const BLOCK_SIZES = [64, 1024] as const;

/** An expansion's value at each of `rows`, a list that threads can share. */
export async function expand(
  expansion: Expansion,
  points: Points,
  rows: Int32Array,
  execution: Execution,
): Promise<Float64Array> {
  const sums = sharedArray(Float64Array, rows.length);
  await compute(
    {
      task: expandTask,
      input: { expansion, points, rows, sums },
      itemCount: rows.length,
      // Overstated, since a solver comes back again and again, and the threads are then awake.
      nanosecondsPerItem: (expansion.factors.length + 16) * (4 + 0.2 * (points.width + points.categoryCount)),
      blockSizes: BLOCK_SIZES,
    },
    execution,
  );
  return sums;
}
