// The feature space as coordinates, for the models that need more than distances.
import { type Metric, fitMetric } from '../../space/metric.ts';
import { ROWS_PER_PASS, copyRows } from '../../table/matrix.ts';
import { columnMoments } from '../../space/moments.ts';
import { sharedArray } from '../../threads/shared-arrays.ts';
import type { Queries } from '../model.ts';
import type { TrainingSet } from '../training-set.ts';
import type { Points } from './points.ts';

/** Numbers and booleans are dense axes, and so is a mark for each of their columns that has missing cells. */
export interface Encoder {
  readonly columns: Int32Array;
  readonly centers: Float64Array;
  readonly scales: Float64Array;
  /** Where a missing cell stands on its axis. */
  readonly fills: Float64Array;
  /** The axis that marks a missing cell, or -1. */
  readonly marks: Int32Array;
  /** Dense axes, padded with zeros to whole SIMD vectors. */
  readonly width: number;
  /** A category has one indicator for a missing cell and one for each level, from its entry in `firstIndicators`. */
  readonly categories: Int32Array;
  readonly firstIndicators: Int32Array;
  readonly indicatorCount: number;
}

/** Keeps squared distances finite in single precision, whatever a scored row holds. */
const FARTHEST = 1e15;

export function fitEncoder({ features, rows }: Queries, metric: Metric): Encoder {
  const { counts, means } = columnMoments(features, rows);
  const booleans = metric.categories.filter((column) => features[column].role === 'boolean');
  const categories = metric.categories.filter((column) => features[column].role === 'category');
  const columns = Int32Array.from([...metric.numbers, ...booleans]);
  const centers = Float64Array.from(columns, (column) => means[column] || 0);
  const scales = centers.map((_, axis) => metric.weights[axis] ?? 1);
  let axisCount = columns.length;
  let indicatorCount = 0;
  const marks = columns.map((column) => (counts[column] < rows.length ? axisCount++ : -1));
  const firstIndicators = categories.map((column) => {
    const first = indicatorCount;
    indicatorCount += features[column].levels!.length + 1;
    return first;
  });
  const fills = centers.map((center, axis) => (metric.medians[axis] - center) * scales[axis] || 0);
  const width = 4 * Math.max(1, Math.ceil(axisCount / 4));
  return { columns, centers, scales, fills, marks, width, categories, firstIndicators, indicatorCount };
}

function encodePass(
  encoder: Encoder,
  cells: Float64Array,
  points: Points,
  from: number,
  count: number,
): void {
  const { columns, centers, scales, fills, marks, width, categories, firstIndicators } = encoder;
  const { dense, indicators } = points;
  const columnCount = columns.length + categories.length;
  for (let row = 0; row < count; row++) {
    const source = row * columnCount;
    const target = (from + row) * width;
    for (let axis = 0; axis < columns.length; axis++) {
      const value = (cells[source + columns[axis]] - centers[axis]) * scales[axis];
      if (value * value < FARTHEST * FARTHEST) dense[target + axis] = value;
      else if (value * value > 0) dense[target + axis] = value > 0 ? FARTHEST : -FARTHEST;
      else {
        dense[target + axis] = fills[axis];
        if (marks[axis] >= 0) dense[target + marks[axis]] = 1;
      }
    }
    for (let index = 0; index < categories.length; index++) {
      const code = cells[source + categories[index]];
      indicators[(from + row) * categories.length + index] =
        firstIndicators[index] + (code >= 0 ? code + 1 : 0);
    }
  }
}

export function encode(encoder: Encoder, { features, rows }: Queries): Points {
  const { width, categories, indicatorCount } = encoder;
  const points: Points = {
    count: rows.length,
    width,
    dense: sharedArray(Float32Array, rows.length * width),
    categoryCount: categories.length,
    indicators: sharedArray(Int32Array, rows.length * categories.length),
    indicatorCount,
  };
  const cells = new Float64Array(ROWS_PER_PASS * features.length);
  for (let from = 0; from < rows.length; from += ROWS_PER_PASS) {
    const passRows = rows.subarray(from, from + ROWS_PER_PASS);
    copyRows(features, passRows, cells, 'packed');
    encodePass(encoder, cells, points, from, passRows.length);
  }
  return points;
}

export function encodedForm(training: TrainingSet): Promise<{ encoder: Encoder; points: Points }> {
  return training.form(encodedForm, () => {
    const {
      table: { features },
      rows,
      scaling,
    } = training;
    const encoder = fitEncoder({ features, rows }, fitMetric(features, rows, scaling));
    return { encoder, points: encode(encoder, { features, rows }) };
  });
}
