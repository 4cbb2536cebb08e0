import {
  type CompareOptions,
  type Comparison,
  compare,
  compareOptionsSchema,
  parseOptions,
  portion,
} from '@ballast/core';
import { type ColumnSummary, summarizeColumns } from './inspect.ts';
import { type FileSource, type Job, type RunOptions, runJob } from './job.ts';
import type { TableOptions } from './options.ts';
import { loadForFolds } from './reading/load-for-folds.ts';
import type { LoadedTable } from './reading/load-table.ts';

export interface CompareRequest {
  input: FileSource;
  table: TableOptions;
  options?: CompareOptions;
}

export interface CompareResult extends Comparison {
  columns: ColumnSummary[];
}

const READING_SHARE = 0.02;

export function loadForComparison(
  request: CompareRequest,
  job: Job,
): Promise<{ loaded: LoadedTable; options: CompareOptions }> {
  const given = parseOptions(compareOptionsSchema, request.options ?? {}, { subject: 'the comparison' });
  return loadForFolds(request.input, request.table, given, job);
}

/** Reads a file and says whether rebalancing helps on it. */
export function compareFile(request: CompareRequest, run: RunOptions = {}): Promise<CompareResult> {
  return runJob(run, async (job) => {
    const { execution, limits } = job;
    const reading = { ...job, execution: portion(execution, 0, READING_SHARE) };
    const { loaded, options } = await loadForComparison(request, reading);
    const comparison = await compare(loaded.table, {
      ...options,
      ...portion(execution, READING_SHARE, 1),
      maxOutputRows: limits.outputRows,
    });
    return {
      ...comparison,
      columns: summarizeColumns(loaded),
      warnings: [...loaded.warnings, ...comparison.warnings],
    };
  });
}
