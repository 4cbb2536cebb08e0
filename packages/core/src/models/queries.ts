import { InputError, quoteList } from '../problems.ts';
import { type FeatureColumn, cellAt } from '../table/column.ts';
import { rowRange } from '../table/rows.ts';
import type { Table } from '../table/table.ts';
import type { Queries } from './model.ts';

/** Tables that were made apart number their levels apart. A level that training never had becomes a missing cell. */
function recoded(column: FeatureColumn, trained: FeatureColumn, rowCount: number): FeatureColumn {
  if (column.role !== 'category' || column.levels === trained.levels) return column;
  const codeOfLevel = new Map(trained.levels?.map((level, code) => [level, code]));
  const codes = column.levels!.map((level) => codeOfLevel.get(level) ?? Number.NaN);
  const values = new Float64Array(rowCount).map((_, row) => codes[cellAt(column.cells, row)] ?? Number.NaN);
  return { ...trained, cells: { values, offset: 0, stride: 1 } };
}

export function queriesOf(trained: Table, table: Table, rows = rowRange(0, table.rowCount)): Queries {
  const expected = trained.features;
  const matches = (column: FeatureColumn, index: number): boolean =>
    column.name === expected[index].name &&
    ((column.role === 'category') === (expected[index].role === 'category') ||
      rows.every((row) => Number.isNaN(cellAt(column.cells, row))));
  if (table.features.length !== expected.length || !table.features.every(matches)) {
    throw new InputError(
      'COLUMNS_DIFFER',
      `The model was fitted on the columns ${quoteList(expected.map(({ name }) => name))}. Give it a table with the same ones, in the same order and of the same kinds.`,
    );
  }
  return {
    rows,
    features: table.features.map((column, index) => recoded(column, expected[index], table.rowCount)),
  };
}
