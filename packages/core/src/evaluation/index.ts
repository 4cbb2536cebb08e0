export type { Calibration } from '../metrics/calibration.ts';
export type { CalibrationPoint, Curves } from '../metrics/curves.ts';
export { CLASS_METRICS } from '../metrics/decisions.ts';
export {
  DECISION_METRICS,
  METRICS,
  METRIC_TITLES,
  type MetricName,
  type Metrics,
  PROBABILITY_METRICS,
  RANKING_METRICS,
} from '../metrics/metrics.ts';
export {
  type Predictions,
  type ScoreOptions,
  type ScoreResult,
  scoreOptionsSchema,
  scorePredictions,
} from '../metrics/score-predictions.ts';
export { type ScoreInput, score } from '../metrics/score.ts';
export { fitsOf, mostFits } from './budget.ts';
export { type Candidate, type FoldEstimate, reportCandidates } from './candidate-report.ts';
export { checkComparison } from './checks.ts';
export { compare } from './compare.ts';
export { type Comparison, concludeComparison } from './conclude.ts';
export { evaluateUnit } from './evaluate-unit.ts';
export {
  type ExportOptions,
  type ResampledFold,
  checkFoldExport,
  exportOptionsSchema,
  planFoldExport,
  resampledFolds,
} from './export-folds.ts';
export type { ComparisonPlan, FoldSummary, Unit, UnitResult } from './messages.ts';
export { nextUnits } from './next-units.ts';
export {
  type CompareOptions,
  type FoldOptions,
  KEY_COLUMN_OPTIONS,
  RANK_METRICS,
  type RankMetric,
  TUNINGS,
  compareOptionsSchema,
} from './options.ts';
export { planComparison } from './plan-comparison.ts';
export type { Difference } from './standings.ts';
export { type Verdict, candidateTitle, figure, signedFigure, thresholdFigure } from './verdict.ts';
