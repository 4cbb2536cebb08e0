import { type Warning, counted, quote } from '../problems.ts';
import type { Random } from '../random/random.ts';
import { type Grid, fitGrid } from '../space/grid.ts';
import { type Scaling, fitMetric } from '../space/metric.ts';
import type { Space } from '../space/space.ts';
import {
  filterRows,
  flagRows,
  pick,
  positionsWhere,
  rowRange,
  rowsByCode,
  rowsWithout,
  unionOfRows,
} from '../table/rows.ts';
import type { Table } from '../table/table.ts';
import type { Execution } from '../threads/blocks.ts';
import { sharedArray } from '../threads/shared-arrays.ts';
import { pickNewCells } from './new-cells.ts';
import { type NewRows, deriveCells } from './new-rows.ts';
import type { AddedRows, Plan, RemovedRows } from './plan.ts';
import { RowCells } from './row-cells.ts';

export interface ClassRows {
  readonly code: number;
  readonly label: string;
  /** Row ids, ascending. */
  readonly rows: Int32Array;
}

/** A table as the steps so far have left it. */
export class PlanBuilder {
  readonly table: Table;
  readonly warnings: Warning[] = [];
  /** The classes that have rows, in label order. Each change makes a new list. */
  classes: readonly ClassRows[];

  readonly #scaling: Scaling;
  readonly #trainingClasses: readonly ClassRows[];
  readonly #cells: RowCells;
  readonly #added: AddedRows[] = [];
  readonly #removed: RemovedRows[] = [];
  #idCount: number;
  #grid: Grid | undefined;
  #allRows: { of: readonly ClassRows[]; rows: Int32Array } | undefined;
  #classCodes: Int32Array;

  /** Nothing is learnt from `heldOut`: not even the scale of a column. */
  constructor(table: Table, scaling: Scaling, heldOut: Int32Array = new Int32Array()) {
    const { names, codes } = table.labels;
    this.table = table;
    this.classes = rowsByCode(codes, names.length)
      .map((rows, code) => ({ code, label: names[code], rows: rowsWithout(rows, heldOut) }))
      .filter(({ rows }) => rows.length > 0);
    this.#scaling = scaling;
    this.#trainingClasses = this.classes;
    this.#cells = new RowCells(table);
    this.#idCount = table.rowCount;
    this.#classCodes = codes;
    if (heldOut.length > 0) this.#removed.push({ step: 0, ids: heldOut });
  }

  /** Every labelled row that is still there. */
  get allRows(): Int32Array {
    if (this.#allRows?.of !== this.classes) {
      const lists = this.classes.map(({ rows }) => rows);
      const hasEveryId = lists.reduce((total, rows) => total + rows.length, 0) === this.#idCount;
      this.#allRows = {
        of: this.classes,
        rows: hasEveryId ? rowRange(0, this.#idCount) : unionOfRows(lists),
      };
    }
    return this.#allRows.rows;
  }

