import { rowRange } from '../table/rows.ts';
import { type Random, sampleRows } from './random.ts';

/**
 * Splits `total` into whole shares in proportion to `weights`, by largest remainders with random ties.
 * The shares add up to `total`, and each is within one of its exact value.
 */
export function apportion(total: number, weights: Float64Array, random: Random): Int32Array {
  const weightSum = weights.reduce((sum, weight) => sum + weight, 0);
  const exact = weights.map((weight) => (weight * total) / weightSum);
  const shares = new Int32Array(exact);
  const remainders = exact.map((value, index) => value - shares[index]);
  let left = total - shares.reduce((sum, share) => sum + share, 0);
  if (left === 0) return shares;

  const cutoff = remainders.toSorted()[weights.length - left];
  const order = sampleRows(rowRange(0, weights.length), weights.length, random);
  for (const index of order) {
    if (remainders[index] > cutoff) {
      shares[index]++;
      left--;
    }
  }
  for (const index of order) {
    if (left > 0 && remainders[index] === cutoff) {
      shares[index]++;
      left--;
    }
  }
  return shares;
}
