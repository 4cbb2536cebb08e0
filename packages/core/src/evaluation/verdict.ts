// Puts a decision into plain words.
import { DEFAULT_THRESHOLD } from '../metrics/decisions.ts';
import { METRIC_TITLES, RANKING_METRICS, meanOf } from '../metrics/metrics.ts';
import { describeGoal } from '../metrics/threshold.ts';
import type { ModelName } from '../models/catalogue.ts';
import { counted } from '../problems.ts';
import type { Candidate } from './candidate-report.ts';
import { foldInterval } from './intervals.ts';
import type { ComparisonPlan } from './messages.ts';
import type { Decision, Difference, Standing } from './standings.ts';

export interface Verdict {
  /** The id of the candidate to use. */
  candidate: number;
  method: string;
  model: ModelName;
  /** For the model's raw probability of the positive class. Null without a positive class. */
  threshold: number | null;
  beatsBaseline: boolean;
  /** The ids of the best candidate without resampling, and of the remedy that was held against it. */
  baseline: number | null;
  challenger: number | null;
  difference: Difference | null;
  message: string;
}

/** A mean probability this many times off the true rate misleads anyone who reads it as a risk. */
const MISLEADING_FACTOR = 1.5;

/** Three decimals, or two significant digits of a smaller number. */
export function figure(value: number | null): string {
  if (value === null) return 'undefined';
  const size = Math.abs(value);
  return size >= 0.01 || size < 1e-6 ? value.toFixed(3).replace('-0.000', '0.000') : value.toPrecision(2);
}

export function signedFigure(value: number | null): string {
  return value !== null && !figure(value).startsWith('-') ? `+${figure(value)}` : figure(value);
}

/** Three significant digits of its distance from the nearer of 0 and 1, where scores crowd. */
export function thresholdFigure(threshold: number): string {
  const room = Math.min(threshold, Math.abs(1 - threshold));
  return room > 0
    ? String(Number(threshold.toFixed(Math.min(20, Math.max(0, 2 - Math.floor(Math.log10(room)))))))
    : String(threshold);
}

export function candidateTitle({ name, model, isBaseline }: Candidate): string {
  if (name !== 'none') return `${name} with ${model}`;
  return isBaseline ? `${model} without resampling` : model;
}

function advice(
  plan: ComparisonPlan,
  decision: Decision,
  candidateOf: (standing: Standing) => Candidate,
): string {
  const { chosen, baseline, challenger, difference, remedies } = decision;
  const title = (standing: Standing): string => candidateTitle(candidateOf(standing));
  const value = ({ values }: Standing): string => figure(meanOf(values));
  const isTuned = !(RANKING_METRICS as readonly string[]).includes(plan.rankBy);
  const metric = `${METRIC_TITLES[plan.rankBy]}${isTuned ? ' after tuning' : ''}`;
  if (!baseline)
    return `${title(chosen)} did best (${metric} ${value(chosen)}), but with no plain model beside it, this cannot show that rebalancing helps.`;
  if (!challenger || !difference)
    return `Use ${title(chosen)} (${metric} ${value(chosen)}). No remedy ${remedies === 0 ? 'was tried' : 'finished every fold'}.`;
  const allowance = remedies > 1 ? `, allowing for ${counted(remedies, 'remedy', 'remedies')} tried` : '';
  const gap = `${signedFigure(difference.mean)}, 95% interval ${signedFigure(difference.low)} to ${signedFigure(difference.high)}${allowance}`;
  if (chosen === challenger)
    return `Use ${title(chosen)}. Its ${metric} is ${value(chosen)}, against ${value(baseline)} for ${title(baseline)} (${gap}).`;
  const judgement =
    difference.outcome === 'worse'
      ? 'is worse'
      : challenger.merit > baseline.merit
        ? 'is ahead, but by no more than chance could explain, so it is a tie'
        : 'is a tie';
  return `Do not resample: use ${baseline.model} on the data as it is (${metric} ${value(baseline)}). The best remedy, ${title(challenger)}, scores ${value(challenger)}, which ${judgement} (${gap}).`;
}

function thresholdAdvice(plan: ComparisonPlan, { tuned, metrics, warnings }: Candidate): string[] {
  if (!tuned) return [];
  const { precision, recall, [plan.goal]: goal } = tuned.metrics;
  const atGoal =
    plan.goal === 'recall'
      ? ''
      : `, for ${METRIC_TITLES[plan.goal]} ${figure(goal.mean)} against ${figure(metrics[plan.goal].mean)} at ${DEFAULT_THRESHOLD}`;
  const { minPrecision = 0 } = plan.scoring;
  const isShort =
    (precision.mean ?? 0) < minPrecision || warnings.some(({ code }) => code === 'THRESHOLD_LIMITS_MISSED');
  return [
    tuned.threshold > 1
      ? `Flag no rows: no threshold gives ${describeGoal(plan.goal, plan.scoring)}.`
      : `Flag rows that score ${thresholdFigure(tuned.threshold)} or more: on unseen rows that gave precision ${figure(precision.mean)} and recall ${figure(recall.mean)}${atGoal}.`,
    ...(isShort ? ['Beware: in some or all folds, the threshold fell short of your limits.'] : []),
  ];
}

function probabilityAdvice({ metrics, calibrated }: Candidate): string[] {
  const [raw, right] = [metrics.meanProbability.mean, calibrated?.metrics.meanProbability.mean];
  if (!raw || !right || Math.max(raw / right, right / raw) < MISLEADING_FACTOR) return [];
  return [
    `Its scores are not risks until calibrated: they average ${figure(raw)} raw and ${figure(right)} calibrated.`,
  ];
}

/** The chosen candidate is the best of many, so its edge over guessing needs the same allowance as a remedy's. */
function chanceAdvice(plan: ComparisonPlan, { metrics: { rocAuc } }: Candidate, rivals: number): string[] {
  const { low } = foldInterval(rocAuc.folds, plan.split.folds, rivals);
  return low !== null && low > 0.5
    ? []
    : [`Beware: it is not clearly better than guessing (ROC AUC ${figure(rocAuc.mean)}).`];
}

export function verdictOf(
  plan: ComparisonPlan,
  decision: Decision,
  candidates: readonly Candidate[],
): Verdict {
  const candidateOf = ({ candidate }: Standing): Candidate => candidates.find(({ id }) => id === candidate)!;
  const chosen = candidateOf(decision.chosen);
  const rivals = chosen.isBaseline
    ? candidates.filter(({ isBaseline }) => isBaseline).length
    : decision.remedies;
  return {
    candidate: chosen.id,
    method: chosen.method,
    model: chosen.model,
    threshold: plan.scoring.positive === null ? null : (chosen.tuned?.threshold ?? DEFAULT_THRESHOLD),
    beatsBaseline: decision.difference?.outcome === 'better',
    baseline: decision.baseline?.candidate ?? null,
    challenger: decision.challenger?.candidate ?? null,
    difference: decision.difference ?? null,
    message: [
      advice(plan, decision, candidateOf),
      ...chanceAdvice(plan, chosen, rivals),
      ...thresholdAdvice(plan, chosen),
      ...probabilityAdvice(chosen),
    ].join(' '),
  };
}
