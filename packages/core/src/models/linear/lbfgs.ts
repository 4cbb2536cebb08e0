// Limited-memory BFGS with a backtracking line search (Nocedal and Wright 2006, chapter 7).

/** Returns the value at `point`, and writes the gradient there. */
export type Objective = (point: Float64Array, gradient: Float64Array) => Promise<number>;

interface Correction {
  step: Float64Array;
  change: Float64Array;
  curvature: number;
}

const CORRECTIONS_KEPT = 20;
const SUFFICIENT_DECREASE = 1e-4;
const MOST_BACKTRACKS = 40;

function dot(left: Float64Array, right: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < left.length; index++) sum += left[index] * right[index];
  return sum;
}

function addScaled(target: Float64Array, factor: number, source: Float64Array): void {
  for (let index = 0; index < target.length; index++) target[index] += factor * source[index];
}

function descentDirection(gradient: Float64Array, history: readonly Correction[]): Float64Array {
  const direction = gradient.map((slope) => -slope);
  const shares = history.toReversed().map(({ step, change, curvature }) => {
    const share = dot(step, direction) / curvature;
    addScaled(direction, -share, change);
    return share;
  });
  const last = history.at(-1);
  const scale = last
    ? last.curvature / dot(last.change, last.change)
    : 1 / Math.sqrt(dot(gradient, gradient));
  for (let index = 0; index < direction.length; index++) direction[index] *= scale;
  for (const { step, change, curvature } of history) {
    addScaled(direction, shares.pop()! - dot(change, direction) / curvature, step);
  }
  return direction;
}

/** Moves `point` to the minimum of a convex objective. Returns false if the iterations ran out first. */
export async function minimize(
  objective: Objective,
  point: Float64Array,
  { iterations, tolerance }: { iterations: number; tolerance: number },
): Promise<boolean> {
  let gradient = new Float64Array(point.length);
  let value = await objective(point, gradient);
  const history: Correction[] = [];
  for (let iteration = 0; gradient.some((slope) => Math.abs(slope) > tolerance); iteration++) {
    if (iteration === iterations) return false;
    const direction = descentDirection(gradient, history);
    const slope = dot(direction, gradient);
    const [start, startValue, startGradient] = [point.slice(), value, gradient];
    gradient = new Float64Array(point.length);
    for (let length = 1, backtracks = 0; ; backtracks++) {
      point.set(start);
      // Rounding hides any further decrease.
      if (backtracks === MOST_BACKTRACKS) return true;
      addScaled(point, length, direction);
      value = await objective(point, gradient);
      if (value < startValue + SUFFICIENT_DECREASE * length * slope) break;
      const parabolaLow = (-slope * length * length) / (2 * (value - startValue - slope * length));
      length = Math.min(Math.max(parabolaLow || 0, 0.1 * length), 0.5 * length);
    }
    const step = point.map((coordinate, index) => coordinate - start[index]);
    const change = gradient.map((entry, index) => entry - startGradient[index]);
    const curvature = dot(step, change);
    if (curvature > 0 && history.push({ step, change, curvature }) > CORRECTIONS_KEPT) history.shift();
  }
  return true;
}
