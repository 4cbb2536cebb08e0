import { InputError, quote, quoteList } from '../problems.ts';
import { type Cells, type Column, cellAt } from '../table/column.ts';
import type { Table } from '../table/table.ts';

export type KeyColumn = Column & { cells: Cells };

/** A column that says how to treat rows, such as their group, time, fold or weight. */
export function keyColumn(table: Table, name: string, field: string): KeyColumn {
  const column = table.columns.find((candidate) => candidate.name === name);
  if (column?.cells) return { ...column, cells: column.cells };
  const message = column
    ? `The cells of column ${quote(name)} were not read. Name a column of plain values, and list it in readTable's passiveCells.`
    : `There is no column ${quote(name)}. Name one of ${quoteList(table.columns.map((each) => each.name))}.`;
  throw new InputError('NO_SUCH_COLUMN', message, field);
}

export function valuesAt({ cells }: KeyColumn, rows: Int32Array): Float64Array {
  const values = new Float64Array(rows.length);
  for (let position = 0; position < rows.length; position++) values[position] = cellAt(cells, rows[position]);
  return values;
}
