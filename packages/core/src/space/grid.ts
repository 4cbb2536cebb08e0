import type { FeatureColumn } from '../table/column.ts';
import { copyRows } from '../table/matrix.ts';
import { rowRange, spreadSample } from '../table/rows.ts';
import { type Metric, medianOf } from './metric.ts';

/**
 * Places rows on 16-bit whole coordinates, where SIMD makes distances cheap. The placing never stretches a
 * distance by more than `slack`, so grid distances can rule rows out, and the metric settles the rest:
 * categories that share an axis come closer, so do outliers pulled onto the ball, and rounding moves
 * each of two points by at most half of `slack`.
 */
export interface Grid {
  readonly metric: Metric;
  readonly axisCount: number;
  /** Grid units per unit of the metric. */
  readonly scale: number;
  readonly slack: number;
  /** The first axes are the metric's numbers, measured from these. */
  readonly centers: Float64Array;
  /** The next axes mark a missing cell in each of these number columns. */
  readonly holedColumns: Int32Array;
  /** For each category, where its codes begin in `codeAxes` (missing first), and how far along its axis a code lies. */
  readonly firstCodes: Int32Array;
  readonly codeAxes: Int32Array;
  readonly codeHeights: Float64Array;
}

/** Two points in a ball of this radius, rounded, have a squared distance that fits a 32-bit integer. */
const BALL_RADIUS = 22_800;
/** Memory and time must not grow with the number of levels, so the rarer ones share axes. */
const AXES_PER_CATEGORY = 8;
const SAMPLE_ROWS = 2048;
const SAMPLE_CELLS = 65_536;
const CENTER_SAMPLE_ROWS = 63;

/** The sample only tunes how sharp the filter is; any sample gives the same neighbours. */
export function fitGrid(
  metric: Metric,
  features: readonly FeatureColumn[],
  classes: readonly Int32Array[],
): Grid {
  const rowsPerClass = Math.ceil(Math.min(SAMPLE_ROWS, 256 + SAMPLE_CELLS / metric.width) / classes.length);
  const rows = Int32Array.from(classes.flatMap((members) => [...spreadSample(members, rowsPerClass)]));
  const sample = new Float64Array(rows.length * metric.width);
  copyRows(features, rows, sample, 'packed');

  const centerRows = spreadSample(rowRange(0, rows.length), CENTER_SAMPLE_ROWS);
  const centers = metric.medians.map((median, index) =>
    Number.isNaN(median)
      ? medianOf({ values: sample, offset: metric.numbers[index], stride: metric.width }, centerRows)
      : median,
  );
  const holedColumns = metric.numbers.filter((_, index) => !Number.isNaN(metric.medians[index]));
  let axisCount = metric.numbers.length + holedColumns.length;
  const codeAxes: number[] = [];
  const codeHeights = new Float64Array(metric.categories.length);
  const firstCodes = metric.categories.map((column, index) => {
    const counts = new Int32Array((features[column].levels?.length ?? 2) + 1);
    for (let cell = column; cell < sample.length; cell += metric.width) counts[codeIndex(sample[cell])]++;
    const { axes, used, height } = axesOfCodes(counts);
    const first = codeAxes.length;
    for (const axis of axes) codeAxes.push(axis < 0 ? -1 : axisCount + axis);
    codeHeights[index] = height;
    axisCount += used;
    return first;
  });

  const unscaled: Grid = {
    metric,
    axisCount,
    scale: 1,
    slack: Math.sqrt(axisCount) + 0.01,
    centers,
    holedColumns,
    firstCodes,
    codeAxes: Int32Array.from(codeAxes),
    codeHeights,
  };
  const point = new Int16Array(axisCount);
  const norms = Float64Array.from(rows, (_, row) =>
    Math.sqrt(project(unscaled, 1, sample, row, point, 0)),
  ).sort();
  // Wide enough for the tails that the sample missed, but not stretched by a wild value.
  const radius = Math.min(4 * norms.at(-1)!, 32 * norms[Math.floor(norms.length * 0.98)] || Infinity) || 1;
  return { ...unscaled, scale: BALL_RADIUS / radius };
}

/** A place for each code in a list that begins with missing. */
export function codeIndex(code: number): number {
  return Number.isNaN(code) ? 0 : code + 1;
}

/** Gives codes axes such that two codes are never more than 1 apart. Axis -1 is the origin. */
function axesOfCodes(counts: Int32Array): { axes: Int32Array; used: number; height: number } {
  const seen = Int32Array.from(counts.keys())
    .filter((code) => counts[code] > 0)
    .sort((left, right) => counts[right] - counts[left]);
  if (seen.length <= 2)
    return { axes: counts.map((_, code) => (code === seen[0] ? -1 : 0)), used: 1, height: 1 };

  const loads = Array.from(seen.subarray(0, AXES_PER_CATEGORY), () => 0);
  const axes = counts.map((_, code) => code % loads.length);
  for (const code of seen) {
    axes[code] = loads.indexOf(Math.min(...loads));
    loads[axes[code]] += counts[code];
  }
  return { axes, used: loads.length, height: Math.SQRT1_2 };
}

/** Writes a row's coordinates at `scale`, rounded, and returns their squared norm before rounding. */
function project(
  grid: Grid,
  scale: number,
  matrix: Float64Array,
  row: number,
  out: Int16Array,
  at: number,
): number {
  const { axisCount, centers, holedColumns, firstCodes, codeAxes, codeHeights } = grid;
  const { width, numbers, weights, categories } = grid.metric;
  const start = row * width;
  for (let axis = numbers.length; axis < axisCount; axis++) out[at + axis] = 0;
  let squaredNorm = 0;
  for (let axis = 0; axis < numbers.length; axis++) {
    const offset = (matrix[start + numbers[axis]] - centers[axis]) * weights[axis] * scale;
    const coordinate = offset > -Infinity ? offset : 0;
    // Truncating a positive number is much faster than Math.round.
    out[at + axis] = ((coordinate + 32_768.5) | 0) - 32_768;
    squaredNorm += coordinate * coordinate;
  }
  for (let index = 0; index < holedColumns.length; index++) {
    if (!Number.isNaN(matrix[start + holedColumns[index]])) continue;
    out[at + numbers.length + index] = Math.round(scale);
    squaredNorm += scale * scale;
  }
  for (let index = 0; index < categories.length; index++) {
    const axis = codeAxes[firstCodes[index] + codeIndex(matrix[start + categories[index]])];
    if (axis < 0) continue;
    const coordinate = codeHeights[index] * scale;
    out[at + axis] = Math.round(coordinate);
    squaredNorm += coordinate * coordinate;
  }
  return squaredNorm;
}

/** Writes a row's grid coordinates to `out` from `at`. */
export function placeOnGrid(
  grid: Grid,
  matrix: Float64Array,
  row: number,
  out: Int16Array,
  at: number,
): void {
  const squaredNorm = project(grid, grid.scale, matrix, row, out, at);
  if (squaredNorm <= BALL_RADIUS * BALL_RADIUS) return;
  project(grid, BALL_RADIUS / Math.sqrt(project(grid, 1, matrix, row, out, at)), matrix, row, out, at);
}

/** The largest squared grid distance that two rows within a squared metric distance can have. */
export function gridReach({ scale, slack }: Grid, squaredDistance: number): number {
  const reach = Math.sqrt(squaredDistance) * scale + slack;
  return Math.min(reach * reach + 1, 2 ** 31 - 1) | 0;
}
