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
  /** For each cell of `matrix`, its decimals and the most that its size allows (see `precisionOf`). */
  readonly precision: Uint16Array;
  readonly rows: Int32Array;
  readonly others: Int32Array;
  readonly shares: Float64Array;
  /** Seeds each row's random rounding. */
  readonly noise: Int32Array;
  /** Columns that are always the donor's, and number columns of 32-bit floats. */
  readonly copiedColumns: Int32Array;
  readonly singleColumns: Int32Array;
}

/**
 * Writes new rows `from` to `to` into `out`, row by row, one value for each of the table's `features`.
 * A number that equals neither parent's has at most 15 significant digits, unless it is tiny or huge.
 */
export function fillNewCells(cells: NewCells, from: number, to: number, out: Float64Array): void {
  throw new Error(`${cells.form}${from}${to}${out.length}`);
}
