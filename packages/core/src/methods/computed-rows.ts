// For the methods whose new numbers do not lie between two rows.
import type { NewRows } from '../plan/new-rows.ts';
import { POWERS_OF_TEN, decimalsOf, roomForDecimals } from '../plan/precision.ts';
import { randomKey, uniformAt } from '../random/random.ts';
import type { Space } from '../space/space.ts';
import type { FeatureColumn } from '../table/column.ts';
import { copyValues, viewsOn } from '../table/matrix.ts';
import { sharedArray } from '../threads/shared-arrays.ts';
import type { ClassRows, StepContext } from '../catalogue/step.ts';
import { type Moments, columnMoments } from '../space/moments.ts';

/** New numbers may be this many times the class's largest and still keep to 15 digits. */
const HEADROOM = 10;

export function classMoments(step: StepContext, { matrix }: Space, members: ClassRows): Moments {
  return columnMoments(viewsOn(matrix, step.features), members.rows);
}

/** The power of ten that gives the most decimals that any of the rows has in a column. */
function finestPower(
  matrix: Float64Array,
  features: readonly FeatureColumn[],
  column: number,
  rows: Int32Array,
): number {
  const valueOf = (row: number): number => matrix[row * features.length + column] || 0;
  const most = roomForDecimals(
    HEADROOM * rows.reduce((largest, row) => Math.max(largest, Math.abs(valueOf(row))), 0),
  );
  let decimals = 0;
  for (let position = 0; position < rows.length && decimals < most; position++) {
    decimals = Math.max(
      decimals,
      decimalsOf(valueOf(rows[position]), most, features[column].singlePrecision === true),
    );
  }
  return POWERS_OF_TEN[decimals];
}

/**
 * Copies each source row, then replaces its numbers with `compute`'s, rounded at random to the class's decimals.
 * A missing number stays missing.
 */
export function computeRows(
  step: StepContext,
  { grid, matrix: cells }: Space,
  members: ClassRows,
  sources: Int32Array,
  compute: (value: number, column: number, newRow: number) => number,
): NewRows {
  const { features } = step;
  const { width, numbers } = grid.metric;
  const key = randomKey(step.random(members, 'rounding'));
  const powers = Float64Array.from(numbers, (column) => finestPower(cells, features, column, members.rows));
  const isSingle = Uint8Array.from(numbers, (column) => +(features[column].singlePrecision === true));
  const matrix = sharedArray(Float64Array, sources.length * width);
  for (let row = 0; row < sources.length; row++) {
    copyValues(cells, sources[row] * width, matrix, row * width, width);
    for (let index = 0; index < numbers.length; index++) {
      const cell = row * width + numbers[index];
      const exact = compute(matrix[cell], numbers[index], row);
      if (exact === matrix[cell] || Number.isNaN(exact + matrix[cell])) continue;
      const rounded = Math.floor(exact * powers[index] + uniformAt(key, cell | 0)) / powers[index];
      matrix[cell] = isSingle[index] ? Math.fround(rounded) : rounded;
    }
  }
  return { form: 'computed', sources, matrix };
}
