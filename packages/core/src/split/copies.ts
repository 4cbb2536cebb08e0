import type { FeatureColumn } from '../table/column.ts';
import { firstEqualPositions, groupSizes } from '../table/equal-rows.ts';
import { pick, positionsWhere } from '../table/rows.ts';

export interface Copies {
  /** For each row, the position of the row that it must stay with: its own, unless it is a copy. */
  units: Int32Array;
  /** Rows that repeat an earlier row's features, and were kept with it or split as usual. */
  keptTogether: number;
  splitApart: number;
}

/** A block this large is a common reading, such as a blank image, and not one record entered many times. */
const LARGE_BLOCK_SHARE = 0.15;
const LARGE_BLOCK_ROWS = 50;
/** A repeat counts as chance when independent columns would give at least this many such rows per repeat seen. */
const CHANCE_REPEATS = 0.02;

/**
 * Finds the rows that are copies of one record, which would leak if they fell on both sides of a split.
 * Equal rows that a coarse table gives by chance are separate records: grouping them would hide real signal.
 */
export function findCopies(features: readonly FeatureColumn[], rows: Int32Array): Copies {
  const units = firstEqualPositions(
    features.map(({ cells }) => cells),
    rows,
  );
  const sizes = groupSizes(units);
  const distinct = positionsWhere(rows, (position) => sizes[position] > 0);
  const isCopy = new Uint8Array(rows.length);
  if (distinct.length < rows.length && features.length > 1) {
    const expected = expectedByChance(features, pick(rows, distinct), rows.length);
    for (const [index, position] of distinct.entries()) {
      const size = sizes[position];
      const isLarge = size >= LARGE_BLOCK_ROWS && size >= LARGE_BLOCK_SHARE * rows.length;
      isCopy[position] = +(!isLarge && expected[index] < CHANCE_REPEATS * Math.min(size - 1, 5));
    }
  }
  let keptTogether = 0;
  for (let position = 0; position < rows.length; position++) {
    if (units[position] === position) continue;
    if (isCopy[units[position]]) keptTogether++;
    else units[position] = position;
  }
  return { units, keptTogether, splitApart: rows.length - distinct.length - keptTogether };
}

/** How often each distinct row would turn up if its cells were drawn one by one from the other distinct rows. */
function expectedByChance(
  features: readonly FeatureColumn[],
  distinctRows: Int32Array,
  rowCount: number,
): Float64Array {
  const expected = new Float64Array(distinctRows.length).fill(rowCount);
  for (const { cells } of features) {
    const firsts = firstEqualPositions([cells], distinctRows);
    const sizes = groupSizes(firsts);
    for (let index = 0; index < expected.length; index++) {
      expected[index] *= (sizes[firsts[index]] - 1) / Math.max(1, expected.length - 1);
    }
    if (expected.every((count) => count < CHANCE_REPEATS)) break;
  }
  return expected;
}
