import type { FeatureColumn } from '../table/column.ts';
import { ROWS_PER_PASS, copyRows } from '../table/matrix.ts';

/** For each column, over the cells that are there. A variance is NaN without any, or if one is infinite. */
export interface Moments {
  counts: Int32Array;
  means: Float64Array;
  variances: Float64Array;
}

export function columnMoments(features: readonly FeatureColumn[], rows: Int32Array): Moments {
  const width = features.length;
  // Sums are taken from each column's first value, so that a huge offset does not drown the spread.
  const origins = Float64Array.from(features, ({ cells: { values, offset, stride } }) => {
    const first = rows.find((row) => !Number.isNaN(values[offset + row * stride]));
    return first === undefined ? 0 : values[offset + first * stride];
  });
  const counts = new Int32Array(width).fill(rows.length);
  const [sums, squares] = [new Float64Array(width), new Float64Array(width)];
  const pass = new Float64Array(ROWS_PER_PASS * width);
  for (let start = 0; start < rows.length; start += ROWS_PER_PASS) {
    const passRows = rows.subarray(start, start + ROWS_PER_PASS);
    copyRows(features, passRows, pass, 'packed');
    for (let row = passRows.length; row < ROWS_PER_PASS; row++) pass.set(origins, row * width);
    for (let column = 0; column < width; column++) {
      if (addColumn(pass, width, column, origins[column], sums, squares)) continue;
      counts[column] -= fillMissing(pass, width, column, origins[column]);
      if (!addColumn(pass, width, column, origins[column], sums, squares)) squares[column] = Number.NaN;
    }
  }
  return {
    counts,
    means: sums.map((sum, column) => origins[column] + sum / counts[column]),
    variances: squares.map(
      (square, column) => square / counts[column] - (sums[column] / counts[column]) ** 2,
    ),
  };
}

/** Adds nothing, and returns false, if it meets a NaN: looking for one in each cell would double the time. */
function addColumn(
  pass: Float64Array,
  width: number,
  column: number,
  origin: number,
  sums: Float64Array,
  squares: Float64Array,
): boolean {
  let sum = 0;
  let square = 0;
  for (let cell = column; cell < pass.length; cell += 4 * width) {
    const a = pass[cell] - origin;
    const b = pass[cell + width] - origin;
    const c = pass[cell + 2 * width] - origin;
    const d = pass[cell + 3 * width] - origin;
    sum += a + b + (c + d);
    square += a * a + b * b + (c * c + d * d);
  }
  if (Number.isNaN(square)) return false;
  sums[column] += sum;
  squares[column] += square;
  return true;
}

function fillMissing(pass: Float64Array, width: number, column: number, origin: number): number {
  let missing = 0;
  for (let cell = column; cell < pass.length; cell += width) {
    if (!Number.isNaN(pass[cell])) continue;
    pass[cell] = origin;
    missing++;
  }
  return missing;
}
