/** Rows as coordinates. Of a category's indicators only the one that is set is stored, so levels cost no memory. */
export interface Points {
  readonly count: number;
  /** Dense axes, padded with zeros to a multiple of 4. */
  readonly width: number;
  readonly dense: Float32Array;
  readonly categoryCount: number;
  readonly indicators: Int32Array;
  readonly indicatorCount: number;
}

/** A linear function has a coefficient for each dense axis, one for each indicator, and last an intercept. */
export function coefficientCount({ width, indicatorCount }: Points): number {
  return width + indicatorCount + 1;
}

/** The linear function that begins at `start`, at one point. */
export function linearValue(points: Points, row: number, coefficients: Float64Array, start: number): number {
  const { width, dense, categoryCount, indicators } = points;
  let even = coefficients[start + width + points.indicatorCount];
  let odd = 0;
  for (let at = row * width, axis = start; axis < start + width; at += 4, axis += 4) {
    even += coefficients[axis] * dense[at] + coefficients[axis + 2] * dense[at + 2];
    odd += coefficients[axis + 1] * dense[at + 1] + coefficients[axis + 3] * dense[at + 3];
  }
  for (let at = row * categoryCount; at < (row + 1) * categoryCount; at++)
    even += coefficients[start + width + indicators[at]];
  return even + odd;
}

/** Adds a point, times `factor`, to the coefficients that begin at `start`. */
export function addPoint(
  points: Points,
  row: number,
  factor: number,
  sums: Float64Array,
  start: number,
): void {
  const { width, dense, categoryCount, indicators } = points;
  for (let at = row * width, axis = start; axis < start + width; at += 4, axis += 4) {
    sums[axis] += factor * dense[at];
    sums[axis + 1] += factor * dense[at + 1];
    sums[axis + 2] += factor * dense[at + 2];
    sums[axis + 3] += factor * dense[at + 3];
  }
  for (let at = row * categoryCount; at < (row + 1) * categoryCount; at++)
    sums[start + width + indicators[at]] += factor;
  sums[start + width + points.indicatorCount] += factor;
}
