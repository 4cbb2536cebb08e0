import {
  type ClassCount,
  type ColumnRole,
  type Table,
  type Warning,
  countClasses,
  counted,
  imbalanceRatio,
} from '@ballast/core';
import type { ColumnType, InputFormat } from '@ballast/formats';
import { type FileSource, type RunOptions, runJob } from './job.ts';
import type { TableOptions } from './options.ts';
import { findColumn } from './reading/find-column.ts';
import { type LoadedTable, loadTable } from './reading/load-table.ts';

export interface ColumnSummary {
  name: string;
  type: ColumnType;
  role: ColumnRole | 'label';
  missing: number;
}

export interface FileInspection {
  format: InputFormat;
  rows: number;
  /** Every column in the file's order, the label included. */
  columns: ColumnSummary[];
  classes: (ClassCount & { share: number })[];
  unlabelledRows: number;
  imbalanceRatio: number | null;
  warnings: Warning[];
}

export function summarizeColumns({ source, table, columns, label }: LoadedTable): ColumnSummary[] {
  const summaries: ColumnSummary[] = [];
  for (const [place, { index, profile }] of [...columns, label].entries()) {
    const role = table.columns.at(place)?.role ?? 'label';
    summaries[index] = { name: source.names[index], type: profile.type, role, missing: profile.missing };
  }
  return summaries;
}

/** Reads a whole file, and describes its columns and classes. */
export function inspectFile(
  input: FileSource,
  options: TableOptions,
  run: RunOptions = {},
): Promise<FileInspection> {
  return runJob(run, async (job) => {
    const loaded = await loadTable(input, options, job);
    const { source, table, warnings } = loaded;
    const classes = countClasses(table.labels);
    const labelled = classes.reduce((total, { count }) => total + count, 0);
    const unlabelledRows = table.rowCount - labelled;
    if (unlabelledRows > 0) {
      warnings.push({
        code: 'UNLABELLED_ROWS',
        message: `${counted(unlabelledRows, 'row has', 'rows have')} no label.`,
      });
    }
    return {
      format: source.format,
      rows: table.rowCount,
      columns: summarizeColumns(loaded),
      classes: classes.map((each) => ({ ...each, share: each.count / labelled })),
      unlabelledRows,
      imbalanceRatio: imbalanceRatio(classes),
      warnings,
    };
  });
}

export interface ReadTableOptions extends RunOptions {
  /** Passive columns that get cells too: codes for text, milliseconds for dates, and numbers as they are. */
  passiveCells?: 'all' | readonly string[];
  onWarning?: (warning: Warning) => void;
}

/** Reads a file into memory. The features are views on one matrix, which `resample` uses without a copy. */
export function readTable(
  input: FileSource,
  options: TableOptions,
  run: ReadTableOptions = {},
): Promise<Table> {
  const { passiveCells = [], onWarning } = run;
  return runJob(run, async (job) => {
    const { table, warnings } = await loadTable(input, options, job, (source) => ({
      wanted:
        passiveCells === 'all' ? 'all' : passiveCells.map((name) => findColumn(source, name, 'passiveCells')),
    }));
    for (const warning of warnings) onWarning?.(warning);
    return table;
  });
}
