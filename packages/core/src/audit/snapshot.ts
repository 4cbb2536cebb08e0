import { type Column, isFeature } from '../table/column.ts';
import type { ClassCount } from '../table/labels.ts';
import type { Table } from '../table/table.ts';
import type { ClassRows } from './classes.ts';
import { MISSING, sortedCells } from './column-view.ts';

export interface SampledColumn {
  readonly name: string;
  /** Not its role, which can change with the number of rows. Null for a column with nothing to go by. */
  readonly holds: 'numbers' | 'text' | 'dates' | null;
  readonly isFeature: boolean;
  readonly levels?: readonly string[];
  /** Each class's sampled cells, ascending. Only for a feature or an empty column. */
  readonly samples?: ReadonlyMap<string, Float64Array>;
}

/** What drift needs to know of a table, so that a large baseline need not stay in memory. */
export interface Snapshot {
  readonly rows: number;
  readonly classes: readonly ClassCount[];
  readonly columns: readonly SampledColumn[];
}

function sampleColumn(column: Column, classes: readonly ClassRows[]): SampledColumn {
  const { name, role, levels, cells } = column;
  if (!cells) return { name, holds: null, isFeature: false };
  const samples = new Map(classes.map(({ label, sample }) => [label, sortedCells(cells, sample)]));
  const isEmpty = [...samples.values()].every(([least]) => least === MISSING);
  const holds = role === 'date' ? 'dates' : levels ? 'text' : 'numbers';
  return {
    name,
    holds: isEmpty || role === 'ignored' ? null : holds,
    isFeature: isFeature(column),
    ...((isEmpty || isFeature(column)) && { samples }),
    ...(isFeature(column) && { levels }),
  };
}

export function takeSnapshot(table: Table, classes: readonly ClassRows[]): Snapshot {
  return {
    rows: table.rowCount,
    classes: classes.map(({ label, count }) => ({ label, count })),
    columns: table.columns.map((column) => sampleColumn(column, classes)),
  };
}
