import type { NewCells } from './new-cells.ts';

/**
 * What a recipe does to a table, without the data. The output is the `kept` rows, then each batch of `added`.
 * Rows are named by id: an input row by its position, a new row by counting on from the last input row.
 */
export interface Plan {
  readonly inputRowCount: number;
  /** Input rows that stay, ascending. */
  readonly kept: Int32Array;
  readonly added: readonly AddedRows[];
  readonly removed: readonly RemovedRows[];
}

/** New rows of one class from one step. The arrays run in parallel, and threads can share them. */
export interface AddedRows {
  /** Steps count from 1. */
  readonly step: number;
  readonly kind: 'duplicate' | 'synthetic';
  readonly classCode: number;
  readonly ids: Int32Array;
  readonly sources: Int32Array;
  /** Absent where a row has one parent. Each row lies its gap of the way from its source to its neighbour. */
  readonly segments?: { readonly neighbors: Int32Array; readonly gaps: Float64Array };
  /** The input row that gives the label cell and every passive cell. */
  readonly donors: Int32Array;
  /** Each row equals its donor in every cell, so a writer can copy it and skip `cells`. */
  readonly copiesDonors: boolean;
  readonly cells: NewCells;
}

export interface RemovedRows {
  /** Step 0 is the holdout. */
  readonly step: number;
  readonly ids: Int32Array;
}

export function outputRowCount({ kept, added }: Plan): number {
  return added.reduce((total, { ids }) => total + ids.length, kept.length);
}

/** The plan that writes the given input rows and nothing else. */
export function planOfRows(inputRowCount: number, kept: Int32Array): Plan {
  return { inputRowCount, kept, added: [], removed: [] };
}
