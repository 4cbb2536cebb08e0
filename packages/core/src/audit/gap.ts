// How far apart two samples of one column are.
import type { Random } from '../random/random.ts';

export interface Gap {
  /** The largest difference between the samples in the share of rows in one range, or in one set of categories. */
  distance: number;
  /** At most the chance of such a distance between two samples of the same rows. */
  chance: number;
}

const FEW_CATEGORIES = 12;

function effectiveRows(left: number, right: number): number {
  return (left * right) / (left + right);
}

/** Kuiper's statistic (1960), which sees a change of spread as well as one of place. Both samples are ascending. */
export function orderedGap(left: Float64Array, right: Float64Array): Gap {
  let above = 0;
  let below = 0;
  for (let a = 0, b = 0; a < left.length && b < right.length;) {
    const value = left[a] < right[b] ? left[a] : right[b];
    while (a < left.length && left[a] === value) a++;
    while (b < right.length && right[b] === value) b++;
    const difference = a / left.length - b / right.length;
    if (difference > above) above = difference;
    if (difference < below) below = difference;
  }
  const distance = Math.min(1, above - below);
  const squared = effectiveRows(left.length, right.length) * distance ** 2;
  return { distance, chance: squared < 1 ? 1 : 2 * (4 * squared - 1) * Math.exp(-2 * squared) };
}

function shareDifferences<Key>(left: readonly Key[], right: readonly Key[]): Map<Key, number> {
  const differences = new Map<Key, number>();
  for (const key of left) differences.set(key, (differences.get(key) ?? 0) + 1 / left.length);
  for (const key of right) differences.set(key, (differences.get(key) ?? 0) - 1 / right.length);
  return differences;
}

function halves<Key>(keys: readonly Key[], random: Random): [Key[], Key[]] {
  const parts: [Key[], Key[]] = [[], []];
  for (const key of keys) parts[+(random() < 0.5)].push(key);
  return parts;
}

/**
 * The total variation distance, with Hoeffding's bound. Among many categories, two samples of the same rows differ
 * a great deal, so there one half of the rows picks the categories that differ and the other half measures them.
 */
export function categoryGap<Key>(left: readonly Key[], right: readonly Key[], random: Random): Gap {
  const gapOver = (
    picked: Map<Key, number>,
    lefts: readonly Key[],
    rights: readonly Key[],
    sets: number,
  ): Gap => {
    if (lefts.length === 0 || rights.length === 0) return { distance: 0, chance: 1 };
    const shareIn = (keys: readonly Key[]): number =>
      keys.reduce((sum, key) => sum + +((picked.get(key) ?? 0) > 1e-9), 0) / keys.length;
    const distance = Math.max(0, shareIn(lefts) - shareIn(rights));
    return {
      distance,
      chance: sets * Math.exp(-2 * effectiveRows(lefts.length, rights.length) * distance ** 2),
    };
  };
  const differences = shareDifferences(left, right);
  if (differences.size <= FEW_CATEGORIES) return gapOver(differences, left, right, 2 ** differences.size);
  const [lefts, rights] = [halves(left, random), halves(right, random)];
  return gapOver(shareDifferences(lefts[0], rights[0]), lefts[1], rights[1], 1);
}
