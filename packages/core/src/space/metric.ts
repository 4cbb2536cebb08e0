import { InputError, quote } from '../problems.ts';
import type { Cells, FeatureColumn } from '../table/column.ts';
import { ROWS_PER_PASS } from '../table/matrix.ts';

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
  const columns = Array.from(numbers, (index) => features[index]);
  const moments = columns.map(({ cells }) => new Moments(cells));
  for (let start = 0; start < rows.length; start += ROWS_PER_PASS) {
    const end = Math.min(rows.length, start + ROWS_PER_PASS);
    for (const column of moments) column.add(rows, start, end);
  }
  return {
    width: features.length,
    numbers,
    weights: Float64Array.from(moments, (column, index) => weightOf(column, columns[index].name, scaling)),
    medians: Float64Array.from(moments, ({ count, cells }) =>
      count < rows.length ? medianOf(cells, rows) : Number.NaN,
    ),
    categories: indices.filter((index) => features[index].role !== 'number'),
  };
}

class Moments {
  readonly cells: Cells;
  count = 0;
  /** Sums are taken from the first value, so that a huge offset does not drown the spread. */
  origin = Number.NaN;
  sum = 0;
  squares = 0;

  constructor(cells: Cells) {
    this.cells = cells;
  }

  add(rows: Int32Array, start: number, end: number): void {
    const { values, offset, stride } = this.cells;
    for (let position = start; this.count === 0 && position < end && Number.isNaN(this.origin); position++) {
      this.origin = values[offset + rows[position] * stride];
    }
    const { origin } = this;
    let sum = 0;
    let squares = 0;
    let missing = 0;
    for (let position = start; position < end; position++) {
      const value = values[offset + rows[position] * stride];
      if (Number.isNaN(value)) missing++;
      else {
        sum += value - origin;
        squares += (value - origin) * (value - origin);
      }
    }
    this.count += end - start - missing;
    this.sum += sum;
    this.squares += squares;
  }
}

function weightOf({ count, sum, squares }: Moments, name: string, scaling: Scaling): number {
  if (!(squares < 1e300)) {
    throw new InputError(
      'NOT_FINITE',
      `Column ${quote(name)} holds an infinite or enormous number, so distances cannot be measured. Replace it, or ignore the column.`,
    );
  }
  const variance = squares / count - (sum / count) ** 2;
  return scaling === 'standard' && variance > 0 ? 1 / Math.sqrt(variance) : 1;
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
    const a = left[leftStart + numbers[index]];
    const b = right[rightStart + numbers[index]];
    // Subtracting before scaling keeps equal differences exactly equal.
    const difference = (a - b) * weights[index];
    sum += Number.isNaN(difference) ? missingCost(metric, index, a, b) : difference * difference;
  }
  let mismatches = 0;
  for (let index = 0; index < categories.length; index++) {
    const a = left[leftStart + categories[index]];
    const b = right[rightStart + categories[index]];
    if (a !== b && !(Number.isNaN(a) && Number.isNaN(b))) mismatches++;
  }
  return sum + mismatches;
}

function missingCost({ weights, medians }: Metric, index: number, a: number, b: number): number {
  const present = Number.isNaN(a) ? b : a;
  if (Number.isNaN(present)) return 0;
  const difference = (present - medians[index]) * weights[index];
  return difference * difference + 1;
}
