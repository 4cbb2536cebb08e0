import { isFeature } from '../table/column.ts';
import { copyRows, viewsOn } from '../table/matrix.ts';
import { rowRange } from '../table/rows.ts';
import { Table } from '../table/table.ts';
import type { Execution } from '../threads/blocks.ts';
import { compute } from '../threads/compute.ts';
import { sharedArray } from '../threads/shared-arrays.ts';
import { fillBatches } from './new-cells.ts';
import { type Plan, outputRowCount } from './plan.ts';

const CELLS_PER_PAGE = 512;

/** The input's columns with its features as views on `matrix`. Passive columns keep only their names. */
function tableOn(matrix: Float64Array, input: Table, codes: Int32Array): Table {
  const features = viewsOn(matrix, input.features);
  let next = 0;
  const columns = input.columns.map((column) =>
    isFeature(column) ? features[next++] : { name: column.name, role: column.role },
  );
  return new Table(columns, { ...input.labels, codes });
}

/** The table that a plan makes of its input, on one new matrix, or in the `room` that `moveIntoRoom` gave with the input. */
export async function applyPlan(
  input: Table,
  plan: Plan,
  execution: Execution,
  room?: Float64Array,
): Promise<Table> {
  const { kept, added } = plan;
  const width = input.features.length;
  const rowCount = outputRowCount(plan);
  const matrix: Float64Array = room ?? sharedArray(Float64Array, rowCount * width);
  const codes = new Int32Array(rowCount);

  const copyKeptRows = (): void => {
    if (!room) copyRows(input.features, kept, matrix, 'packed');
    const inputCodes = input.labels.codes;
    if (kept.length === inputCodes.length) codes.set(inputCodes);
    else for (let row = 0; row < kept.length; row++) codes[row] = inputCodes[kept[row]];
    let first = kept.length;
    for (const { classCode, ids } of added) codes.fill(classCode, first, (first += ids.length));
  };
  const batches = added.map(({ cells }) => cells);
  await fillBatches({ batches, out: matrix.subarray(kept.length * width) }, execution, copyKeptRows);
  return tableOn(matrix, input, codes);
}

/**
 * For a plan that will only add rows: copies the input to the start of its output before planning. A search needs
 * the input in shared memory too, so one copy then serves both. Other threads fault in the rest meanwhile.
 */
export async function moveIntoRoom(
  input: Table,
  outputRows: number,
  execution: Execution,
): Promise<{ table: Table; room: Float64Array }> {
  const { features, rowCount, labels } = input;
  const room: Float64Array = sharedArray(Float64Array, outputRows * features.length);
  const rest = room.subarray(rowCount * features.length);
  const job = {
    task: touchPagesTask,
    input: rest,
    itemCount: Math.ceil(rest.length / CELLS_PER_PAGE),
    nanosecondsPerItem: 1000,
    meanwhile: () => copyRows(features, rowRange(0, rowCount), room, 'packed'),
  };
  await compute(job, { ...execution, onProgress: undefined });
  return { table: tableOn(room.subarray(0, rowCount * features.length), input, labels.codes), room };
}

export function touchPagesTask(cells: Float64Array): (from: number, to: number) => void {
  return (from, to) => {
    for (let page = from; page < to; page++) cells[page * CELLS_PER_PAGE] = 0;
  };
}
