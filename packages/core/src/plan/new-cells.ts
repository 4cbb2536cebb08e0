import { copyValues } from '../table/matrix.ts';
import { pick } from '../table/rows.ts';
import type { Execution } from '../threads/blocks.ts';
import { compute } from '../threads/compute.ts';
import { type BlendedCells, fillBlended } from './blend.ts';

/** The feature cells of a batch of new rows, in a compact form that threads can share. */
export type NewCells = ListedCells | BlendedCells;

/** Row `r` is row `rows[r]` of `matrix`. */
interface ListedCells {
  readonly form: 'listed';
  readonly width: number;
  readonly matrix: Float64Array;
  readonly rows: Int32Array;
}

/**
 * Writes new rows `from` to `to` into `out`, row by row, one value for each of the table's `features`.
 * A number that equals neither parent's has at most 15 significant digits, unless it is tiny or huge.
 */
export function fillNewCells(cells: NewCells, from: number, to: number, out: Float64Array): void {
  if (cells.form === 'blended') return fillBlended(cells, from, to, out);
  const { width, matrix, rows } = cells;
  for (let row = from; row < to; row++)
    copyValues(matrix, rows[row] * width, out, (row - from) * width, width);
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
    neighbors: pick(cells.neighbors, positions),
    gaps: pick(cells.gaps, positions),
    donors: pick(cells.donors, positions),
    votes: cells.votes && pick(cells.votes, positions),
  };
}
