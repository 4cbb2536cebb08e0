// Metrics of an order. Rows with equal scores always count together, so the order of the rows never matters.
import { type Metrics, RANKING_METRICS, type RankingMetric, byMetric, meanOf } from './metrics.ts';
import type { Scoring } from './scoring.ts';
import type { Truth } from './truth.ts';

/** What each distinct score would flag as a threshold, from the highest down. */
export interface Ranking {
  thresholds: Float64Array;
  truePositives: Float64Array;
  falsePositives: Float64Array;
  positives: number;
  negatives: number;
}

function distinctDescending(scores: Float64Array, weights: Float64Array): Float64Array {
  const sorted = new Float64Array(scores.length);
  let weighted = 0;
  for (let row = 0; row < scores.length; row++) if (weights[row] > 0) sorted[weighted++] = scores[row];
  sorted.subarray(0, weighted).sort().reverse();
  let count = 0;
  for (let place = 0; place < weighted; place++) {
    if (count === 0 || sorted[place] !== sorted[count - 1]) sorted[count++] = sorted[place];
  }
  return sorted.subarray(0, count);
}

/** Ranks the class `target` against the rest. */
export function rank({ actual, weights }: Truth, scores: Float64Array, target: number): Ranking {
  const thresholds = distinctDescending(scores, weights);
  const count = thresholds.length;
  const truePositives = new Float64Array(count);
  const falsePositives = new Float64Array(count);
  for (let row = 0; row < scores.length; row++) {
    const score = scores[row];
    let low = 0;
    for (let high = count - 1; low < high;) {
      const middle = (low + high) >>> 1;
      if (thresholds[middle] > score) low = middle + 1;
      else high = middle;
    }
    (actual[row] === target ? truePositives : falsePositives)[low] += weights[row];
  }
  for (let point = 1; point < count; point++) {
    truePositives[point] += truePositives[point - 1];
    falsePositives[point] += falsePositives[point - 1];
  }
  const [positives, negatives] = [truePositives.at(-1) ?? 0, falsePositives.at(-1) ?? 0];
  return { thresholds, truePositives, falsePositives, positives, negatives };
}

export function hasBothSides({ positives, negatives }: Ranking): boolean {
  return positives > 0 && negatives > 0;
}

function rocAuc({ truePositives, falsePositives, positives, negatives }: Ranking): number {
  let area = falsePositives[0] * truePositives[0];
  for (let point = 1; point < truePositives.length; point++) {
    area +=
      (falsePositives[point] - falsePositives[point - 1]) * (truePositives[point] + truePositives[point - 1]);
  }
  return area / (2 * positives * negatives);
}

/** A sum of steps: straight lines between the points would flatter the curve (Davis and Goadrich 2006). */
function averagePrecision({ truePositives, falsePositives, positives }: Ranking): number {
  let area = 0;
  for (let point = 0, before = 0; point < truePositives.length; before = truePositives[point++]) {
    const hits = truePositives[point];
    area += ((hits - before) * hits) / (hits + falsePositives[point]);
  }
  return area / positives;
}

/** A row counts as many times as its weight, and a tie across the cut counts in proportion. */
function precisionAtK(
  { truePositives, falsePositives, positives, negatives }: Ranking,
  k = positives,
): number {
  const point = truePositives.findIndex((hits, index) => hits + falsePositives[index] >= k);
  if (point < 0) return positives / (positives + negatives);
  const hitsBefore = point === 0 ? 0 : truePositives[point - 1];
  const flaggedBefore = point === 0 ? 0 : hitsBefore + falsePositives[point - 1];
  const taken = (k - flaggedBefore) / (truePositives[point] + falsePositives[point] - flaggedBefore);
  return (hitsBefore + taken * (truePositives[point] - hitsBefore)) / k;
}

/** Sums of weights carry rounding error, which must not decide whether a limit is met. */
export const ROUNDING_SLACK = 1 + 1e-12;

/** The best recall of any threshold that keeps to the rate. */
function recallAtFpr({ truePositives, falsePositives, positives, negatives }: Ranking, rate: number): number {
  const point = falsePositives.findLastIndex((alarms) => alarms <= rate * negatives * ROUNDING_SLACK);
  return point < 0 ? 0 : truePositives[point] / positives;
}

/** Averaged over the rankings that have both positive and negative rows. */
export function rankingMetrics(rankings: readonly Ranking[], scoring: Scoring): Metrics<RankingMetric> {
  const measures: Record<RankingMetric, (ranking: Ranking) => number> = {
    averagePrecision,
    rocAuc,
    precisionAtK: (ranking) => precisionAtK(ranking, scoring.topK),
    recallAtFpr: (ranking) => recallAtFpr(ranking, scoring.falsePositiveRate),
  };
  const defined = rankings.filter(hasBothSides);
  return byMetric(RANKING_METRICS, (name) => meanOf(defined.map(measures[name])));
}
