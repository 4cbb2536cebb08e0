import * as z from 'zod';
import { applyPlan, moveIntoRoom } from '../plan/apply-plan.ts';
import { type Plan, planOfRows } from '../plan/plan.ts';
import { InputError } from '../problems.ts';
import type { Scaling } from '../space/metric.ts';
import type { HoldoutOptions } from '../split/holdout.ts';
import { withKeysIgnored } from '../split/key-column.ts';
import { cellAt, isFeature } from '../table/column.ts';
import { joinArrays } from '../table/rows.ts';
import { Table } from '../table/table.ts';
import { type Execution, portion } from '../threads/blocks.ts';
import { weighSharedMemory } from '../threads/shared-memory.ts';
import type { BalanceLimits } from './checks.ts';
import { parseOptions } from './parse-options.ts';
import { planBalance } from './plan-balance.ts';
import { previewBalance } from './preview.ts';
import { type Recipe, type StepInput, methodOf, parseRecipe } from './recipe.ts';
import type { BalanceSummary } from './summary.ts';

/** Shorthand for the parameters of the same names. */
interface TargetShorthand {
  ratio?: number;
  counts?: Record<string, number> | readonly { label: string | number; count: number }[];
}

export type ResampleOptions = ((StepInput & TargetShorthand) | { steps: readonly StepInput[] }) &
  Execution &
  BalanceLimits & {
    seed?: number;
    scaling?: Scaling;
    holdout?: HoldoutOptions;
  };

export interface Resampled extends BalanceSummary {
  table: Table;
  /** The untouched test set, if one was asked for. */
  holdoutTable?: Table;
  /** Which rows were kept, and where each new row came from. */
  plan: Plan;
}

const settingsSchema = z.object({
  threads: z.int().min(1).optional(),
  maxOutputRows: z.int().min(1).optional(),
});

function recipeOf(options: Omit<ResampleOptions, keyof Execution>): unknown {
  if (!('method' in options)) return options;
  const { method, params, ratio, counts, ...settings } = options as StepInput & TargetShorthand;
  if ('steps' in settings)
    throw new InputError('BAD_RECIPE', 'Give either a method or steps, not both.', 'steps');
  const countList =
    counts && !Array.isArray(counts)
      ? Object.entries(counts).map(([label, count]) => ({ label, count }))
      : counts;
  const shorthand = { ...(ratio !== undefined && { ratio }), ...(countList && { counts: countList }) };
  return { ...settings, steps: [{ method, params: { ...params, ...shorthand } }] };
}

/** Gives back the features that were ignored as a holdout's group or time. A new row has its donor's cell. */
function withKeysRestored(input: Table, { kept, added }: Plan, output: Table): Table {
  const columns = input.columns.map((column, place) => {
    if (!isFeature(column) || isFeature(output.columns[place])) return output.columns[place];
    const rows = joinArrays([kept, ...added.map(({ donors }) => donors)]);
    const values = Float64Array.from(rows, (row) => cellAt(column.cells, row));
    return { ...column, cells: { values, offset: 0, stride: 1 } };
  });
  return new Table(columns, output.labels);
}

/** The output's rows, if the recipe only adds to the input. */
function rowsOnceGrown(table: Table, recipe: Recipe, limits: BalanceLimits): number | undefined {
  if (recipe.holdout || recipe.steps.some(({ method }) => methodOf(method).family !== 'over-sampling'))
    return undefined;
  const { before, after } = previewBalance(table, recipe, limits);
  return after.reduce((rows, { count }, index) => rows + count! - before[index].count, table.rowCount);
}

/** Rebalances a table in memory with one method, or with several as ordered steps. The input is left as it is. */
export async function resample(table: Table, options: ResampleOptions): Promise<Resampled> {
  if (!(table instanceof Table)) {
    throw new InputError(
      'BAD_SHAPE',
      'resample takes a Table. Make one with Table.fromMatrix, Table.fromColumns or readTable.',
    );
  }
  const { threads, signal, onProgress, maxOutputRows, ...rest } = options;
  parseOptions(settingsSchema, { threads, maxOutputRows }, { subject: 'the options' });
  const execution = { threads, signal, onProgress };
  const planning = { ...portion(execution, 0, 0.9), maxOutputRows };
  const recipe = parseRecipe(recipeOf(rest));
  const grownRows = rowsOnceGrown(table, recipe, planning);
  const { table: planned, room } = grownRows
    ? await moveIntoRoom(table, grownRows, execution)
    : { table: withKeysIgnored(table, [recipe.holdout?.group, recipe.holdout?.time]) };
  const { plan, holdoutRows, summary } = await planBalance(planned, recipe, planning);
  const holdoutTable =
    holdoutRows && (await applyPlan(table, planOfRows(table.rowCount, holdoutRows), { signal }));
  const balanced = withKeysRestored(
    table,
    plan,
    await applyPlan(planned, plan, portion(execution, 0.9, 1), room),
  );
  onProgress?.(1);
  setImmediate(weighSharedMemory);
  return { ...summary, table: balanced, ...(holdoutTable && { holdoutTable }), plan };
}
