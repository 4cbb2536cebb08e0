import { filterRows } from '../table/rows.ts';

/** The `rank`-th lowest score, counting from 1. */
export function scoreAtRank(scores: Float64Array, rank: number): number {
  return new Float64Array(scores).sort()[rank - 1];
}

/** The `count` rows with the lowest scores. Ties go to the earlier row. */
export function lowestScoring(rows: Int32Array, scores: Float64Array, count: number): Int32Array {
  if (count >= rows.length) return rows;
  const cutoff = scoreAtRank(scores, count);
  let tiesLeft = count - scores.reduce((below, score) => below + +(score < cutoff), 0);
  return filterRows(
    rows,
    (_, position) => scores[position] < cutoff || (scores[position] === cutoff && tiesLeft-- > 0),
  );
}
