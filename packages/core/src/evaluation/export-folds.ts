import { scoringOptionsSchema, settleScoring } from '../metrics/scoring.ts';
import type { Warning } from '../problems.ts';
import { parseOptions } from '../recipe/parse-options.ts';
import type { Balanced } from '../recipe/plan-balance.ts';
import { applyPlan } from '../plan/apply-plan.ts';
import { planOfRows } from '../plan/plan.ts';
import type { Recipe } from '../recipe/recipe.ts';
import type { BalanceSummary } from '../recipe/summary.ts';
import { type ClassCount, countClasses } from '../table/labels.ts';
import type { Table } from '../table/table.ts';
import { scoredFolds } from './budget.ts';
import { parseFoldRecipe } from './candidates.ts';
import { checkClassesToCompare } from './checks.ts';
import { foldTable, planFolds } from './fold-plan.ts';
import type { FoldPlan } from './messages.ts';
import { compareOptionsSchema } from './options.ts';
import { type RunContext, balanceRows } from './training.ts';
import * as z from 'zod';

export const exportOptionsSchema = compareOptionsSchema
  .pick({
    folds: true,
    repeats: true,
    foldColumn: true,
    group: true,
    time: true,
    gap: true,
    weight: true,
    seed: true,
    scaling: true,
    positive: true,
  })
  .extend({
    recipe: z.unknown().optional().describe("Steps for each fold's training rows. By default, none."),
  });

export type ExportOptions = z.input<typeof exportOptionsSchema>;

export interface FoldExport {
  /** The table as the folds see it, with no column of folds, groups, times or weights among its features. */
  table: Table;
  split: FoldPlan;
  /** Indices of the folds that can be scored. */
  indices: number[];
  warnings: Warning[];
  /** The same rows that a comparison with these options trains and tests on. */
  planFold(this: void, index: number, context: RunContext): Promise<Balanced & { testRows: Int32Array }>;
}

/** Refuses what needs no rows to be seen as wrong, and fills in the defaults that need none. */
export function checkFoldExport(
  classes: readonly ClassCount[],
  given: ExportOptions,
): { options: z.output<typeof exportOptionsSchema>; recipe: Recipe } {
  const options = parseOptions(exportOptionsSchema, given, { subject: 'the export of folds' });
  const recipe = {
    ...parseFoldRecipe(options.recipe ?? [{ method: 'none' }], options.scaling),
    seed: options.seed,
  };
  checkClassesToCompare(classes);
  return { options, recipe };
}

export function planFoldExport(source: Table, given: ExportOptions): FoldExport {
  const { options, recipe } = checkFoldExport(countClasses(source.labels), given);
  const { positive } = settleScoring(
    source.labels,
    scoringOptionsSchema.parse({ positive: options.positive }),
  );
  const warnings: Warning[] = [];
  const split = planFolds(source, options, positive, warnings);
  const { table, folds } = foldTable(source, split);
  return {
    table,
    split,
    indices: scoredFolds({ split }),
    warnings,
    async planFold(index, context) {
      const { train, test } = folds.at(index);
      return { ...(await balanceRows(table, train, recipe, context)), testRows: test };
    },
  };
}

export interface ResampledFold extends BalanceSummary {
  name: string;
  /** Resampled. */
  train: Table;
  /** Untouched. */
  test: Table;
  /** Where the test rows stand in the input. */
  testRows: Int32Array;
}

/** The folds of a comparison, one at a time, for a model of your own. */
export async function* resampledFolds(
  source: Table,
  options: ExportOptions & Omit<RunContext, 'onProgress'> = {},
): AsyncGenerator<ResampledFold> {
  const { threads, signal, maxOutputRows, ...rest } = options;
  const context = { threads, signal, maxOutputRows };
  const { table, split, indices, warnings, planFold } = planFoldExport(source, rest);
  for (const index of indices) {
    const { plan, summary, testRows } = await planFold(index, context);
    yield {
      ...summary,
      warnings: [...warnings, ...summary.warnings],
      name: split.folds[index].name,
      train: await applyPlan(table, plan, context),
      test: await applyPlan(table, planOfRows(table.rowCount, testRows), context),
      testRows,
    };
  }
}
