export {
  type BalanceSummary,
  type ClassCount,
  type Column,
  type ColumnRole,
  InputError,
  type MethodDescription,
  type MethodName,
  type Recipe,
  type ResampleOptions,
  type Resampled,
  type StepInput,
  Table,
  type Warning,
  describeMethods,
  describeModels,
  parseRecipe,
  resample,
} from '@ballast/core';
export {
  COLUMN_TYPES,
  type ColumnType,
  INPUT_FORMATS,
  type InputFormat,
  OUTPUT_FORMATS,
  type OutputFormat,
} from '@ballast/formats';
export {
  type BalancePreview,
  type BalanceRequest,
  type BalanceResult,
  balanceFile,
  previewBalanceFile,
} from './balance.ts';
export { convertFile } from './convert.ts';
export {
  type ColumnSummary,
  type FileInspection,
  type ReadTableOptions,
  inspectFile,
  readTable,
} from './inspect.ts';
export type { FileSource, RunOptions } from './job.ts';
export {
  type Limits,
  type ReadOptions,
  type TableOptions,
  limitsSchema,
  readOptionsSchema,
  tableOptionsSchema,
} from './options.ts';
export { type FilePreview, previewFile } from './preview.ts';
export type { FileTarget } from './writing/outputs.ts';
export type { WrittenFile } from './writing/write-output.ts';
export { type AuditRequest, auditFile } from './audit/audit-file.ts';
export { auditPage } from './audit/page.ts';
export {
  type AuditOptions,
  type AuditResult,
  audit,
  type AuditReport,
  DEFAULT_POLICY,
  FINDING_CODES,
  type Finding,
  GRADES,
  type Policy,
  type PolicyInput,
  type PolicyVerdict,
  SEVERITIES,
  evaluatePolicy,
  parsePolicy,
  policySchema,
} from '@ballast/core';
export { type CompareRequest, type CompareResult, compareFile } from './compare.ts';
export {
  type FileComparisonPlan,
  concludeFileComparison,
  planFileComparison,
  readComparedTable,
} from './compare-stages.ts';
export { type FoldsRequest, type FoldsResult, type WrittenFold, exportFolds } from './folds.ts';
export { type ScoreRequest, scoreFile } from './score.ts';
export {
  type Candidate,
  type CompareOptions,
  type Comparison,
  type ExportOptions,
  type Metrics,
  type ResampledFold,
  type ScoreInput,
  type ScoreOptions,
  type ScoreResult,
  type Verdict,
  compare,
  resampledFolds,
  score,
} from '@ballast/core';
