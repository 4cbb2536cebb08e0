import type { Calibration } from '../metrics/calibration.ts';
import {
  type CalibrationPoint,
  type Curves,
  averageBins,
  averageSamples,
  calibrationCurve,
  curvesOf,
} from '../metrics/curves.ts';
import {
  DECISION_METRICS,
  type DecisionMetric,
  METRICS,
  type MetricName,
  type Metrics,
  PROBABILITY_METRICS,
  type ProbabilityMetric,
  byMetric,
} from '../metrics/metrics.ts';
import type { ModelName } from '../models/catalogue.ts';
import { weightsClasses } from '../models/weights.ts';
import type { Warning } from '../problems.ts';
import type { Step } from '../recipe/recipe.ts';
import type { Scaling } from '../space/metric.ts';
import { scoredFolds } from './budget.ts';
import { type Interval, foldInterval } from './intervals.ts';
import type { ComparisonPlan, FoldTuning, UnitResult } from './messages.ts';
import {
  type CandidateStatus,
  type Difference,
  type Standing,
  decideAmong,
  differenceOf,
  rankCandidates,
} from './standings.ts';

/** A mean over the folds with its 95% interval, and each fold's own value. */
export interface FoldEstimate extends Interval {
  folds: (number | null)[];
}

export interface Candidate {
  /** Its index in the plan. */
  id: number;
  /** Its steps' methods, joined by `+`. */
  method: string;
  /** Tells its recipe from the others, as in `smote at ratio 0.5`. */
  name: string;
  ratio: number | null;
  /** What `balance` takes to do the same. */
  recipe: { steps: Step[]; scaling: Scaling; seed: number };
  model: ModelName;
  params: Record<string, unknown>;
  isBaseline: boolean;
  /** `partial` has met only some folds: it is still running, or the budget dropped it. */
  status: CandidateStatus;
  failure: Warning | null;
  /** On raw probabilities, with decisions at 0.5. */
  metrics: Record<MetricName, FoldEstimate>;
  /** Null for the best baseline itself, and when there is none. */
  versusBaseline: Difference | null;
  /** `threshold` applies to raw probabilities, and is the median of the folds' own. */
  tuned: {
    threshold: number;
    thresholds: (number | null)[];
    metrics: Record<DecisionMetric, FoldEstimate>;
  } | null;
  /** `calibration` is that of the fold with the median intercept. It is null without a positive class. */
  calibrated: {
    calibration: Calibration | null;
    metrics: Record<ProbabilityMetric, FoldEstimate>;
    curve: CalibrationPoint[];
  } | null;
  curves: Curves;
  warnings: Warning[];
}

const RANGES: Partial<Record<MetricName, [number, number]>> = {
  mcc: [-1, 1],
  cost: [-Infinity, Infinity],
  logLoss: [0, Infinity],
  brier: [0, 2],
};

function estimates<Name extends MetricName>(
  plan: ComparisonPlan,
  names: readonly Name[],
  byFold: (Metrics<Name> | undefined)[],
): Record<Name, FoldEstimate> {
  return byMetric(names, (name) => {
    const folds = byFold.map((metrics) => metrics?.[name] ?? null);
    const { mean, low, high } = foldInterval(folds, plan.split.folds);
    const [least, most] = RANGES[name] ?? [0, 1];
    return {
      mean,
      low: low === null ? null : Math.max(low, least),
      high: high === null ? null : Math.min(high, most),
      folds,
    };
  });
}

function medianBy<Item>(items: readonly Item[], valueOf: (item: Item) => number): Item {
  return items.toSorted((left, right) => valueOf(left) - valueOf(right))[Math.floor(items.length / 2)];
}

function tuningReport(
  plan: ComparisonPlan,
  byFold: (FoldTuning | undefined)[],
): Pick<Candidate, 'tuned' | 'calibrated'> {
  const tunings = byFold.filter((tuning) => tuning !== undefined);
  if (tunings.length === 0) return { tuned: null, calibrated: null };
  const isBinary = plan.scoring.positive !== null;
  return {
    tuned: isBinary
      ? {
          threshold: medianBy(
            tunings.map(({ cut }) => cut!.threshold),
            Number,
          ),
          thresholds: byFold.map((tuning) => tuning?.cut!.threshold ?? null),
          metrics: estimates(
            plan,
            DECISION_METRICS,
            byFold.map((tuning) => tuning?.cut!.metrics),
          ),
        }
      : null,
    calibrated: {
      calibration: isBinary
        ? medianBy(
            tunings.map(({ calibrations }) => calibrations[0]),
            ({ intercept }) => intercept,
          )
        : null,
      metrics: estimates(
        plan,
        PROBABILITY_METRICS,
        byFold.map((tuning) => tuning?.calibrated),
      ),
      curve: calibrationCurve(averageBins(tunings.map(({ bins }) => bins))),
    },
  };
}

/** Folds repeat a warning with other numbers in it, so the first of each kind stands for them all. */
function warningsOf(plan: ComparisonPlan, { outcomes }: Standing): Warning[] {
  const all = outcomes.flatMap((outcome) => outcome?.warnings ?? []);
  const missed = outcomes.filter((outcome) => outcome?.measured?.tuning?.cut?.meetsLimits === false).length;
  if (missed > 0) {
    const message = `In ${missed} of ${scoredFolds(plan).length} folds no threshold found positive rows within the limits, so the most precise one within the alert budget was used.`;
    all.push({ code: 'THRESHOLD_LIMITS_MISSED', message });
  }
  return all.filter(({ code }, place) => all.findIndex((other) => other.code === code) === place);
}

/** Every candidate, best first. It takes the results so far, so a comparison can be shown while it runs. */
export function reportCandidates(plan: ComparisonPlan, results: readonly UnitResult[]): Candidate[] {
  const standings = rankCandidates(plan, results);
  const { baseline, remedies = 0 } = decideAmong(plan, standings) ?? {};
  return standings.map((standing) => {
    const { candidate: id, status, failure = null } = standing;
    const { recipe, ...planned } = plan.candidates[id];
    const { method, name, ratio, steps, scaling } = plan.recipes[recipe];
    const measured = standing.outcomes.map((outcome) => (failure ? undefined : outcome?.measured));
    return {
      id,
      method,
      name: method === 'none' && weightsClasses(planned.params) ? 'class weights' : name,
      ratio,
      recipe: { steps, scaling, seed: plan.split.seed },
      ...planned,
      status,
      failure,
      metrics: estimates(
        plan,
        METRICS,
        measured.map((each) => each?.metrics),
      ),
      versusBaseline:
        baseline && baseline !== standing && !failure
          ? differenceOf(plan, standing, baseline, remedies)
          : null,
      ...tuningReport(
        plan,
        measured.map((each) => each?.tuning),
      ),
      curves: curvesOf(averageSamples(measured.flatMap((each) => each?.curves ?? []))),
      warnings: warningsOf(plan, standing),
    };
  });
}
