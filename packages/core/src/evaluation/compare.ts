import { InputError } from '../problems.ts';
import { Table } from '../table/table.ts';
import { portion } from '../threads/blocks.ts';
import { fitsOf, mostFits } from './budget.ts';
import { type Comparison, concludeComparison } from './conclude.ts';
import type { UnitResult } from './messages.ts';
import { nextUnits } from './next-units.ts';
import type { CompareOptions } from './options.ts';
import { planComparison } from './plan-comparison.ts';
import { runUnits } from './run-units.ts';
import type { RunContext } from './training.ts';

/** Says whether rebalancing helps: fits every recipe and model on the same folds, and tests on untouched rows. */
export async function compare(table: Table, options: CompareOptions & RunContext = {}): Promise<Comparison> {
  if (!(table instanceof Table))
    throw new InputError(
      'BAD_SHAPE',
      'compare takes a Table. Make one with Table.fromMatrix, Table.fromColumns or readTable.',
    );
  const { threads, signal, onProgress, maxOutputRows, ...rest } = options;
  const plan = planComparison(table, rest);
  const total = mostFits(plan);
  const results: UnitResult[] = [];
  for (let units, done = 0; (units = nextUnits(plan, results)).length > 0;) {
    const round = portion({ threads, signal, onProgress }, done / total, (done += fitsOf(units)) / total);
    results.push(...(await runUnits(table, plan, units, { ...round, maxOutputRows })));
  }
  onProgress?.(1);
  return concludeComparison(plan, results);
}
