import { type Points, addPoint, coefficientCount, linearValue } from './points.ts';

/** Returns a row's loss, and replaces each score with the loss's slope by it. One score stands for two classes. */
type RowLoss = (scores: Float64Array, target: number) => number;

const logisticLoss: RowLoss = (scores, target) => {
  const odds = scores[0];
  const decay = Math.exp(-Math.abs(odds));
  scores[0] = (odds > 0 ? 1 : decay) / (1 + decay) - target;
  return Math.log(1 + decay) + (odds > 0 ? odds : 0) - target * odds;
};

const softmaxLoss: RowLoss = (scores, target) => {
  let highest = scores[0];
  for (let index = 1; index < scores.length; index++) if (scores[index] > highest) highest = scores[index];
  const own = scores[target] - highest;
  let sum = 0;
  for (let index = 0; index < scores.length; index++)
    sum += scores[index] = Math.exp(scores[index] - highest);
  for (let index = 0; index < scores.length; index++) scores[index] /= sum;
  scores[target] -= 1;
  return Math.log(sum) - own;
};

const squaredHingeLoss: RowLoss = (scores, target) => {
  const own = scores.length === 1 ? target - 1 : target;
  let loss = 0;
  for (let index = 0; index < scores.length; index++) {
    const sign = index === own ? 1 : -1;
    const shortfall = Math.max(0, 1 - sign * scores[index]);
    scores[index] = -2 * sign * shortfall;
    loss += shortfall * shortfall;
  }
  return loss;
};

export type LossName = 'cross-entropy' | 'squared-hinge';

interface Summing {
  points: Points;
  targets: Int32Array;
  weights: Float64Array | undefined;
  loss: LossName;
  coefficients: Float64Array;
  /** The parts are fixed, so the sums do not depend on the threads. Each has a gradient, and then a loss. */
  parts: Float64Array[];
}

export function sumLossTask({
  points,
  targets,
  weights,
  loss,
  coefficients,
  parts,
}: Summing): (from: number, to: number) => void {
  const size = coefficientCount(points);
  const scores = new Float64Array(coefficients.length / size);
  const crossEntropy = scores.length === 1 ? logisticLoss : softmaxLoss;
  const rowLoss = loss === 'cross-entropy' ? crossEntropy : squaredHingeLoss;
  const rowsPerPart = Math.ceil(points.count / parts.length);
  return (from, to) => {
    for (let part = from; part < to; part++) {
      const rowsEnd = Math.min(points.count, (part + 1) * rowsPerPart);
      sumRows(
        { points, targets, weights, coefficients },
        rowLoss,
        scores,
        part * rowsPerPart,
        rowsEnd,
        parts[part],
      );
    }
  };
}

function sumRows(
  { points, targets, weights, coefficients }: Omit<Summing, 'loss' | 'parts'>,
  rowLoss: RowLoss,
  scores: Float64Array,
  from: number,
  to: number,
  sums: Float64Array,
): void {
  const size = coefficientCount(points);
  let total = 0;
  sums.fill(0);
  for (let row = from; row < to; row++) {
    const weight = weights ? weights[row] : 1;
    if (weight === 0) continue;
    for (let index = 0; index < scores.length; index++)
      scores[index] = linearValue(points, row, coefficients, index * size);
    total += weight * rowLoss(scores, targets[row]);
    for (let index = 0; index < scores.length; index++) {
      if (scores[index] !== 0) addPoint(points, row, weight * scores[index], sums, index * size);
    }
  }
  sums[coefficients.length] = total;
}
