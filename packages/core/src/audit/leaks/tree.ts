// A class-weighted decision tree on one column, grown best split first by Gini impurity (Breiman et al., 1984).
import { type Runs, endOfValue } from '../runs.ts';

/** Runs with each class's rows weighing 1 in all, and with neighbours of one class joined: no best cut lies between those. */
interface Line {
  length: number;
  classes: Int32Array;
  weights: Float64Array;
  cuttableBefore: Uint8Array;
}

interface Leaf {
  from: number;
  to: number;
  /** The weight of its heaviest class. */
  right: number;
  cut: number;
  gain: number;
}

function lineOf({ values, classes, counts }: Runs, sizes: readonly number[]): Line {
  const line = {
    length: 0,
    classes: new Int32Array(values.length),
    weights: new Float64Array(values.length),
    cuttableBefore: new Uint8Array(values.length),
  };
  let pureClass = -1;
  for (let start = 0, end; start < values.length; start = end) {
    end = endOfValue(values, start);
    const isPure = end - start === 1;
    if (isPure && classes[start] === pureClass) line.length--;
    line.cuttableBefore[line.length] = 1;
    for (let entry = start; entry < end; entry++) {
      line.classes[line.length] = classes[entry];
      line.weights[line.length++] += counts[entry] / sizes[classes[entry]];
    }
    pureClass = isPure ? classes[start] : -1;
  }
  return line;
}

/** `lefts` and `rights` are scratch space by class, all 0 before and after. */
function leafOf(line: Line, from: number, to: number, lefts: Float64Array, rights: Float64Array): Leaf {
  const { classes, weights, cuttableBefore } = line;
  let total = 0;
  let rightSquares = 0;
  let right = 0;
  for (let entry = from; entry < to; entry++) {
    const weight = weights[entry];
    rightSquares += weight * (2 * rights[classes[entry]] + weight);
    rights[classes[entry]] += weight;
    total += weight;
    if (rights[classes[entry]] > right) right = rights[classes[entry]];
  }
  const uncut = rightSquares / total;
  let leftTotal = 0;
  let leftSquares = 0;
  let cut = -1;
  let gain = 1e-12;
  for (let entry = from; entry < to; entry++) {
    if (entry > from && cuttableBefore[entry] === 1) {
      const gained = leftSquares / leftTotal + rightSquares / (total - leftTotal) - uncut;
      if (gained > gain) {
        gain = gained;
        cut = entry;
      }
    }
    const code = classes[entry];
    const weight = weights[entry];
    leftSquares += weight * (2 * lefts[code] + weight);
    rightSquares -= weight * (2 * rights[code] - weight);
    lefts[code] += weight;
    rights[code] -= weight;
    leftTotal += weight;
  }
  for (let entry = from; entry < to; entry++) lefts[classes[entry]] = rights[classes[entry]] = 0;
  return { from, to, right, cut, gain };
}

/** Grows until the balanced accuracy reaches `goal`, or there are two leaves a class and one for missing cells. */
export function growTree(
  runs: Runs,
  sizes: readonly number[],
  goal: number,
): { accuracy: number; leaves: number } {
  const mostLeaves = 2 * sizes.length + +(runs.values.at(-1) === Infinity);
  const line = lineOf(runs, sizes);
  const [lefts, rights] = [new Float64Array(sizes.length), new Float64Array(sizes.length)];
  const leaves = [leafOf(line, 0, line.length, lefts, rights)];
  let right = leaves[0].right;
  while (leaves.length < mostLeaves && right / sizes.length < goal) {
    let best = 0;
    for (let place = 1; place < leaves.length; place++)
      if (leaves[place].gain > leaves[best].gain) best = place;
    const parent = leaves[best];
    if (parent.cut < 0) break;
    leaves[best] = leafOf(line, parent.from, parent.cut, lefts, rights);
    leaves.push(leafOf(line, parent.cut, parent.to, lefts, rights));
    right += leaves[best].right + leaves.at(-1)!.right - parent.right;
  }
  return { accuracy: right / sizes.length, leaves: leaves.length };
}
