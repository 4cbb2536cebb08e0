import { isFeature } from '../table/column.ts';
import { copyRows, viewsOn } from '../table/matrix.ts';
import { Table } from '../table/table.ts';
import type { Execution } from '../threads/blocks.ts';
import { sharedArray } from '../threads/shared-arrays.ts';
import { fillBatches } from './new-cells.ts';
import { type Plan, outputRowCount } from './plan.ts';

/** The table that a plan makes of its input. Its features are views on one new matrix; passive columns keep only their names. */
export async function applyPlan(input: Table, plan: Plan, execution: Execution): Promise<Table> {
  const { kept, added } = plan;
  const width = input.features.length;
  const rowCount = outputRowCount(plan);
  const matrix: Float64Array = sharedArray(Float64Array, rowCount * width);
  const codes = new Int32Array(rowCount);

  const copyKeptRows = (): void => {
    copyRows(input.features, kept, matrix, 'packed');
    const inputCodes = input.labels.codes;
    for (let row = 0; row < kept.length; row++) codes[row] = inputCodes[kept[row]];
    let first = kept.length;
    for (const { classCode, ids } of added) codes.fill(classCode, first, (first += ids.length));
  };
  const batches = added.map(({ cells }) => cells);
  await fillBatches({ batches, out: matrix.subarray(kept.length * width) }, execution, copyKeptRows);

  const features = viewsOn(matrix, input.features);
  let next = 0;
  const columns = input.columns.map((column) =>
    isFeature(column) ? features[next++] : { name: column.name, role: column.role },
  );
  return new Table(columns, { ...input.labels, codes });
}
