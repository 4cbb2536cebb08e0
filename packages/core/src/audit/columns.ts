import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Table } from '../table/table.ts';
import type { Execution } from '../threads/blocks.ts';
import { constantColumn, emptyColumn, idColumn } from './checks/idle-columns.ts';
import { labelLeak } from './checks/label-leak.ts';
import { missingByClass, missingCells } from './checks/missing-cells.ts';
import { columnOverlap } from './checks/overlap.ts';
import type { ClassRows } from './classes.ts';
import { type ColumnView, columnViewer } from './column-view.ts';
import type { Finding } from './finding.ts';
import { histogramOf } from './histogram.ts';
import type { AuditedColumn } from './report.ts';

const LISTED_COLUMNS = 100;

/** `columnCount` is how many columns are checked, for a check that must allow for chance. */
type ColumnCheck = (view: ColumnView, columnCount: number) => Finding[];

const COLUMN_CHECKS: readonly ColumnCheck[] = [
  labelLeak,
  missingByClass,
  missingCells,
  constantColumn,
  idColumn,
];

function columnFindings(view: ColumnView, columnCount: number): Finding[] {
  if (view.missing === view.rowCount) return view.rowCount === 0 ? [] : [emptyColumn(view.column)];
  // Ignoring a column is the remedy for its faults.
  if (view.column.role === 'ignored') return [];
  return COLUMN_CHECKS.flatMap((check) => check(view, columnCount));
}

export async function auditColumns(
  table: Table,
  classes: readonly ClassRows[],
  seed: number,
  { signal, onProgress }: Execution,
): Promise<{ columns: AuditedColumn[]; findings: Finding[] }> {
  const viewOf = columnViewer(table, classes);
  const columns: AuditedColumn[] = [];
  const findings: Finding[] = [];
  for (const [place, column] of table.columns.entries()) {
    const { name, role, cells } = column;
    if (!cells) continue;
    const view = viewOf(column, cells);
    findings.push(...columnFindings(view, table.columns.length));
    columns.push({
      name,
      role,
      missing: view.missing,
      ...columnOverlap(view, seed),
      histogram: histogramOf(view),
    });
    onProgress?.((place + 1) / table.columns.length);
    await nextTurn();
    signal?.throwIfAborted();
  }
  const byOverlap = columns.toSorted((left, right) => (left.overlap ?? 1) - (right.overlap ?? 1));
  const listed = new Set(byOverlap.slice(0, LISTED_COLUMNS));
  return { columns: columns.filter((column) => listed.has(column)), findings };
}
