// Metrics of a confusion matrix. G-mean: Kubat and Matwin (1997). Index of balanced accuracy: García, Mollineda
// and Sánchez (2009). MCC for several classes: Gorodkin (2004).
import { type DecisionMetric, type Metrics, byMetric, meanOf, ratio, sum } from './metrics.ts';
import type { Scoring } from './scoring.ts';
import type { Truth } from './truth.ts';

/** Summed weights, by actual and then predicted class. */
export type Confusion = number[][];

export const CLASS_METRICS = [
  'precision',
  'recall',
  'specificity',
  'f1',
  'fBeta',
  'indexBalancedAccuracy',
] as const;
export type ClassMetric = (typeof CLASS_METRICS)[number];

export const DEFAULT_THRESHOLD = 0.5;
const DOMINANCE_WEIGHT = 0.1;

export function confusionOf(
  { actual, weights }: Truth,
  predicted: Int32Array,
  classCount: number,
): Confusion {
  const cells = new Float64Array(classCount * classCount);
  for (let row = 0; row < actual.length; row++)
    cells[actual[row] * classCount + predicted[row]] += weights[row];
  return Array.from({ length: classCount }, (_, code) => [
    ...cells.subarray(code * classCount, (code + 1) * classCount),
  ]);
}

/** With one score, a row at or above the threshold is positive. With a score per class, the highest wins. */
export function decide(scores: readonly Float64Array[], threshold: number): Int32Array {
  const predicted = new Int32Array(scores[0].length);
  for (let row = 0; row < predicted.length; row++) {
    if (scores.length === 1) predicted[row] = Number(scores[0][row] >= threshold);
    for (let code = 1; code < scores.length; code++) {
      if (scores[code][row] > scores[predicted[row]][row]) predicted[row] = code;
    }
  }
  return predicted;
}

interface Margins {
  actual: number[];
  predicted: number[];
  total: number;
}

function marginsOf(confusion: Confusion): Margins {
  const actual = confusion.map(sum);
  const predicted = confusion.map((_, code) => sum(confusion.map((row) => row[code])));
  return { actual, predicted, total: sum(actual) };
}

const sumWithout = (values: number[], code: number): number => sum(values.toSpliced(code, 1));

/** Each class against the rest. */
export function classMetrics(confusion: Confusion, beta: number): Metrics<ClassMetric>[] {
  const { actual, predicted } = marginsOf(confusion);
  return confusion.map((row, code) => {
    const hits = row[code];
    const falseAlarmRate = ratio(
      sumWithout(
        confusion.map((other) => other[code]),
        code,
      ),
      sumWithout(actual, code),
    );
    const recall = ratio(hits, actual[code]);
    const specificity = falseAlarmRate === null ? null : 1 - falseAlarmRate;
    const fScore = (squared: number): number | null =>
      ratio((1 + squared) * hits, squared * actual[code] + predicted[code]);
    return {
      precision: ratio(hits, predicted[code]),
      recall,
      specificity,
      f1: fScore(1),
      fBeta: fScore(beta ** 2),
      indexBalancedAccuracy:
        recall === null || specificity === null
          ? null
          : (1 + DOMINANCE_WEIGHT * (recall - specificity)) * recall * specificity,
    };
  });
}

function matthews(correct: number, { actual, predicted, total }: Margins): number | null {
  const spread = (counts: number[]): number =>
    sum(counts.map((count, code) => count * sumWithout(counts, code)));
  const covariance = correct * total - sum(actual.map((count, code) => count * predicted[code]));
  return ratio(covariance, Math.sqrt(spread(actual) * spread(predicted)));
}

export function decisionMetrics(
  confusion: Confusion,
  { positive, beta, costs }: Scoring,
): Metrics<DecisionMetric> {
  const margins = marginsOf(confusion);
  const { actual, predicted, total } = margins;
  const correct = sum(confusion.map((row, code) => row[code]));
  const perClass = classMetrics(confusion, beta);
  // A class that is never predicted counts as 0 in a macro average: leaving it out would reward ignoring it.
  const seen = perClass.filter((_, code) => actual[code] + predicted[code] > 0);
  const recalls = perClass.map(({ recall }) => recall).filter((recall) => recall !== null);
  const totalCost =
    costs && sum(confusion.flatMap((row, code) => row.map((count, as) => count * costs[code][as])));
  return {
    accuracy: ratio(correct, total),
    majorityAccuracy: ratio(Math.max(...actual), total),
    balancedAccuracy: recalls.length < 2 ? null : meanOf(recalls),
    ...(positive === null
      ? byMetric(CLASS_METRICS, (name) => meanOf(seen.map((metrics) => metrics[name] ?? 0)))
      : perClass[1]),
    gMean: recalls.length < 2 ? null : Math.exp(sum(recalls.map(Math.log)) / recalls.length),
    mcc: matthews(correct, margins),
    alertRate: positive === null ? null : ratio(predicted[1], total),
    cost: totalCost === undefined ? null : ratio(totalCost, total),
  };
}
