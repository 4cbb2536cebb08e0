import { type FeatureColumn, type Plan, cellAt, isFeature } from '@ballast/core';
import type { PlanFeature, PlanOrder } from '@ballast/formats';
import type { LoadedTable } from '../reading/load-table.ts';

/** A row for each code. A boolean that never takes one of its values gets the first row for it. */
function exampleRows({ cells, levels }: FeatureColumn, rowCount: number): Int32Array {
  const rows = new Int32Array(levels?.length ?? 2).fill(-1);
  for (let row = 0, left = rows.length; row < rowCount && left > 0; row++) {
    const code = cellAt(cells, row);
    if (Number.isNaN(code) || rows[code] >= 0) continue;
    rows[code] = row;
    left--;
  }
  return rows.map((row) => Math.max(row, 0));
}

export function idColumns({ table, columns }: LoadedTable): number[] {
  return columns.filter((_, place) => table.columns[place].role === 'id').map(({ index }) => index);
}

/** What a writer needs to apply `plan` to the file that the table came from. */
export function planOrder(loaded: LoadedTable, plan: Plan, blankIds = false): PlanOrder {
  if (plan.added.length === 0) return { plan, features: [], blankColumns: [] };
  const { table, columns } = loaded;
  const features = table.columns.flatMap((column, place): PlanFeature[] => {
    if (!isFeature(column)) return [];
    const { index, profile } = columns[place];
    const examples = column.role === 'number' ? undefined : exampleRows(column, table.rowCount);
    return [{ index, cells: column.cells, exampleRows: examples, hasMissing: profile.missing > 0 }];
  });
  return { plan, features, blankColumns: blankIds ? idColumns(loaded) : [] };
}
