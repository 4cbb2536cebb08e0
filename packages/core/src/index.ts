export { type NewCells, fillNewCells } from './plan/new-cells.ts';
export { type AddedRows, type Plan, type RemovedRows, outputRowCount, planOfRows } from './plan/plan.ts';
export { InputError, type Warning, counted, quote, quoteList } from './problems.ts';
export {
  type Cells,
  type Column,
  type ColumnRole,
  FEATURE_ROLES,
  type FeatureColumn,
  PASSIVE_ROLES,
  cellAt,
  isFeature,
} from './table/column.ts';
export {
  type ClassCount,
  type Labels,
  UNLABELLED,
  classOfCell,
  classSizes,
  countClasses,
  imbalanceRatio,
  mergeLabels,
} from './table/labels.ts';
export { Table } from './table/table.ts';
export {
  type BlockTask,
  type Execution,
  portion,
  runBlocks,
  serveBlocks,
  threadCount,
} from './threads/blocks.ts';
export { entryBeside } from './threads/entry.ts';
export { sharedArray } from './threads/shared-arrays.ts';
export type { MethodName } from './catalogue/catalogue.ts';
export {
  type MethodDescription,
  type ParameterDescription,
  type ParameterType,
  describeMethods,
  memberName,
} from './catalogue/describe.ts';
export { type ModelDescription, describeModels } from './models/describe.ts';
export type { Family } from './catalogue/method.ts';
export { type BalanceLimits, DEFAULT_MAX_OUTPUT_ROWS } from './recipe/checks.ts';
export { parseOptions } from './recipe/parse-options.ts';
export { type Balanced, planBalance } from './recipe/plan-balance.ts';
export { type BalancePreview, type ForecastCount, previewBalance } from './recipe/preview.ts';
export { type Recipe, type Step, type StepInput, parseRecipe } from './recipe/recipe.ts';
export { type ResampleOptions, type Resampled, resample } from './recipe/resample.ts';
export type { BalanceSummary, ClassShare, ClassWeight } from './recipe/summary.ts';
export { SCALINGS, type Scaling } from './space/metric.ts';
export type { HoldoutOptions, HoldoutSummary } from './split/holdout.ts';
export { withKeysIgnored } from './split/key-column.ts';
export type { ColumnsInput, LabelValue, MatrixInput } from './table/table.ts';
export { FINDING_CODES, type Finding, type FindingCode, SEVERITIES, type Severity } from './audit/finding.ts';
export { DEFAULT_POLICY, type Policy, type PolicyInput, parsePolicy, policySchema } from './audit/policy.ts';
export * from './audit/report.ts';
export { type PolicyVerdict, type Violation, evaluatePolicy } from './audit/verdict.ts';
export {
  type AuditOptions,
  type AuditResult,
  type AuditSettings,
  audit,
  auditTable,
  baselineSnapshot,
  parseAuditSettings,
} from './audit/audit.ts';
export { type FindingGroup, findingGroups, verdictText } from './audit/outline.ts';
export { percent, rounded } from './audit/wording.ts';
export * from './evaluation/index.ts';
