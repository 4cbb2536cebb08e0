import type { Random } from '../random/random.ts';
import type { FeatureColumn } from '../table/column.ts';
import { copyValues } from '../table/matrix.ts';
import { pick, rowRange, unionOfRows } from '../table/rows.ts';
import { sharedArray } from '../threads/shared-arrays.ts';
import type { BlendedCells, NewCells } from './new-cells.ts';
import { precisionOf } from './precision.ts';

/** New rows as a method describes them. Each has a source row of its own class. */
export type NewRows = Copies | Interpolations | Computed;

interface Copies {
  form: 'copies';
  sources: Int32Array;
}

/** A negative gap leads away from the neighbour. */
export interface Interpolations {
  form: 'between';
  sources: Int32Array;
  neighbors: Int32Array;
  gaps: Float64Array;
  /** Categories and booleans that were voted on: row `rows[r]` of `matrix` gives those of new row `r`. */
  votes?: { matrix: Float64Array; rows: Int32Array };
}

/** The method worked out the cells itself: `matrix` is shared, and has one row for each source. */
interface Computed {
  form: 'computed';
  sources: Int32Array;
  matrix: Float64Array;
}

export interface Ancestry {
  features: readonly FeatureColumn[];
  /** A matrix, by row id, that holds at least the given ascending rows. */
  matrixWith(rows: Int32Array): Promise<Float64Array>;
  isClassmate(row: number): boolean;
  random: Random;
}

/** The cells of new rows, and for each row the parent that gives it whatever is not computed. */
export async function deriveCells(
  rows: NewRows,
  ancestry: Ancestry,
): Promise<{ cells: NewCells; donors: Int32Array }> {
  const width = ancestry.features.length;
  const { sources } = rows;
  if (rows.form === 'between') return blend(rows, ancestry);
  if (rows.form === 'computed') {
    return {
      cells: { form: 'listed', width, matrix: rows.matrix, rows: rowRange(0, sources.length) },
      donors: sources,
    };
  }
  const { matrix, placeOf } = await gatherParents([sources], 0, ancestry);
  return { cells: { form: 'listed', width, matrix, rows: pick(placeOf, sources) }, donors: sources };
}

/** Packs the parents' cells, so that a plan holds on to them and not to the whole table. */
async function gatherParents(
  lists: Int32Array[],
  spareCells: number,
  ancestry: Ancestry,
): Promise<{ matrix: Float64Array; placeOf: Int32Array; parentCount: number }> {
  const width = ancestry.features.length;
  const parents = unionOfRows(lists);
  const allRows = await ancestry.matrixWith(parents);
  const matrix = sharedArray(Float64Array, parents.length * width + spareCells);
  const placeOf = new Int32Array(parents.at(-1)! + 1);
  for (let place = 0; place < parents.length; place++) {
    copyValues(allRows, parents[place] * width, matrix, place * width, width);
    placeOf[parents[place]] = place;
  }
  return { matrix, placeOf, parentCount: parents.length };
}

async function blend(
  rows: Interpolations,
  ancestry: Ancestry,
): Promise<{ cells: BlendedCells; donors: Int32Array }> {
  const { sources, neighbors, gaps, votes } = rows;
  const { features } = ancestry;
  const width = features.length;
  const { matrix, placeOf, parentCount } = await gatherParents(
    [sources, neighbors],
    votes?.matrix.length ?? 0,
    ancestry,
  );
  if (votes) matrix.set(votes.matrix, parentCount * width);

  const columns = Int32Array.from(features.keys());
  const numberColumns = columns.filter((column) => features[column].role === 'number');
  const precision = sharedArray(Uint16Array, parentCount * width);
  for (let start = 0; start < precision.length; start += width) {
    for (const column of numberColumns) {
      precision[start + column] = precisionOf(
        matrix[start + column],
        features[column].singlePrecision === true,
      );
    }
  }

  const { donors, ...perRow } = drawDonors(sources, neighbors, gaps, placeOf, ancestry);
  const cells: BlendedCells = {
    form: 'blended',
    width,
    matrix,
    precision,
    ...perRow,
    categoryRows: votes ? pick(rowRange(parentCount, votes.matrix.length / width), votes.rows) : perRow.rows,
    numberColumns,
    categoryColumns: columns.filter((column) => features[column].role !== 'number'),
    singleColumns: numberColumns.filter((column) => features[column].singlePrecision),
  };
  return { cells, donors };
}

/** One draw per row, favouring the nearer parent. A neighbour of another class is never the donor. */
function drawDonors(
  sources: Int32Array,
  neighbors: Int32Array,
  gaps: Float64Array,
  placeOf: Int32Array,
  ancestry: Ancestry,
): Pick<BlendedCells, 'rows' | 'others' | 'shares' | 'noise'> & { donors: Int32Array } {
  const { random } = ancestry;
  const count = sources.length;
  const [donors, rows, others, noise] = Array.from({ length: 4 }, () => sharedArray(Int32Array, count));
  const shares = sharedArray(Float64Array, count);
  for (let row = 0; row < count; row++) {
    // Arithmetic on 0 or 1 picks the parent without a branch that cannot be predicted.
    const flipped = +(random() < gaps[row]) & +ancestry.isClassmate(neighbors[row]);
    const swap = (neighbors[row] - sources[row]) * flipped;
    donors[row] = sources[row] + swap;
    rows[row] = placeOf[sources[row] + swap];
    others[row] = placeOf[neighbors[row] - swap];
    shares[row] = flipped + gaps[row] * (1 - 2 * flipped);
    noise[row] = random() * 2 ** 32;
  }
  return { donors, rows, others, shares, noise };
}
