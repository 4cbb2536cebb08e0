import { type AddedRows, type Plan, cellAt, fillNewCells } from '@ballast/core';
import type { PlanFeature } from './source.ts';

/** Rows `from` to `to` of the plan's batch of added rows at `batch`. */
export interface NewRowBlock {
  batch: number;
  from: number;
  to: number;
}

export function newRowBlocks({ added }: Plan, blockRows: number): NewRowBlock[] {
  return added.flatMap(({ ids }, batch) =>
    Array.from({ length: Math.ceil(ids.length / blockRows) }, (_, block) => ({
      batch,
      from: block * blockRows,
      to: Math.min((block + 1) * blockRows, ids.length),
    })),
  );
}

/** The feature values of new rows, row by row. */
export function fillFeatures(
  rows: AddedRows,
  features: readonly PlanFeature[],
  from: number,
  to: number,
  out: Float64Array,
): void {
  if (!rows.copiesDonors) return fillNewCells(rows.cells, from, to, out);
  for (let row = from, slot = 0; row < to; row++) {
    for (const { cells } of features) out[slot++] = cellAt(cells, rows.donors[row]);
  }
}

export const COMPUTED = -1;

/** The input row whose cell a new row copies for this feature, or `COMPUTED` for a number of its own. */
export function rowToCopy({ cells, exampleRows }: PlanFeature, value: number, donor: number): number {
  const donated = cellAt(cells, donor);
  if (value === donated) return donor;
  if (!Number.isNaN(value)) return exampleRows ? exampleRows[value] : COMPUTED;
  // A vote can leave a category missing though the donor has one. The last example is a missing cell.
  return exampleRows && !Number.isNaN(donated) ? exampleRows[exampleRows.length - 1] : donor;
}
