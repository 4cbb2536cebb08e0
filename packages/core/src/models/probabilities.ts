// Turns scores into probabilities in place. Both come row by row, `width` to a row.

/** A row that sums to 0 stays as it is. */
export function normalizeRows(values: Float64Array, width: number): Float64Array {
  for (let start = 0; start < values.length; start += width) {
    let sum = 0;
    for (let cell = start; cell < start + width; cell++) sum += values[cell];
    if (sum > 0) for (let cell = start; cell < start + width; cell++) values[cell] /= sum;
  }
  return values;
}

export function softmaxRows(values: Float64Array, width: number): Float64Array {
  for (let start = 0; start < values.length; start += width) {
    let highest = values[start];
    for (let cell = start + 1; cell < start + width; cell++)
      if (values[cell] > highest) highest = values[cell];
    for (let cell = start; cell < start + width; cell++) values[cell] = Math.exp(values[cell] - highest);
  }
  return normalizeRows(values, width);
}

/** Two classes need one score, the log-odds of the second. More need one each. */
export function scoreCount(classCount: number): number {
  return classCount === 2 ? 1 : classCount;
}

/** The scores that give every row these class shares. */
export function scoresOfShares(shares: Float64Array): Float64Array {
  return shares.length === 2 ? Float64Array.of(Math.log(shares[1] / shares[0])) : shares.map(Math.log);
}

/** `scores` has one list for each of `scoreCount`. */
export function probabilitiesOfScores(scores: readonly Float64Array[]): Float64Array {
  const width = Math.max(2, scores.length);
  const values = new Float64Array(scores[0].length * width);
  for (const [index, list] of scores.entries()) {
    const target = index + width - scores.length;
    for (let row = 0; row < list.length; row++) values[row * width + target] = list[row];
  }
  return softmaxRows(values, width);
}
