import type { Cells, Column } from '../table/column.ts';
import { UNLABELLED } from '../table/labels.ts';
import type { Table } from '../table/table.ts';
import { sharedArray } from '../threads/shared-arrays.ts';
import { type ClassRows, totalRows } from './classes.ts';
import { EXAMPLE_ROWS } from './finding.ts';

/** The audit's missing cell. Unlike NaN, it equals itself and has a place in the order. */
export const MISSING = Infinity;

export interface ClassCells extends ClassRows {
  /** The cell of each of `rows`. */
  readonly values: Float64Array;
  /** The cells of `sample`, ascending. */
  readonly sorted: Float64Array;
  readonly missing: number;
}

/** One column, class by class. It is valid until the next one is made. */
export interface ColumnView {
  readonly column: Column;
  readonly classes: readonly ClassCells[];
  readonly rowCount: number;
  /** These three take in the unlabelled rows too. */
  readonly missing: number;
  readonly least: number;
  readonly most: number;
}

export function cleanCell(value: number): number {
  return value - value === 0 ? value + 0 : MISSING;
}

export function sortedCells({ values, offset, stride }: Cells, rows: Int32Array): Float64Array {
  const cells = new Float64Array(rows.length);
  for (let index = 0; index < rows.length; index++)
    cells[index] = cleanCell(values[offset + rows[index] * stride]);
  return cells.sort();
}

function scatter({ values, offset, stride }: Cells, places: Int32Array, out: Float64Array): void {
  for (let row = 0; row < places.length; row++) out[places[row]] = values[offset + row * stride];
}

function cleanUp(values: Float64Array): Pick<ColumnView, 'missing' | 'least' | 'most'> {
  let missing = 0;
  let least = Infinity;
  let most = -Infinity;
  for (let index = 0; index < values.length; index++) {
    const value = values[index] + 0;
    if (value - value === 0) {
      values[index] = value;
      if (value < least) least = value;
      if (value > most) most = value;
    } else {
      values[index] = Infinity;
      missing++;
    }
  }
  return { missing, least, most };
}

/** Lays columns out in one buffer, so that the table's strided memory is read once for all checks. */
export function columnViewer(
  { labels, rowCount }: Table,
  classes: readonly ClassRows[],
): (column: Column, cells: Cells) => ColumnView {
  const buffer: Float64Array = sharedArray(Float64Array, rowCount);
  const places = new Int32Array(rowCount);
  let next = 0;
  const parts = classes.map(({ rows }) => {
    for (let index = 0; index < rows.length; index++) places[rows[index]] = next++;
    return buffer.subarray(next - rows.length, next);
  });
  for (let row = 0; row < rowCount; row++) if (labels.codes[row] === UNLABELLED) places[row] = next++;

  return (column, cells) => {
    scatter(cells, places, buffer);
    const ranges = [...parts, buffer.subarray(totalRows(classes))].map(cleanUp);
    return {
      column,
      rowCount,
      classes: classes.map(({ label, count, rows, sample }, place) => ({
        label,
        count,
        rows,
        sample,
        values: parts[place],
        sorted: sortedCells(cells, sample),
        missing: ranges[place].missing,
      })),
      missing: ranges.reduce((sum, range) => sum + range.missing, 0),
      least: ranges.reduce((least, range) => Math.min(least, range.least), Infinity),
      most: ranges.reduce((most, range) => Math.max(most, range.most), -Infinity),
    };
  };
}

export function examplesWhere({ rows, values }: ClassCells, test: (value: number) => boolean): number[] {
  const examples: number[] = [];
  for (let index = 0; index < rows.length && examples.length < EXAMPLE_ROWS; index++) {
    if (test(values[index])) examples.push(rows[index]);
  }
  return examples;
}

export function cellText({ role, levels }: Column, value: number): string {
  if (levels) return levels[value];
  if (role === 'boolean') return value === 1 ? 'true' : 'false';
  return role === 'date' ? new Date(value).toISOString().replace('T00:00:00.000Z', '') : String(value);
}
