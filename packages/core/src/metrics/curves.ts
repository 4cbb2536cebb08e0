// Curves are read at fixed places, so that their size is bounded and those of folds and classes can be averaged.
import { sum } from './metrics.ts';
import { ROUNDING_SLACK, type Ranking, hasBothSides } from './ranking.ts';

export interface CalibrationPoint {
  meanProbability: number;
  observedRate: number;
  /** The share of all rows that fall in this bin. */
  share: number;
}

export interface Curves {
  roc: { falsePositiveRate: number; recall: number }[];
  precisionRecall: { recall: number; precision: number }[];
  /** Empty when the scores are not probabilities. */
  calibration: CalibrationPoint[];
}

/** One ranking's curves as bare numbers. */
export interface CurveSample {
  recalls: number[];
  precisions: number[];
  bins: CalibrationBins;
}

/** For each bin: its share of the rows, and that share times its mean probability and times its observed rate. */
export type CalibrationBins = [share: number, predicted: number, observed: number][];

const STEPS = 50;
const RECALLS = Array.from({ length: STEPS }, (_, step) => (step + 1) / STEPS);
/** Rare classes are decided at low false-positive rates and low probabilities, so both grids are finer there. */
const FALSE_POSITIVE_RATES = [0, 0.0001, 0.0002, 0.0005, 0.001, 0.002, 0.005, 0.01, ...RECALLS];
const BIN_ENDS = [0.001, 0.003, 0.01, 0.03, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1];

function recallsAtRates({ truePositives, falsePositives, positives, negatives }: Ranking): number[] {
  let next = 0;
  return FALSE_POSITIVE_RATES.map((rate) => {
    const allowed = rate * negatives;
    while (next < falsePositives.length && falsePositives[next] <= allowed) next++;
    if (next === falsePositives.length) return 1;
    const [hits, alarms] = next === 0 ? [0, 0] : [truePositives[next - 1], falsePositives[next - 1]];
    const along = (allowed - alarms) / (falsePositives[next] - alarms);
    return (hits + along * (truePositives[next] - hits)) / positives;
  });
}

function precisionsAtRecalls({ truePositives, falsePositives, positives }: Ranking): number[] {
  let point = 0;
  return RECALLS.map((recall) => {
    while (truePositives[point] * ROUNDING_SLACK < recall * positives) point++;
    return truePositives[point] / (truePositives[point] + falsePositives[point]);
  });
}

export function calibrationBins(ranking: Ranking): CalibrationBins {
  const { thresholds, truePositives, falsePositives, positives, negatives } = ranking;
  if (thresholds[0] > 1 || thresholds.at(-1)! < 0) return [];
  const bins: CalibrationBins = BIN_ENDS.map(() => [0, 0, 0]);
  const total = positives + negatives;
  for (let point = 0, bin = bins.length - 1; point < thresholds.length; point++) {
    while (bin > 0 && thresholds[point] <= BIN_ENDS[bin - 1]) bin--;
    const hits = truePositives[point] - (point === 0 ? 0 : truePositives[point - 1]);
    const share = (hits + falsePositives[point] - (point === 0 ? 0 : falsePositives[point - 1])) / total;
    bins[bin][0] += share;
    bins[bin][1] += share * thresholds[point];
    bins[bin][2] += hits / total;
  }
  return bins;
}

function meanByPlace(lists: readonly (readonly number[])[]): number[] {
  return (lists[0] ?? []).map((_, place) => sum(lists.map((list) => list[place])) / lists.length);
}

export function averageBins(samples: readonly CalibrationBins[]): CalibrationBins {
  if (samples.length === 0 || samples.some((bins) => bins.length === 0)) return [];
  return BIN_ENDS.map((_, bin) => meanByPlace(samples.map((bins) => bins[bin]))) as CalibrationBins;
}

export function averageSamples(samples: readonly CurveSample[]): CurveSample {
  return {
    recalls: meanByPlace(samples.map(({ recalls }) => recalls)),
    precisions: meanByPlace(samples.map(({ precisions }) => precisions)),
    bins: averageBins(samples.map(({ bins }) => bins)),
  };
}

export function sampleCurves(rankings: readonly Ranking[]): CurveSample {
  return averageSamples(
    rankings.filter(hasBothSides).map((ranking) => ({
      recalls: recallsAtRates(ranking),
      precisions: precisionsAtRecalls(ranking),
      bins: calibrationBins(ranking),
    })),
  );
}

export function calibrationCurve(bins: CalibrationBins): CalibrationPoint[] {
  return bins
    .filter(([share]) => share > 0)
    .map(([share, predicted, observed]) => ({
      meanProbability: predicted / share,
      observedRate: observed / share,
      share,
    }));
}

export function curvesOf({ recalls, precisions, bins }: CurveSample): Curves {
  return {
    roc: recalls.map((recall, place) => ({ falsePositiveRate: FALSE_POSITIVE_RATES[place], recall })),
    precisionRecall: precisions.map((precision, place) => ({ recall: RECALLS[place], precision })),
    calibration: calibrationCurve(bins),
  };
}
