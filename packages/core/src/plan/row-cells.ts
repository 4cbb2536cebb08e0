import { backingMatrix, copyRows } from '../table/matrix.ts';
import { filterRows } from '../table/rows.ts';
import type { Table } from '../table/table.ts';
import type { Execution } from '../threads/blocks.ts';
import { preferHugePages } from '../threads/huge-pages.ts';
import { noteSharedMemory } from '../threads/shared-memory.ts';
import { type NewCells, fillBatches } from './new-cells.ts';

/**
 * The feature cells of input rows and new rows, as one shared matrix indexed by row id.
 * Rows are filled in only when a method asks for them, and untouched pages take no memory.
 */
export class RowCells {
  readonly #table: Table;
  readonly #batches: NewCells[] = [];
  #rowCount: number;
  #matrix: Float64Array | undefined;
  /** Which input rows the matrix has; absent when it is the table's own. */
  #filled: Uint8Array | undefined;

  constructor(table: Table) {
    this.#table = table;
    this.#rowCount = table.rowCount;
    const own = backingMatrix(table.features);
    if (own?.buffer instanceof SharedArrayBuffer) this.#matrix = own;
  }

  append(cells: NewCells): void {
    this.#batches.push(cells);
    this.#rowCount += cells.rows.length;
  }

  /** A matrix in which at least the ascending `rows` are filled in. */
  async matrixWith(rows: Int32Array, execution: Execution): Promise<Float64Array> {
    const { features, rowCount: inputRowCount } = this.#table;
    const width = features.length;
    const lastRow = rows.at(-1) ?? 0;
    let newRows: NewCells[] = [];
    if (!this.#matrix || lastRow * width >= this.#matrix.length) {
      newRows = lastRow < inputRowCount ? [] : this.#batches;
      const rowCount = newRows.length === 0 ? inputRowCount : this.#rowCount;
      this.#matrix = new Float64Array(new SharedArrayBuffer(rowCount * width * 8));
      this.#filled = new Uint8Array(inputRowCount);
      noteSharedMemory((rowCount - inputRowCount) * width * 8);
    }
    const matrix = this.#matrix;
    const filled = this.#filled;
    if (filled && 2 * rows.length * width > matrix.length) preferHugePages(matrix.buffer);
    const copyInputRows = (): void => {
      if (!filled) return;
      const absent = filterRows(rows, (row) => row < inputRowCount && filled[row] === 0);
      copyRows(features, absent, matrix, 'in-place');
      for (let position = 0; position < absent.length; position++) filled[absent[position]] = 1;
      noteSharedMemory(absent.length * width * 8);
    };
    const job = { batches: newRows, out: matrix.subarray(inputRowCount * width) };
    await fillBatches(job, { ...execution, onProgress: undefined }, copyInputRows);
    return matrix;
  }
}
