import { sharedArray } from '../../threads/shared-arrays.ts';
import type { FitContext } from '../model.ts';
import { classTotals, rowsWithWeight } from '../weights.ts';
import type { Pool } from './bags.ts';
import { binnedForm } from './bins.ts';
import type { LabelledBins } from './class-splitter.ts';

export async function labelledBins({ training, execution }: FitContext): Promise<LabelledBins> {
  const { targets, classes } = training;
  return { ...(await binnedForm(training, execution)), targets, classCount: classes.length };
}

/** The rows that have a weight. For balanced samples, weights count only within a class, or they would undo the balance. */
export function poolOf({ training, weights }: FitContext, isBalanced: boolean): Pool {
  const { targets } = training;
  const classes = rowsWithWeight(training, weights);
  if (!weights || !isBalanced) return { targets, classes, weights };
  const means = classTotals(training, weights).map((total, target) => total / classes[target].length);
  const relative = sharedArray(Float64Array, weights.length);
  for (let row = 0; row < weights.length; row++) relative[row] = weights[row] / means[targets[row]];
  return { targets, classes, weights: relative };
}
