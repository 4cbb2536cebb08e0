/** How many rows of each class have each value: one entry a pair, ordered by value and then by class. */
export interface Runs {
  readonly values: Float64Array;
  readonly classes: Int32Array;
  readonly counts: Int32Array;
}

function runsOfClass(sorted: Float64Array, code: number): Runs {
  const values = new Float64Array(sorted.length);
  const counts = new Int32Array(sorted.length);
  let length = 0;
  for (let index = 0; index < sorted.length; index++) {
    if (index === 0 || sorted[index] !== sorted[index - 1]) values[length++] = sorted[index];
    counts[length - 1]++;
  }
  return {
    values: values.subarray(0, length),
    classes: new Int32Array(length).fill(code),
    counts: counts.subarray(0, length),
  };
}

function merge(left: Runs, right: Runs): Runs {
  const [leftLength, rightLength] = [left.values.length, right.values.length];
  const values = new Float64Array(leftLength + rightLength);
  const classes = new Int32Array(values.length);
  const counts = new Int32Array(values.length);
  for (let out = 0, a = 0, b = 0; out < values.length; out++) {
    const takesLeft = b === rightLength || (a < leftLength && left.values[a] <= right.values[b]);
    const source = takesLeft ? left : right;
    const from = takesLeft ? a++ : b++;
    values[out] = source.values[from];
    classes[out] = source.classes[from];
    counts[out] = source.counts[from];
  }
  return { values, classes, counts };
}

/** From the ascending values of one class or more. A class's code is its place in the list. */
export function runsOf(sortedByClass: readonly Float64Array[], from = 0, to = sortedByClass.length): Runs {
  if (to - from === 1) return runsOfClass(sortedByClass[from], from);
  const middle = (from + to) >> 1;
  return merge(runsOf(sortedByClass, from, middle), runsOf(sortedByClass, middle, to));
}

/** The entry after the last one that has the value of entry `start`. */
export function endOfValue(values: Float64Array, start: number): number {
  let end = start + 1;
  while (end < values.length && values[end] === values[start]) end++;
  return end;
}
