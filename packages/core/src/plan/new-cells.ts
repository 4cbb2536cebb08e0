import { copyValues } from '../table/matrix.ts';
import { pick } from '../table/rows.ts';
import type { Execution } from '../threads/blocks.ts';
import { compute } from '../threads/compute.ts';
import { roundAtRandom, sharedDecimals } from './precision.ts';

/** The feature cells of a batch of new rows, in a compact form that threads can share. */
export type NewCells = ListedCells | BlendedCells;

/** Row `r` is row `rows[r]` of `matrix`. */
export interface ListedCells {
  readonly form: 'listed';
  readonly width: number;
  readonly matrix: Float64Array;
  readonly rows: Int32Array;
}

/** Row `r` lies `shares[r]` of the way from row `rows[r]` of `matrix`, its donor, to row `others[r]`. */
export interface BlendedCells {
  readonly form: 'blended';
  readonly width: number;
  readonly matrix: Float64Array;
  /** The `precisionOf` each cell of `matrix`. */
  readonly precision: Uint16Array;
  readonly rows: Int32Array;
  readonly others: Int32Array;
  readonly shares: Float64Array;
  /** The row of `matrix` that gives the categories and booleans: the donor, unless they were voted on. */
  readonly categoryRows: Int32Array;
  /** Seeds each row's random rounding. */
  readonly noise: Int32Array;
  readonly numberColumns: Int32Array;
  readonly categoryColumns: Int32Array;
  /** The number columns that hold 32-bit floats. */
  readonly singleColumns: Int32Array;
}

/**
 * Writes new rows `from` to `to` into `out`, row by row, one value for each of the table's `features`.
 * A number that equals neither parent's has at most 15 significant digits, unless it is tiny or huge.
 */
export function fillNewCells(cells: NewCells, from: number, to: number, out: Float64Array): void {
  const { width, matrix, rows } = cells;
  for (let row = from; row < to; row++) {
    if (cells.form === 'blended') blendRow(cells, row, out, (row - from) * width);
    else copyValues(matrix, rows[row] * width, out, (row - from) * width, width);
  }
}

function blendRow(cells: BlendedCells, row: number, out: Float64Array, at: number): void {
  const { width, matrix, precision, numberColumns, categoryColumns, singleColumns } = cells;
  const donor = cells.rows[row] * width;
  const other = cells.others[row] * width;
  const share = cells.shares[row];
  let noise = cells.noise[row];
  for (let index = 0; index < numberColumns.length; index++) {
    const column = numberColumns[index];
    const start = matrix[donor + column];
    const end = matrix[other + column];
    noise = (Math.imul(noise, 1_664_525) + 1_013_904_223) | 0;
    const decimals = sharedDecimals(precision[donor + column], precision[other + column]);
    const value = roundAtRandom(start + share * (end - start), decimals, (noise >>> 1) * 2 ** -31);
    // Rounding must not carry a value past its parents. The test also fails where either of them is missing.
    const fits = (value - start) * (value - end) <= 0 || (share < 0 && Math.abs(end - start) > 0);
    out[at + column] = fits ? value : start;
  }
  for (let index = 0; index < singleColumns.length; index++) {
    out[at + singleColumns[index]] = Math.fround(out[at + singleColumns[index]]);
  }
  const categories = cells.categoryRows[row] * width;
  for (let index = 0; index < categoryColumns.length; index++) {
    out[at + categoryColumns[index]] = matrix[categories + categoryColumns[index]];
  }
}

interface FillJob {
  batches: readonly NewCells[];
  out: Float64Array;
}

export function fillTask({ batches, out }: FillJob): (from: number, to: number) => void {
  return (from, to) => {
    let first = 0;
    for (const cells of batches) {
      const start = Math.max(from, first);
      const end = Math.min(to, first + cells.rows.length);
      if (start < end) fillNewCells(cells, start - first, end - first, out.subarray(start * cells.width));
      first += cells.rows.length;
    }
  };
}

/** Writes the batches one after another into the shared matrix `out`, while the calling thread starts with `meanwhile`. */
export async function fillBatches(job: FillJob, execution: Execution, meanwhile?: () => void): Promise<void> {
  const itemCount = job.batches.reduce((total, { rows }) => total + rows.length, 0);
  const nanosecondsPerItem = 5 * (job.batches[0]?.width ?? 0) + 10;
  await compute(
    { task: fillTask, input: job, itemCount, nanosecondsPerItem, meanwhile, blockSizes: [1, 4096] },
    execution,
  );
}

export function pickNewCells(cells: NewCells, positions: Int32Array): NewCells {
  const rows = pick(cells.rows, positions);
  if (cells.form === 'listed') return { ...cells, rows };
  return {
    ...cells,
    rows,
    others: pick(cells.others, positions),
    shares: pick(cells.shares, positions),
    categoryRows: pick(cells.categoryRows, positions),
    noise: pick(cells.noise, positions),
  };
}
