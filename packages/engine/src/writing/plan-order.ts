import { type FeatureColumn, type Plan, cellAt, isFeature } from '@ballast/core';
import type { PlanFeature, PlanOrder } from '@ballast/formats';
import type { LoadedTable } from '../reading/load-table.ts';

/** A row for each code, then one with a missing cell if there is any. A boolean that never takes one of its values gets the first row for it. */
function exampleRows({ cells, levels }: FeatureColumn, rowCount: number, hasMissing: boolean): Int32Array {
  const codeCount = levels?.length ?? 2;
  const rows = new Int32Array(codeCount + Number(hasMissing)).fill(-1);
  for (let row = 0, left = rows.length; row < rowCount && left > 0; row++) {
    const cell = cellAt(cells, row);
    const code = Number.isNaN(cell) ? codeCount : cell;
    if (rows[code] >= 0) continue;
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
    const hasMissing = profile.missing > 0;
    const examples = column.role === 'number' ? undefined : exampleRows(column, table.rowCount, hasMissing);
    return [{ index, cells: column.cells, exampleRows: examples, hasMissing }];
  });
  return { plan, features, blankColumns: blankIds ? idColumns(loaded) : [] };
}
