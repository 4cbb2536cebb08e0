import {
  type CompareOptions,
  type Comparison,
  compare,
  compareOptionsSchema,
  parseOptions,
  portion,
} from '@ballast/core';
import { type ColumnSummary, summarizeColumns } from './inspect.ts';
import { type FileSource, type RunOptions, runJob } from './job.ts';
import type { TableOptions } from './options.ts';
import { loadForFolds } from './reading/load-for-folds.ts';

export interface CompareRequest {
  input: FileSource;
  table: TableOptions;
  options?: CompareOptions;
}

export interface CompareResult extends Comparison {
  columns: ColumnSummary[];
}

const READING_SHARE = 0.02;

/** Reads a file and says whether rebalancing helps on it. */
export function compareFile(request: CompareRequest, run: RunOptions = {}): Promise<CompareResult> {
  return runJob(run, async (job) => {
    const { execution, limits } = job;
    const given = parseOptions(compareOptionsSchema, request.options ?? {}, { subject: 'the comparison' });
    const reading = { ...job, execution: portion(execution, 0, READING_SHARE) };
    const { loaded, options } = await loadForFolds(request.input, request.table, given, reading);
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
