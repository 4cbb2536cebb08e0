import { decisionMetrics } from './decisions.ts';
import { type DecisionMetric, METRIC_TITLES } from './metrics.ts';
import { ROUNDING_SLACK, type Ranking } from './ranking.ts';
import type { Scoring } from './scoring.ts';

export interface Threshold {
  threshold: number;
  /** False if no threshold that flags a row keeps to the least precision and the alert budget. */
  meetsLimits: boolean;
}

/** What a threshold is tuned for, unless the caller names a metric. */
export function defaultGoal({ costs, minPrecision, maxAlertRate }: Scoring): DecisionMetric {
  if (costs) return 'cost';
  return minPrecision === undefined && maxAlertRate === undefined ? 'f1' : 'recall';
}

export function describeGoal(goal: DecisionMetric, { minPrecision, maxAlertRate }: Scoring): string {
  const limits = [
    ...(minPrecision === undefined ? [] : [`a precision of at least ${minPrecision}`]),
    ...(maxAlertRate === undefined ? [] : [`at most ${maxAlertRate} of the rows flagged`]),
  ];
  const best = `the ${goal === 'cost' ? 'least' : 'best'} ${METRIC_TITLES[goal]}`;
  return limits.length === 0 ? best : `${best} with ${limits.join(' and ')}`;
}

/** Halfway to the next lower score, so that a new row near the cut falls on the nearer side. */
function cutBelow({ thresholds }: Ranking, point: number): number {
  if (point === thresholds.length - 1) return Math.min(0, thresholds[point]);
  const halfway = thresholds[point] / 2 + thresholds[point + 1] / 2;
  return halfway > thresholds[point + 1] ? halfway : thresholds[point];
}

/** Above every probability, and every score seen. */
function cutAboveAll({ thresholds }: Ranking): number {
  return Math.max(1, thresholds[0]) * 1.01;
}

/** The threshold that serves the goal best within the limits. Among equals, the one that flags least. */
export function chooseThreshold(ranking: Ranking, scoring: Scoring, goal: DecisionMetric): Threshold {
  const { truePositives, falsePositives, positives, negatives } = ranking;
  const { minPrecision = 0, maxAlertRate = 1 } = scoring;
  const merit = (hits: number, alarms: number): number => {
    const confusion = [
      [negatives - alarms, alarms],
      [positives - hits, hits],
    ];
    return (decisionMetrics(confusion, scoring)[goal] ?? 0) * (goal === 'cost' ? -1 : 1);
  };
  const mostFlagged = maxAlertRate * (positives + negatives) * ROUNDING_SLACK;
  let best = { point: -1, merit: goal === 'cost' ? merit(0, 0) : -Infinity };
  let mostPrecise = { point: -1, precision: 0 };
  let meetsLimits = false;
  for (let point = 0; point < truePositives.length; point++) {
    const hits = truePositives[point];
    const flagged = hits + falsePositives[point];
    if (flagged > mostFlagged) break;
    // Flagging only more negative rows helps no goal.
    if (hits === (point === 0 ? 0 : truePositives[point - 1])) continue;
    const precision = hits / flagged;
    if (precision >= mostPrecise.precision) mostPrecise = { point, precision };
    if (precision * ROUNDING_SLACK < minPrecision) continue;
    meetsLimits = true;
    const value = merit(hits, falsePositives[point]);
    if (value > best.merit) best = { point, merit: value };
  }
  const { point } = meetsLimits ? best : mostPrecise;
  return { threshold: point < 0 ? cutAboveAll(ranking) : cutBelow(ranking, point), meetsLimits };
}
