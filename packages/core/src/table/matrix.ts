// A matrix holds a table's feature cells row by row in one Float64Array.
import type { Cells, Column } from './column.ts';

type Stored = Pick<Column, 'name'> & { readonly cells: Cells };

/** The matrix that the columns are already views on, if there is one. */
export function backingMatrix(columns: readonly Stored[]): Float64Array | undefined {
  const values = columns[0]?.cells.values;
  const isView = ({ cells }: Stored, index: number): boolean =>
    cells.values === values && cells.offset === index && cells.stride === columns.length;
  return columns.every(isView) ? values : undefined;
}

const SHORT_COPY = 128;
/** Few enough rows that a matrix stays in cache while each column passes over it. */
export const ROWS_PER_PASS = 128;

/** Copies the cells of `rows` into the matrix `out`: each to its own row number, or else packed in their order. */
export function copyRows(
  columns: readonly Stored[],
  rows: Int32Array,
  out: Float64Array,
  placing: 'in-place' | 'packed',
): void {
  const width = columns.length;
  const packed = placing === 'packed';
  const matrix = backingMatrix(columns);
  if (matrix) {
    for (let start = 0, end = 1; start < rows.length; start = end++) {
      while (end < rows.length && rows[end] === rows[end - 1] + 1) end++;
      const from = rows[start] * width;
      copyValues(matrix, from, out, packed ? start * width : from, (end - start) * width);
    }
    return;
  }
  for (let start = 0; start < rows.length; start += ROWS_PER_PASS) {
    const end = Math.min(rows.length, start + ROWS_PER_PASS);
    for (let column = 0; column < width; column++) {
      const { values, offset, stride } = columns[column].cells;
      for (let position = start; position < end; position++) {
        const row = rows[position];
        out[(packed ? position : row) * width + column] = values[offset + row * stride];
      }
    }
  }
}

export function copyValues(
  source: Float64Array,
  from: number,
  out: Float64Array,
  to: number,
  count: number,
): void {
  if (count > SHORT_COPY) out.set(source.subarray(from, from + count), to);
  else for (let index = 0; index < count; index++) out[to + index] = source[from + index];
}

/** The same columns as views on `matrix`. */
export function viewsOn<T extends Column>(matrix: Float64Array, columns: readonly T[]): (T & Stored)[] {
  return columns.map((column, offset) => ({
    ...column,
    cells: { values: matrix, offset, stride: columns.length },
  }));
}
