/** Metrics of yes-or-no decisions, which depend on a threshold. */
export const DECISION_METRICS = [
  'accuracy',
  'majorityAccuracy',
  'balancedAccuracy',
  'precision',
  'recall',
  'specificity',
  'f1',
  'fBeta',
  'gMean',
  'indexBalancedAccuracy',
  'mcc',
  'alertRate',
  'cost',
] as const;
/** Metrics of the order in which scores put the rows. */
export const RANKING_METRICS = ['averagePrecision', 'rocAuc', 'precisionAtK', 'recallAtFpr'] as const;
/** Metrics of scores read as probabilities. */
export const PROBABILITY_METRICS = ['logLoss', 'brier', 'meanProbability'] as const;
export const METRICS = [...RANKING_METRICS, ...DECISION_METRICS, ...PROBABILITY_METRICS] as const;

export type DecisionMetric = (typeof DECISION_METRICS)[number];
export type RankingMetric = (typeof RANKING_METRICS)[number];
export type ProbabilityMetric = (typeof PROBABILITY_METRICS)[number];
export type MetricName = (typeof METRICS)[number];

/** A metric that is undefined on the given rows is null, never NaN. */
export type Metrics<Name extends MetricName = MetricName> = Record<Name, number | null>;

export const METRIC_TITLES: Record<MetricName, string> = {
  averagePrecision: 'average precision',
  rocAuc: 'ROC AUC',
  precisionAtK: 'precision at k',
  recallAtFpr: 'recall at the false-positive rate',
  accuracy: 'accuracy',
  majorityAccuracy: 'accuracy of always naming the largest class',
  balancedAccuracy: 'balanced accuracy',
  precision: 'precision',
  recall: 'recall',
  specificity: 'specificity',
  f1: 'F1',
  fBeta: 'F-beta',
  gMean: 'G-mean',
  indexBalancedAccuracy: 'index of balanced accuracy',
  mcc: 'MCC',
  alertRate: 'share of rows flagged',
  cost: 'cost per row',
  logLoss: 'log loss',
  brier: 'Brier score',
  meanProbability: 'mean probability',
};

export function byMetric<Name extends MetricName, Value>(
  names: readonly Name[],
  valueOf: (name: Name) => Value,
): Record<Name, Value> {
  return Object.fromEntries(names.map((name) => [name, valueOf(name)])) as Record<Name, Value>;
}

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

export function ratio(part: number, whole: number): number | null {
  return whole > 0 ? part / whole : null;
}

/** The mean of the values that are defined. */
export function meanOf(values: readonly (number | null)[]): number | null {
  const defined = values.filter((value) => value !== null);
  return ratio(sum(defined), defined.length);
}
