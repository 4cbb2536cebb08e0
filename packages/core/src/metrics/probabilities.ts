import { type Metrics, type ProbabilityMetric, ratio } from './metrics.ts';
import type { Truth } from './truth.ts';

/**
 * `scores` holds the positive class's probability, or one probability per class. The Brier score (Brier 1950) is
 * summed over those. A certain and wrong answer costs the log of the machine epsilon, not infinity.
 */
export function probabilityMetrics(
  { actual, weights }: Truth,
  scores: readonly Float64Array[],
): Metrics<ProbabilityMetric> {
  const isBinary = scores.length === 1;
  let [total, loss, squares, predicted] = [0, 0, 0, 0];
  for (let row = 0; row < actual.length; row++) {
    const weight = weights[row];
    const first = scores[0][row];
    const given = isBinary ? (actual[row] === 1 ? first : 1 - first) : scores[actual[row]][row];
    loss -= weight * Math.log(Math.min(Math.max(given, Number.EPSILON), 1 - Number.EPSILON));
    for (let code = 0; code < scores.length; code++) {
      const error = scores[code][row] - (actual[row] === (isBinary ? 1 : code) ? 1 : 0);
      squares += weight * error * error;
    }
    predicted += weight * first;
    total += weight;
  }
  return {
    logLoss: ratio(loss, total),
    brier: ratio(squares, total),
    meanProbability: isBinary ? ratio(predicted, total) : null,
  };
}
