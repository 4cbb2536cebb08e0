// Sequential minimal optimisation, with pairs picked by second-order gain (Fan, Chen and Lin 2005).

/**
 * A state of the SVM's dual problem. A row's factor is its multiplier times its sign, so it lies between 0 and its
 * `limits` entry, which is C times its weight and sign. Its residual is its sign less the expansion's value there.
 */
export interface Dual {
  readonly limits: Float64Array;
  readonly factors: Float64Array;
  readonly residuals: Float64Array;
}

export const canRise = ({ limits, factors }: Dual, row: number): boolean =>
  factors[row] < Math.max(limits[row], 0);
export const canFall = ({ limits, factors }: Dual, row: number): boolean =>
  factors[row] > Math.min(limits[row], 0);

const LEAST_CURVATURE = 1e-6;
const STEPS_PER_ROW = 20;

/** Improves a small problem until no row that can rise has a residual `tolerance` above one that can fall. */
export function optimizePairs(
  dual: Dual,
  gram: { values: Float32Array; stride: number },
  tolerance: number,
): void {
  const { limits, factors, residuals } = dual;
  const { values, stride } = gram;
  const count = limits.length;
  // Adding 0 or infinity takes the place of a branch that could not be predicted.
  const riseBars = limits.map((_, row) => (canRise(dual, row) ? 0 : Infinity));
  const fallBars = limits.map((_, row) => (canFall(dual, row) ? 0 : Infinity));
  let [riser, faller, step] = [0, 0, 0];
  for (let stepsLeft = STEPS_PER_ROW * count; ; stepsLeft--) {
    let highest = -Infinity;
    let lowest = Infinity;
    const [risen, fallen] = [riser * stride, faller * stride];
    for (let row = 0; row < count; row++) {
      const residual = residuals[row] - step * (values[risen + row] - values[fallen + row]);
      residuals[row] = residual;
      if (residual + fallBars[row] < lowest) lowest = residual;
      if (residual - riseBars[row] > highest) {
        highest = residual;
        riser = row;
      }
    }
    if (highest - lowest < tolerance || stepsLeft === 0) return;

    const start = riser * stride;
    let bestGain = 0;
    for (let row = 0; row < count; row++) {
      const slope = highest - residuals[row] - fallBars[row];
      const curvature = 1 + LEAST_CURVATURE - values[start + row];
      if (slope * Math.abs(slope) > bestGain * curvature) {
        bestGain = (slope * slope) / curvature;
        faller = row;
      }
    }
    const [ceiling, floor] = [Math.max(limits[riser], 0), Math.min(limits[faller], 0)];
    const [roomAbove, roomBelow] = [ceiling - factors[riser], factors[faller] - floor];
    const unbounded = (highest - residuals[faller]) / (2 * (1 + LEAST_CURVATURE - values[start + faller]));
    step = Math.min(unbounded, roomAbove, roomBelow);
    factors[riser] = step === roomAbove ? ceiling : factors[riser] + step;
    factors[faller] = step === roomBelow ? floor : factors[faller] - step;
    for (const row of [riser, faller]) {
      riseBars[row] = canRise(dual, row) ? 0 : Infinity;
      fallBars[row] = canFall(dual, row) ? 0 : Infinity;
    }
  }
}
