// A comparison of a file in stages, for a caller that shares its units out among processes.
import {
  type ComparisonPlan,
  type Table,
  type UnitResult,
  concludeComparison,
  planComparison,
} from '@ballast/core';
import { type CompareRequest, type CompareResult, loadForComparison } from './compare.ts';
import { type ColumnSummary, summarizeColumns } from './inspect.ts';
import { type RunOptions, runJob } from './job.ts';

export interface FileComparisonPlan {
  plan: ComparisonPlan;
  columns: ColumnSummary[];
}

export function planFileComparison(
  request: CompareRequest,
  run: RunOptions = {},
): Promise<FileComparisonPlan> {
  return runJob(run, async (job) => {
    const { loaded, options } = await loadForComparison(request, job);
    const plan = planComparison(loaded.table, options);
    const warnings = [...loaded.warnings, ...plan.warnings];
    return { plan: { ...plan, warnings }, columns: summarizeColumns(loaded) };
  });
}

/** The table that the units of this request's plan are evaluated on. */
export function readComparedTable(request: CompareRequest, run: RunOptions = {}): Promise<Table> {
  return runJob(run, async (job) => (await loadForComparison(request, job)).loaded.table);
}

export function concludeFileComparison(
  { plan, columns }: FileComparisonPlan,
  results: readonly UnitResult[],
): CompareResult {
  return { ...concludeComparison(plan, results), columns };
}
