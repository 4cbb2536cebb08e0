import { type Random, randomKey, uniformAt } from '../random/random.ts';
import type { FeatureColumn } from '../table/column.ts';
import { copyValues } from '../table/matrix.ts';
import { pick, rowRange, unionOfRows } from '../table/rows.ts';
import { sharedArray, sharedRows } from '../threads/shared-arrays.ts';
import type { BlendedCells } from './blend.ts';
import type { NewCells } from './new-cells.ts';
import { decimalsOf, roomForDecimals } from './precision.ts';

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
  /** Each row's class by id, and the new rows' own. */
  classCodes: Int32Array;
  classCode: number;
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
  const { matrix, parents } = await gatherParents([sources], 0, ancestry);
  const places = new Int32Array(parents.at(-1)! + 1);
  for (const [place, parent] of parents.entries()) places[parent] = place;
  return { cells: { form: 'listed', width, matrix, rows: pick(places, sources) }, donors: sources };
}

/** Packs the parents' cells, so that a plan holds on to them and not to the whole table. */
async function gatherParents(
  lists: Int32Array[],
  spareCells: number,
  ancestry: Ancestry,
): Promise<{ matrix: Float64Array; parents: Int32Array }> {
  const width = ancestry.features.length;
  const parents = unionOfRows(lists);
  const allRows = await ancestry.matrixWith(parents);
  const matrix = sharedArray(Float64Array, parents.length * width + spareCells);
  for (let place = 0; place < parents.length; place++) {
    copyValues(allRows, parents[place] * width, matrix, place * width, width);
  }
  // A list is a view on a buffer as long as the table, which must not stay alive for every class.
  return { matrix, parents: sharedRows(parents) };
}

async function blend(
  rows: Interpolations,
  ancestry: Ancestry,
): Promise<{ cells: BlendedCells; donors: Int32Array }> {
  const { sources, neighbors, gaps, votes } = rows;
  const { features } = ancestry;
  const width = features.length;
  const { matrix, parents } = await gatherParents([sources, neighbors], votes?.matrix.length ?? 0, ancestry);
  if (votes) matrix.set(votes.matrix, parents.length * width);

  const columns = Int32Array.from(features.keys());
  const numberColumns = columns.filter((column) => features[column].role === 'number');
  const [decimals, room] = [
    sharedArray(Int32Array, parents.length * width),
    sharedArray(Int32Array, parents.length * width),
  ];
  const isSingle = features.map(({ singlePrecision }) => singlePrecision === true);
  for (let start = 0; start < room.length; start += width) {
    for (let index = 0; index < numberColumns.length; index++) {
      const cell = start + numberColumns[index];
      const most = roomForDecimals(matrix[cell]);
      room[cell] = (1 << most) - 1;
      decimals[cell] = (1 << decimalsOf(matrix[cell], most, isSingle[numberColumns[index]])) - 1;
    }
  }

  const donors = drawDonors(rows, ancestry);
  const cells: BlendedCells = {
    form: 'blended',
    width,
    matrix,
    parents,
    decimals,
    room,
    rows: sources,
    neighbors,
    gaps,
    donors,
    votes: votes && pick(rowRange(parents.length, votes.matrix.length / width), votes.rows),
    numberColumns,
    categoryColumns: columns.filter((column) => features[column].role !== 'number'),
    singleColumns: numberColumns.filter((column) => isSingle[column]),
  };
  return { cells, donors };
}

/** One draw per row, favouring the nearer parent. A neighbour of another class is never the donor. */
function drawDonors(
  { sources, neighbors, gaps }: Interpolations,
  { classCodes, classCode, random }: Ancestry,
): Int32Array {
  const donors = sharedArray(Int32Array, sources.length);
  const key = randomKey(random);
  for (let row = 0; row < donors.length; row++) {
    // Arithmetic on 0 or 1 picks the parent without a branch that cannot be predicted.
    const isNeighbor = +(uniformAt(key, row) < gaps[row]) & +(classCodes[neighbors[row]] === classCode);
    donors[row] = sources[row] + Math.imul(neighbors[row] - sources[row], isNeighbor);
  }
  return donors;
}
