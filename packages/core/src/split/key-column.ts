import { InputError, quote, quoteList } from '../problems.ts';
import { type Cells, type Column, cellAt, isFeature } from '../table/column.ts';
import { Table } from '../table/table.ts';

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

/** The table with these columns out of distances and models, so that no new row gets a group or a time of its own. */
export function withKeysIgnored(table: Table, keys: readonly (string | undefined)[]): Table {
  const columns = table.columns.map((column): Column =>
    keys.includes(column.name) && isFeature(column) ? { ...column, role: 'ignored' } : column,
  );
  return new Table(columns, table.labels);
}

export function valuesAt({ cells }: KeyColumn, rows: Int32Array): Float64Array {
  const values = new Float64Array(rows.length);
  for (let position = 0; position < rows.length; position++) values[position] = cellAt(cells, rows[position]);
  return values;
}
