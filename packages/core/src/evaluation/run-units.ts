import { sum } from '../metrics/metrics.ts';
import { modelNamed } from '../models/catalogue.ts';
import type { Table } from '../table/table.ts';
import { portion, threadCount } from '../threads/blocks.ts';
import { entryBeside } from '../threads/entry.ts';
import { helpOnThread } from '../threads/pool.ts';
import { sharedBytesMade } from '../threads/shared-memory.ts';
import { evaluateUnit } from './evaluate-unit.ts';
import type { ComparisonPlan, Unit, UnitResult } from './messages.ts';
import type { RunContext } from './training.ts';

const ENTRY = entryBeside(import.meta.url, 'unit');

export interface UnitOrder extends Pick<Table, 'columns' | 'labels'> {
  plan: ComparisonPlan;
  unit: Unit;
  maxOutputRows?: number;
  sharedBytes: number;
}

const SECONDS_WORTH_THREADS = 0.5;
/** Each unit in progress holds a few copies of the table's cells. */
const MOST_CELLS_AT_ONCE = 40_000_000;

/** Whole units share out better than the work inside one, as long as memory allows and there are enough of them. */
function laneCount(table: Table, plan: ComparisonPlan, units: readonly Unit[], threads: number): number {
  const size = {
    rows: table.rowCount,
    columns: table.features.length,
    classes: plan.classes.length,
    rareRows: plan.classes.at(-1)!.count,
  };
  const seconds =
    sum(plan.candidates.map(({ model }) => modelNamed(model).cost(size))) * plan.split.folds.length;
  const lanes = Math.min(threads, units.length, Math.floor(MOST_CELLS_AT_ONCE / (size.rows * size.columns)));
  return seconds >= SECONDS_WORTH_THREADS && lanes * 2 > threads ? lanes : 1;
}

/** Evaluates units in this process. The results are in their order, and the same on any number of threads. */
export async function runUnits(
  table: Table,
  plan: ComparisonPlan,
  units: readonly Unit[],
  context: RunContext,
): Promise<UnitResult[]> {
  const { signal, onProgress, maxOutputRows } = context;
  const lanes = laneCount(table, plan, units, threadCount(context));
  const results: UnitResult[] = [];
  if (lanes === 1) {
    for (const [place, unit] of units.entries()) {
      const part = portion(context, place / units.length, (place + 1) / units.length);
      results.push(await evaluateUnit(table, plan, unit, { ...part, maxOutputRows }));
    }
    return results;
  }
  const waiting = units.entries();
  const { columns, labels } = table;
  let done = 0;
  const runLane = async (): Promise<void> => {
    for (const [place, unit] of waiting) {
      const order: UnitOrder = { columns, labels, plan, unit, maxOutputRows, sharedBytes: sharedBytesMade() };
      results[place] = await helpOnThread<UnitResult>(ENTRY, order, signal);
      onProgress?.(++done / units.length);
    }
  };
  // The pool wraps the reason for an abort in an error of its own.
  await Promise.all(Array.from({ length: lanes }, runLane)).finally(() => signal?.throwIfAborted());
  return results;
}
