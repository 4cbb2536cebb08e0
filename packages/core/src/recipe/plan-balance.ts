import { countsOf } from '../catalogue/families.ts';
import { StepContext } from '../catalogue/step.ts';
import { PlanBuilder } from '../plan/plan-builder.ts';
import type { Plan } from '../plan/plan.ts';
import { splitHoldout } from '../split/holdout.ts';
import { countClasses } from '../table/labels.ts';
import type { Table } from '../table/table.ts';
import { type Execution, portion } from '../threads/blocks.ts';
import {
  type BalanceLimits,
  checkMethodsApply,
  checkSeveralClasses,
  forecastStep,
  warnOfUnlabelledRows,
} from './checks.ts';
import { forecastRecipe } from './preview.ts';
import { type Recipe, methodOf } from './recipe.ts';
import { type BalanceSummary, balancingWeights, classShares, inOrderOf } from './summary.ts';

export interface Balanced {
  plan: Plan;
  /** The input rows of the test set, ascending. The plan lists them as removed by step 0. */
  holdoutRows?: Int32Array;
  summary: BalanceSummary;
}

export async function planBalance(
  table: Table,
  recipe: Recipe,
  context: Execution & BalanceLimits = {},
): Promise<Balanced> {
  const { steps, seed, scaling } = recipe;
  const { threads, signal, onProgress } = context;
  const before = countClasses(table.labels);
  checkSeveralClasses(before);
  checkMethodsApply(steps, table);
  const holdout = recipe.holdout && splitHoldout(table, recipe.holdout, seed);
  const builder = new PlanBuilder(table, scaling, holdout?.rows);
  warnOfUnlabelledRows(table.rowCount, before, builder);
  builder.warnings.push(...(holdout?.warnings ?? []));
  // A fault in a late step should not wait for the early ones to run.
  forecastRecipe(steps, countsOf(builder.classes), { warn: () => {} }, context);

  for (const [index, { method, params }] of steps.entries()) {
    signal?.throwIfAborted();
    forecastStep(steps, index, countsOf(builder.classes), builder, context);
    const execution = portion(
      { threads, signal, onProgress },
      index / steps.length,
      (index + 1) / steps.length,
    );
    await methodOf(method).run(new StepContext(builder, seed, index + 1, execution), params);
    execution.onProgress?.(1);
  }

  const after = inOrderOf(before, countsOf(builder.classes));
  return {
    plan: builder.finish(),
    holdoutRows: holdout?.rows,
    summary: {
      before,
      after,
      classWeights: balancingWeights(after),
      originalShares: classShares(before),
      ...(holdout && { holdout: holdout.summary }),
      seed,
      warnings: builder.warnings,
    },
  };
}
