import type { Warner } from '../catalogue/method.ts';
import type { Warning } from '../problems.ts';
import { type HoldoutSummary, splitHoldout } from '../split/holdout.ts';
import { type ClassCount, countClasses, sortLabels } from '../table/labels.ts';
import { Table } from '../table/table.ts';
import {
  type BalanceLimits,
  checkMethodsApply,
  checkSeveralClasses,
  forecastStep,
  warnOfUnlabelledRows,
} from './checks.ts';
import type { Recipe, Step } from './recipe.ts';
import { type BalanceSummary, balancingWeights, classShares, inOrderOf } from './summary.ts';

/** A count of null can only be known by running the recipe. */
export interface ForecastCount {
  label: string;
  count: number | null;
}

export interface BalancePreview extends Omit<BalanceSummary, 'after'> {
  after: ForecastCount[];
}

function allKnown(classes: readonly ForecastCount[]): classes is ClassCount[] {
  return classes.every(({ count }) => count !== null);
}

/** `classes` are in label order. */
export function forecastRecipe(
  steps: readonly Step[],
  classes: readonly ForecastCount[],
  warner: Warner,
  limits: BalanceLimits,
): readonly ForecastCount[] {
  for (const index of steps.keys()) {
    const forecast = allKnown(classes) ? forecastStep(steps, index, classes, warner, limits) : [];
    classes = classes.map(({ label }, position) => ({ label, count: forecast[position] ?? null }));
  }
  return classes;
}

/**
 * A dry run: the counts that a recipe will give, and the refusals and warnings that follow from counts alone.
 * Which rows a holdout takes depends on the rows, so with class counts in place of a table its result is unknown.
 */
export function previewBalance(
  input: Table | readonly ClassCount[],
  recipe: Recipe,
  limits: BalanceLimits = {},
): BalancePreview {
  const before =
    input instanceof Table ? countClasses(input.labels) : input.toSorted((a, b) => b.count - a.count);
  checkSeveralClasses(before);
  const warnings: Warning[] = [];
  const warner: Warner = { warn: (code, message) => warnings.push({ code, message }) };

  let holdout: HoldoutSummary | undefined;
  if (input instanceof Table) {
    checkMethodsApply(recipe.steps, input);
    warnOfUnlabelledRows(input.rowCount, before, warner);
    const split = recipe.holdout && splitHoldout(input, recipe.holdout, recipe.seed);
    warnings.push(...(split?.warnings ?? []));
    holdout = split?.summary;
  }
  const training = new Map(
    before.map(({ label, count }, index) => [label, count - (holdout?.classes[index].count ?? 0)]),
  );
  const start = sortLabels(training.keys())
    .map((label) => ({ label, count: recipe.holdout && !holdout ? null : training.get(label)! }))
    .filter(({ count }) => count !== 0);

  const after = inOrderOf(before, forecastRecipe(recipe.steps, start, warner, limits));
  return {
    before,
    after,
    classWeights: allKnown(after) ? balancingWeights(after) : [],
    originalShares: classShares(before),
    ...(holdout && { holdout }),
    seed: recipe.seed,
    warnings,
  };
}
