// From training rows to what a model is fitted on. Resampling sees no other row's label, so it learns nothing from one.
import type { Scoring } from '../metrics/scoring.ts';
import { TrainingSet } from '../models/training-set.ts';
import { applyPlan } from '../plan/apply-plan.ts';
import type { Plan } from '../plan/plan.ts';
import type { Warning } from '../problems.ts';
import type { BalanceLimits } from '../recipe/checks.ts';
import { type Balanced, planBalance } from '../recipe/plan-balance.ts';
import type { Recipe } from '../recipe/recipe.ts';
import { UNLABELLED } from '../table/labels.ts';
import { filterRows, joinArrays, pick } from '../table/rows.ts';
import { Table } from '../table/table.ts';
import type { Execution } from '../threads/blocks.ts';
import { sharedArray } from '../threads/shared-arrays.ts';
import type { FoldedTable } from './fold-plan.ts';

export type RunContext = Execution & BalanceLimits;

export interface Training {
  set: TrainingSet;
  /** By row of the set's table. */
  weights?: Float64Array;
  /** The set's rows are the given ones, neither added to nor thinned. */
  isUnchanged: boolean;
  warnings: Warning[];
}

/** Balances `rows` alone. The plan names rows of the whole table, but its output holds no others. */
export async function balanceRows(
  table: Table,
  rows: Int32Array,
  recipe: Recipe,
  context: RunContext,
): Promise<Balanced> {
  const codes = sharedArray(Int32Array, table.rowCount).fill(UNLABELLED);
  for (let position = 0; position < rows.length; position++)
    codes[rows[position]] = table.labels.codes[rows[position]];
  const { plan, summary } = await planBalance(
    new Table(table.columns, { ...table.labels, codes }),
    recipe,
    context,
  );
  return {
    plan: { ...plan, kept: filterRows(plan.kept, (row) => codes[row] !== UNLABELLED) },
    summary: { ...summary, warnings: summary.warnings.filter(({ code }) => code !== 'UNLABELLED_ROWS') },
  };
}

/** A new row weighs as much as the row that it takes after. */
function outputWeights({ kept, added }: Plan, weights: Float64Array): Float64Array {
  return pick(weights, joinArrays([kept, ...added.map(({ donors }) => donors)]));
}

/** Scales the weights to a mean of 1, so that their unit does not change how much a model is penalised. */
function fittingWeights(
  set: TrainingSet,
  rowWeights: Float64Array | undefined,
  balancesClasses: boolean,
): Float64Array {
  const weights = new Float64Array(set.table.rowCount);
  const totals = set.classes.map(({ positions }) =>
    positions.reduce((total, position) => total + (rowWeights ? rowWeights[set.rows[position]] : 1), 0),
  );
  const total = totals.reduce((left, right) => left + right);
  const factors = totals.map((own) =>
    own === 0 ? 0 : set.rows.length / (balancesClasses ? own * totals.length : total),
  );
  for (let position = 0; position < set.rows.length; position++) {
    const row = set.rows[position];
    weights[row] = (rowWeights ? rowWeights[row] : 1) * factors[set.targets[position]];
  }
  return weights;
}

export async function prepareTraining(
  folded: FoldedTable,
  rows: Int32Array,
  recipe: Recipe,
  context: RunContext,
): Promise<Training> {
  const { table } = folded;
  const { plan, summary } = await balanceRows(table, rows, recipe, context);
  const addsRows = plan.added.length > 0;
  const set = addsRows
    ? new TrainingSet(await applyPlan(table, plan, context))
    : new TrainingSet(table, plan.kept);
  const rowWeights = folded.weights && addsRows ? outputWeights(plan, folded.weights) : folded.weights;
  const balancesClasses = recipe.steps.at(-1)!.method === 'class-weight';
  return {
    set,
    weights: rowWeights || balancesClasses ? fittingWeights(set, rowWeights, balancesClasses) : undefined,
    isUnchanged: !addsRows && plan.kept.length === rows.length,
    warnings: summary.warnings,
  };
}

/** From probabilities row by row, one list of scores for each of the scoring's targets. */
export function scoresOf(
  probabilities: Float64Array,
  classCount: number,
  { positive }: Scoring,
): Float64Array[] {
  const codes = positive === null ? Array.from({ length: classCount }, (_, code) => code) : [positive];
  return codes.map((code) => {
    const scores = new Float64Array(probabilities.length / classCount);
    for (let row = 0; row < scores.length; row++) scores[row] = probabilities[row * classCount + code];
    return scores;
  });
}
