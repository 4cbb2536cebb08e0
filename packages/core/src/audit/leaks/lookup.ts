// Predicts a row's class from the other rows that have its value.
import { type Runs, endOfValue } from '../runs.ts';

const FEWEST_SIGHTINGS = 5;
const FILTER_BITS = 16;

/** The balanced accuracy of the best possible rule on these rows, which no tree or lookup can pass. */
export function accuracyCeiling({ values, classes, counts }: Runs, sizes: readonly number[]): number {
  let right = 0;
  for (let start = 0, end; start < values.length; start = end) {
    end = endOfValue(values, start);
    let heaviest = 0;
    for (let entry = start; entry < end; entry++)
      heaviest = Math.max(heaviest, counts[entry] / sizes[classes[entry]]);
    right += heaviest;
  }
  return right / sizes.length;
}

/**
 * The balanced accuracy on the rows `scored`, whose values are all among those of `known`. Values seen too seldom
 * are pooled as one. A row has no vote for itself: a rare row weighs so much that it would win any value that it
 * shares with a few common rows, and every customer number would then look like a leak.
 */
export function lookupAccuracy(
  known: Runs,
  knownSizes: readonly number[],
  scored: Runs,
  scoredSizes: readonly number[],
): number {
  const { values, classes, counts } = known;
  const pooled = new Float64Array(knownSizes.length);
  let right = 0;
  for (let start = 0, end, next = 0; start < values.length; start = end) {
    end = endOfValue(values, start);
    let sightings = 0;
    let winner = -1;
    let winnerVotes = 0;
    let heaviest = 0;
    let runnerUp = 0;
    for (let entry = start; entry < end; entry++) {
      const weight = counts[entry] / knownSizes[classes[entry]];
      sightings += counts[entry];
      runnerUp = Math.max(runnerUp, Math.min(weight, heaviest));
      if (weight <= heaviest) continue;
      heaviest = weight;
      winner = classes[entry];
      winnerVotes = (counts[entry] - 1) / knownSizes[winner];
    }
    for (; next < scored.values.length && scored.values[next] === values[start]; next++) {
      const code = scored.classes[next];
      const weight = scored.counts[next] / scoredSizes[code];
      if (sightings < FEWEST_SIGHTINGS) pooled[code] += weight;
      else if (code === winner && winnerVotes > runnerUp) right += weight;
    }
  }
  return (right + pooled.reduce((most, weight) => Math.max(most, weight))) / knownSizes.length;
}

function wordsOf(values: Float64Array): Int32Array {
  return new Int32Array(values.buffer, values.byteOffset, 2 * values.length);
}

function slotOf(words: Int32Array, index: number): number {
  const mixed = Math.imul(words[2 * index], 0x9e_37_79_b1) ^ words[2 * index + 1];
  return Math.imul(mixed ^ (mixed >>> 15), 0x85_eb_ca_6b) >>> (32 - FILTER_BITS);
}

/** Of each list, ascending, every cell that has one of the wanted values, and a few others. */
export function cellsAmong(lists: readonly Float64Array[], wanted: readonly Float64Array[]): Float64Array[] {
  const filter = new Uint8Array(2 ** FILTER_BITS);
  for (const values of wanted) {
    const words = wordsOf(values);
    for (let index = 0; index < values.length; index++) filter[slotOf(words, index)] = 1;
  }
  return lists.map((values) => {
    const words = wordsOf(values);
    const kept: number[] = [];
    for (let index = 0; index < values.length; index++)
      if (filter[slotOf(words, index)] === 1) kept.push(values[index]);
    return new Float64Array(kept).sort();
  });
}
