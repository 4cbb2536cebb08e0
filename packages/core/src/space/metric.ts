import { InputError, quote } from '../problems.ts';
import type { Cells, FeatureColumn } from '../table/column.ts';
import { columnMoments } from './moments.ts';

export const SCALINGS = ['standard', 'none'] as const;
export type Scaling = (typeof SCALINGS)[number];

/**
 * How far apart two matrix rows are. Numbers add their scaled squared difference. Unequal categories or booleans
 * add 1. A missing number stands at its column's median, and adds 1 against a number that is there.
 */
export interface Metric {
  readonly width: number;
  /** The number columns, with one weight and one median each. A median is known only where cells are missing. */
  readonly numbers: Int32Array;
  readonly weights: Float64Array;
  readonly medians: Float64Array;
  /** The category and boolean columns. */
  readonly categories: Int32Array;
}

/** Measures the scales on `rows` alone, so that held-out rows have no say. */
export function fitMetric(features: readonly FeatureColumn[], rows: Int32Array, scaling: Scaling): Metric {
  if (features.length === 0) {
    throw new InputError(
      'NO_FEATURES',
      'No column is a number, a category or a boolean, so rows cannot be compared. Mark a column as categorical, or use random-over or random-under.',
    );
  }
  const indices = Int32Array.from(features.keys());
  const numbers = indices.filter((index) => features[index].role === 'number');
  const { counts, variances } = columnMoments(features, rows);
  const unbounded = numbers.find((column) => counts[column] > 0 && !(variances[column] < 1e290));
  if (unbounded !== undefined) {
    throw new InputError(
      'NOT_FINITE',
      `Column ${quote(features[unbounded].name)} holds an infinite or enormous number, so distances cannot be measured. Replace it, or ignore the column.`,
    );
  }
  return {
    width: features.length,
    numbers,
    weights: Float64Array.from(numbers, (column) =>
      scaling === 'standard' && variances[column] > 0 ? 1 / Math.sqrt(variances[column]) : 1,
    ),
    medians: Float64Array.from(numbers, (column) =>
      counts[column] < rows.length ? medianOf(features[column].cells, rows) : Number.NaN,
    ),
    categories: indices.filter((index) => features[index].role !== 'number'),
  };
}

/** The median of the cells that are there, or 0. */
export function medianOf({ values, offset, stride }: Cells, rows: Int32Array): number {
  const present = new Float64Array(rows.length);
  let count = 0;
  for (let position = 0; position < rows.length; position++) {
    const value = values[offset + rows[position] * stride];
    if (!Number.isNaN(value)) present[count++] = value;
  }
  present.subarray(0, count).sort();
  return count === 0 ? 0 : (present[(count - 1) >> 1] + present[count >> 1]) / 2;
}

/** The squared distance between row `leftRow` of matrix `left` and row `rightRow` of matrix `right`. */
export function squaredDistance(
  metric: Metric,
  left: Float64Array,
  leftRow: number,
  right: Float64Array,
  rightRow: number,
): number {
  const { width, numbers, weights, categories } = metric;
  const leftStart = leftRow * width;
  const rightStart = rightRow * width;
  let sum = 0;
  for (let index = 0; index < numbers.length; index++) {
    // Subtracting before scaling keeps equal differences exactly equal.
    const difference =
      (left[leftStart + numbers[index]] - right[rightStart + numbers[index]]) * weights[index];
    sum += difference * difference;
  }
  // Looking for missing cells inside that loop would double its time.
  if (Number.isNaN(sum)) sum = sumWithMissing(metric, left, leftStart, right, rightStart);
  let mismatches = 0;
  for (let index = 0; index < categories.length; index++) {
    const a = left[leftStart + categories[index]];
    const b = right[rightStart + categories[index]];
    // A code is never negative, so only a missing one fails to be at least 0.
    mismatches += +(a !== b) & (+(a >= 0) | +(b >= 0));
  }
  return sum + mismatches;
}

function sumWithMissing(
  metric: Metric,
  left: Float64Array,
  leftStart: number,
  right: Float64Array,
  rightStart: number,
): number {
  const { numbers, weights, medians } = metric;
  let sum = 0;
  for (let index = 0; index < numbers.length; index++) {
    const a = left[leftStart + numbers[index]];
    const b = right[rightStart + numbers[index]];
    const hasA = a > -Infinity;
    const hasB = b > -Infinity;
    const difference = ((hasA ? a : medians[index]) - (hasB ? b : medians[index])) * weights[index];
    sum += difference * difference + +(hasA !== hasB);
  }
  return sum;
}
