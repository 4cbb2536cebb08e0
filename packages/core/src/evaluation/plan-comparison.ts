import { DECISION_METRICS, type DecisionMetric, RANKING_METRICS } from '../metrics/metrics.ts';
import { type Scoring, needsPositive, settleScoring } from '../metrics/scoring.ts';
import { defaultGoal } from '../metrics/threshold.ts';
import { InputError, type Warning } from '../problems.ts';
import { parseOptions } from '../recipe/parse-options.ts';
import { countClasses } from '../table/labels.ts';
import type { Table } from '../table/table.ts';
import { fitToBudget } from './budget.ts';
import { planCandidates } from './candidates.ts';
import { checkClassesToCompare } from './checks.ts';
import { planFolds } from './fold-plan.ts';
import type { ComparisonPlan } from './messages.ts';
import { type CompareOptions, type ParsedCompareOptions, compareOptionsSchema } from './options.ts';
import { sizeOf } from './size.ts';

/**
 * At a threshold of 0.5, resampling wins metrics such as F1 just by shifting the scores, and loses log loss the same
 * way. So a ranking by one of those gives every candidate its own threshold and calibration.
 */
function planTuning(
  { rankBy, tune }: ParsedCompareOptions,
  scoring: Scoring,
): Pick<ComparisonPlan, 'goal' | 'tune'> {
  if (rankBy === 'cost' && !scoring.costs)
    throw new InputError(
      'BAD_PARAMETER',
      'Ranking by cost needs a cost matrix. Give the option costs (--cost).',
      'costs',
    );
  if (tune === 'none' && (scoring.minPrecision ?? scoring.maxAlertRate) !== undefined) {
    const message =
      'A least precision or an alert budget is met by tuning the threshold. Leave the option tune out.';
    throw new InputError('BAD_PARAMETER', message, 'tune');
  }
  if ((RANKING_METRICS as readonly string[]).includes(rankBy)) return { goal: defaultGoal(scoring), tune };
  if (tune === 'none') {
    const message = `A fair ranking by ${rankBy} tunes every candidate. Leave the option tune out, or rank by averagePrecision.`;
    throw new InputError('BAD_PARAMETER', message, 'tune');
  }
  const judgesDecisions = (DECISION_METRICS as readonly string[]).includes(rankBy);
  if (judgesDecisions && scoring.positive === null)
    throw needsPositive(`A fair ranking by ${rankBy} tunes a threshold, which`, scoring.classes, 'rankBy');
  return { goal: judgesDecisions ? (rankBy as DecisionMetric) : defaultGoal(scoring), tune: 'all' };
}

/** Checks the options against the table, and fills in every default. It fits nothing. */
export function planComparison(table: Table, given: CompareOptions = {}): ComparisonPlan {
  const options = parseOptions(compareOptionsSchema, given, { subject: 'the comparison' });
  const { recipes, candidates } = planCandidates(options, sizeOf(table));
  const classes = countClasses(table.labels);
  checkClassesToCompare(classes);
  const scoring = settleScoring(table.labels, options);
  const { goal, tune } = planTuning(options, scoring);
  const warnings: Warning[] = [];
  const split = planFolds(table, options, scoring.positive, warnings);
  // Each model's pick, and beside them the winner and the baseline.
  const mostPicks = Math.min(candidates.length, new Set(candidates.map(({ model }) => model)).size + 2);
  const limits = fitToBudget({ candidates, split, tune, mostPicks }, options.budget);
  return {
    classes,
    split,
    scoring,
    rankBy: options.rankBy,
    goal,
    tune,
    recipes,
    candidates,
    ...limits,
    warnings,
  };
}
