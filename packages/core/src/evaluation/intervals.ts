import { meanOf, sum } from '../metrics/metrics.ts';
import type { FoldSummary } from './messages.ts';

export interface Interval {
  mean: number | null;
  low: number | null;
  high: number | null;
}

/** The chance that any interval of a family misses. */
const RISK = 0.05;

/** P(|T| < √degrees × tan(angle)) for whole degrees of freedom: Abramowitz and Stegun, 26.7.3 and 26.7.4. */
function centralMass(angle: number, degrees: number): number {
  const isOdd = degrees % 2 === 1;
  const cosine = Math.cos(angle);
  let series = 0;
  for (let power = isOdd ? 1 : 0, term = isOdd ? cosine : 1; power <= degrees - 2; power += 2) {
    series += term;
    term *= (cosine * cosine * (power + 1)) / (power + 2);
  }
  return isOdd ? (2 / Math.PI) * (angle + Math.sin(angle) * series) : Math.sin(angle) * series;
}

/** The value that Student's t exceeds, on either side, with the chance `risk`. */
export function criticalT(risk: number, degrees: number): number {
  let [low, high] = [0, Math.PI / 2];
  for (let step = 0; step < 50; step++) {
    const middle = (low + high) / 2;
    if (centralMass(middle, degrees) < 1 - risk) low = middle;
    else high = middle;
  }
  return Math.sqrt(degrees) * Math.tan(high);
}

/**
 * A 95% interval for the mean of one value per fold. Folds share training rows, so their values are not independent:
 * the variance is corrected as in Nadeau and Bengio (2003). With `familySize` intervals, all hold at once (Bonferroni).
 */
export function foldInterval(
  values: readonly (number | null)[],
  folds: readonly FoldSummary[],
  familySize = 1,
): Interval {
  const defined = values.filter((value) => value !== null);
  const mean = meanOf(defined);
  if (mean === null || defined.length < 2) return { mean, low: null, high: null };
  const used = folds.filter((_, fold) => values[fold] !== null);
  const overlap = sum(used.map(({ testRows }) => testRows)) / sum(used.map(({ trainRows }) => trainRows));
  const variance = sum(defined.map((value) => (value - mean) ** 2)) / (defined.length - 1);
  const reach =
    criticalT(RISK / familySize, defined.length - 1) * Math.sqrt(variance * (1 / defined.length + overlap));
  return { mean, low: mean - reach, high: mean + reach };
}
