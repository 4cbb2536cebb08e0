import { type Metrics, RANKING_METRICS, meanOf } from '../metrics/metrics.ts';
import type { ModelName } from '../models/catalogue.ts';
import type { Warning } from '../problems.ts';
import { scoredFolds } from './budget.ts';
import { type Interval, foldInterval } from './intervals.ts';
import type { ComparisonPlan, FoldOutcome, UnitResult } from './messages.ts';
import type { RankMetric } from './options.ts';

export type CandidateStatus = 'complete' | 'partial' | 'failed';

/** What the units so far say of one candidate. Lists go by fold. */
export interface Standing {
  candidate: number;
  model: ModelName;
  isBaseline: boolean;
  status: CandidateStatus;
  failure?: Warning;
  outcomes: (FoldOutcome | undefined)[];
  /** The metric that is ranked by. */
  values: (number | null)[];
  /** Their mean, signed so that higher is better. */
  merit: number;
}

/** A paired difference in the ranking metric: the candidate's minus the other's. */
export interface Difference extends Interval {
  outcome: 'better' | 'tie' | 'worse';
}

export interface Decision {
  chosen: Standing;
  /** The best candidate without resampling, if there is one. */
  baseline?: Standing;
  /** The chosen remedy, or else the best one. */
  challenger?: Standing;
  difference?: Difference;
  remedies: number;
}

/** A difference this small is rounding error, however steady it is. */
const NO_DIFFERENCE = 1e-9;

const signOf = (metric: RankMetric): number =>
  metric === 'cost' || metric === 'logLoss' || metric === 'brier' ? -1 : 1;

function rankedValue(outcome: FoldOutcome | undefined, metric: RankMetric): number | null {
  if (!outcome?.measured) return null;
  const { metrics, tuning } = outcome.measured;
  if ((RANKING_METRICS as readonly string[]).includes(metric)) return metrics[metric];
  if (!tuning) return null;
  const tuned: Partial<Metrics> = { ...tuning.cut?.metrics, ...tuning.calibrated };
  // MCC is undefined when every row gets one answer, which is no better than chance.
  return tuned[metric] ?? 0;
}

/** Best first, with ties in the plan's order. The order of `results` does not matter. */
export function rankCandidates(plan: ComparisonPlan, results: readonly UnitResult[]): Standing[] {
  const table = plan.candidates.map(() => plan.split.folds.map((): FoldOutcome | undefined => undefined));
  for (const { unit, outcomes } of results.toSorted((left, right) => +left.unit.tune - +right.unit.tune)) {
    for (const outcome of outcomes) {
      const earlier = table[outcome.candidate][unit.fold];
      // Tuning that fails takes nothing from a candidate that is already ranked.
      table[outcome.candidate][unit.fold] =
        earlier && outcome.failure
          ? { ...earlier, warnings: [...earlier.warnings, outcome.failure] }
          : outcome;
    }
  }
  const folds = scoredFolds(plan);
  const standings = table.map((outcomes, candidate): Standing => {
    const { model, isBaseline } = plan.candidates[candidate];
    const failure = outcomes.find((outcome) => outcome?.failure)?.failure;
    const values = outcomes.map((outcome) => rankedValue(outcome, plan.rankBy));
    const mean = meanOf(values);
    const status = failure ? 'failed' : folds.every((fold) => outcomes[fold]) ? 'complete' : 'partial';
    const merit = mean === null || failure ? -Number.MAX_VALUE : mean * signOf(plan.rankBy);
    return { candidate, model, isBaseline, status, failure, outcomes, values, merit };
  });
  const tier = ({ status }: Standing): number => ['complete', 'partial', 'failed'].indexOf(status);
  return standings.sort((left, right) => tier(left) - tier(right) || right.merit - left.merit);
}

export function differenceOf(
  plan: ComparisonPlan,
  one: Standing,
  other: Standing,
  familySize: number,
): Difference {
  const paired = one.values.map((value, fold) =>
    value === null || other.values[fold] === null ? null : value - other.values[fold],
  );
  const interval = foldInterval(paired, plan.split.folds, Math.max(1, familySize));
  const gains = [interval.low ?? 0, interval.high ?? 0].map((end) => end * signOf(plan.rankBy));
  const outcome =
    Math.min(...gains) > NO_DIFFERENCE ? 'better' : Math.max(...gains) < -NO_DIFFERENCE ? 'worse' : 'tie';
  return { ...interval, outcome };
}

/**
 * The best remedy that beats the best baseline, or else that baseline. Every remedy that was tried widens the
 * intervals, the dropped and failed ones too. Undefined if no candidate is complete.
 */
export function decideAmong(plan: ComparisonPlan, standings: readonly Standing[]): Decision | undefined {
  const remedies = standings.filter(({ isBaseline }) => !isBaseline).length;
  const complete = standings.filter(({ status }) => status === 'complete');
  const baseline = complete.find(({ isBaseline }) => isBaseline);
  if (!baseline) return complete[0] && { chosen: complete[0], remedies };
  const contests = complete
    .filter(({ isBaseline }) => !isBaseline)
    .map((challenger) => ({ challenger, difference: differenceOf(plan, challenger, baseline, remedies) }));
  const won = contests.find(({ difference }) => difference.outcome === 'better');
  return { chosen: won?.challenger ?? baseline, baseline, ...(won ?? contests[0]), remedies };
}

/** The same decision for a team that is tied to one model, in the plan's order of models. */
export function decideByModel(plan: ComparisonPlan, standings: readonly Standing[]): Decision[] {
  return [...new Set(plan.candidates.map(({ model }) => model))].flatMap(
    (name) =>
      decideAmong(
        plan,
        standings.filter(({ model }) => model === name),
      ) ?? [],
  );
}