  /** Each row's class code, by id. */
  get classCodes(): Int32Array {
    if (this.#classCodes.length < this.#idCount) {
      this.#classCodes = sharedArray(Int32Array, this.#idCount);
      this.#classCodes.set(this.table.labels.codes);
      for (const { classCode, ids } of this.#added)
        this.#classCodes.fill(classCode, ids[0], ids[0] + ids.length);
    }
    return this.#classCodes;
  }

  matrixWith(rows: Int32Array, execution: Execution): Promise<Float64Array> {
    return this.#cells.matrixWith(rows, execution);
  }

  /** Scales come from the input's rows, so that they stay the same through a chain. */
  async spaceWith(rows: Int32Array, execution: Execution): Promise<Space> {
    if (!this.#grid) {
      const { features } = this.table;
      const classes = this.#trainingClasses.map((members) => members.rows);
      const training = this.classes === this.#trainingClasses ? this.allRows : unionOfRows(classes);
      this.#grid = fitGrid(fitMetric(features, training, this.#scaling), features, classes);
    }
    return { grid: this.#grid, matrix: await this.matrixWith(rows, execution) };
  }

  async add(
    step: number,
    classCode: number,
    rows: NewRows,
    random: Random,
    execution: Execution,
  ): Promise<void> {
    const count = rows.sources.length;
    if (count === 0) return;
    const { cells, donors } = await deriveCells(rows, {
      features: this.table.features,
      matrixWith: (parents) => this.matrixWith(parents, execution),
      classCodes: this.classCodes,
      classCode,
      random,
    });
    const inputDonors = this.#inputDonorsOf(donors);
    const ids = rowRange(this.#idCount, count);
    this.#added.push({
      step,
      kind: rows.form === 'copies' ? 'duplicate' : 'synthetic',
      classCode,
      ids,
      sources: rows.sources,
      segments: rows.form === 'between' ? { neighbors: rows.neighbors, gaps: rows.gaps } : undefined,
      donors: inputDonors,
      copiesDonors: rows.form === 'copies' && inputDonors === donors,
      cells,
    });
    this.#cells.append(cells);
    this.#idCount += count;
    this.classes = this.classes.map((members) => {
      if (members.code !== classCode) return members;
      const grown = sharedArray(Int32Array, members.rows.length + count);
      grown.set(members.rows);
      grown.set(ids, members.rows.length);
      return { ...members, rows: grown };
    });
  }

  /** Follows donors that are new rows themselves back to input rows. Returns the same array if there are none. */
  #inputDonorsOf(donors: Int32Array): Int32Array {
    const inputRowCount = this.table.rowCount;
    if (this.#added.length === 0 || donors.every((donor) => donor < inputRowCount)) return donors;
    const donorOf = rowRange(0, this.#idCount);
    for (const batch of this.#added) donorOf.set(batch.donors, batch.ids[0]);
    return pick(donorOf, donors);
  }

  /** Removes rows, given in any order, except from a class that would be left with none. */
  remove(step: number, rows: Int32Array): void {
    if (rows.length === 0) return;
    const going = flagRows(this.#idCount, rows);
    const gone: Int32Array[] = [];
    this.classes = this.classes.map((members) => {
      const staying = sharedArray(Int32Array, members.rows.length);
      const leaving = new Int32Array(members.rows.length);
      const stayCount = splitByFlag(members.rows, going, staying, leaving);
      if (stayCount > 0) {
        gone.push(leaving.subarray(0, members.rows.length - stayCount));
        return stayCount === members.rows.length
          ? members
          : { ...members, rows: staying.subarray(0, stayCount) };
      }
      this.warn(
        'CLASS_KEPT',
        `Step ${step} would have removed all ${counted(members.rows.length, 'row')} of class ${quote(members.label)}, so it left that class as it was.`,
      );
      return members;
    });
    this.#removed.push({ step, ids: unionOfRows(gone) });
  }

  warn(code: string, message: string): void {
    if (!this.warnings.some((warning) => warning.message === message)) this.warnings.push({ code, message });
  }

  finish(): Plan {
    const inputRowCount = this.table.rowCount;
    const removed = this.#removed.filter(({ ids }) => ids.length > 0);
    if (removed.length === 0)
      return { inputRowCount, kept: rowRange(0, inputRowCount), added: this.#added, removed };
    const gone = flagRows(this.#idCount, ...removed.map(({ ids }) => ids));
    const kept = filterRows(rowRange(0, inputRowCount), (row) => gone[row] === 0);
    const added = this.#added.map((batch) => survivorsOf(batch, gone)).filter(({ ids }) => ids.length > 0);
    return { inputRowCount, kept, added, removed };
  }
}

function splitByFlag(
  rows: Int32Array,
  flags: Uint8Array,
  unflagged: Int32Array,
  flagged: Int32Array,
): number {
  let count = 0;
  for (let position = 0; position < rows.length; position++) {
    if (flags[rows[position]] === 0) unflagged[count++] = rows[position];
    else flagged[position - count] = rows[position];
  }
  return count;
}

function survivorsOf(batch: AddedRows, gone: Uint8Array): AddedRows {
  const { ids, segments } = batch;
  const positions = positionsWhere(ids, (position) => gone[ids[position]] === 0);
  if (positions.length === ids.length) return batch;
  return {
    ...batch,
    ids: pick(ids, positions),
    sources: pick(batch.sources, positions),
    segments: segments && {
      neighbors: pick(segments.neighbors, positions),
      gaps: pick(segments.gaps, positions),
    },
    donors: pick(batch.donors, positions),
    cells: pickNewCells(batch.cells, positions),
  };
}
