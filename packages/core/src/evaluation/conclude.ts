import { sum } from '../metrics/metrics.ts';
import { describeGoal } from '../metrics/threshold.ts';
import { InputError, type Warning, counted } from '../problems.ts';
import type { ClassCount } from '../table/labels.ts';
import { type Candidate, reportCandidates } from './candidate-report.ts';
import type { ComparisonPlan, FoldSummary, UnitResult } from './messages.ts';
import type { RankMetric } from './options.ts';
import { decideAmong, decideByModel, rankCandidates } from './standings.ts';
import { type Verdict, candidateTitle, verdictOf } from './verdict.ts';

export interface Comparison {
  verdict: Verdict & {
    /** The same question for each model alone. */
    byModel: Verdict[];
  };
  /** Best first. */
  candidates: Candidate[];
  rankBy: RankMetric;
  /** What thresholds were tuned for, in words. */
  thresholdGoal: string;
  classes: ClassCount[];
  /** Null when the metrics are macro averages. */
  positive: string | null;
  prevalence: number | null;
  split: { description: string; folds: FoldSummary[] };
  fits: number;
  seed: number;
  warnings: Warning[];
}

/** With fewer rare rows than this, a metric moves by whole percents with each one. */
const FEW_POSITIVES = 30;

/** Past this, a handful of false alarms decides a fold's precision. */
const MANY_ROWS_PER_NEGATIVE = 10;

function thinNegatives({ scoring: { prevalence, classes: names }, classes }: ComparisonPlan): Warning[] {
  if (prevalence === undefined) return [];
  const positives = classes.find(({ label }) => label === names[1])!.count;
  const negatives = sum(classes.map(({ count }) => count)) - positives;
  const standsFor = Math.round((positives * (1 - prevalence)) / (prevalence * negatives));
  if (standsFor < MANY_ROWS_PER_NEGATIVE) return [];
  const message = `At the true class rate each negative row stands for ${counted(standsFor, 'row')}, so precision rests on few false alarms, and tends to come out too high. More negative rows would steady it.`;
  return [{ code: 'FEW_NEGATIVES', message }];
}

function comparisonWarnings(
  plan: ComparisonPlan,
  results: readonly UnitResult[],
  candidates: readonly Candidate[],
): Warning[] {
  const warnings = [...plan.warnings];
  const scored = plan.split.folds.filter((fold) => fold.scored);
  const positives = Math.round(
    sum(scored.map(({ testPositives }) => testPositives ?? Infinity)) / plan.split.rule.repeats,
  );
  if (positives < FEW_POSITIVES) {
    const message = `Only ${counted(positives, 'positive row')} could be tested, so only a large gain can show, and the threshold is rough.`;
    warnings.push({ code: 'FEW_POSITIVES', message });
  }
  warnings.push(...thinNegatives(plan));
  const untuned = new Set(
    results
      .filter(
        ({ unit, outcomes }) => unit.tune && outcomes.some(({ measured }) => measured && !measured.tuning),
      )
      .map(({ unit }) => unit.fold),
  );
  if (untuned.size > 0) {
    const message = `In ${untuned.size} of ${scored.length} folds the training rows could not be split again with two classes on each side, so nothing was tuned there.`;
    warnings.push({ code: 'NOT_TUNED', message });
  }
  for (const candidate of candidates) {
    if (candidate.failure)
      warnings.push({
        code: 'CANDIDATE_FAILED',
        message: `${candidateTitle(candidate)} failed: ${candidate.failure.message}`,
      });
  }
  return warnings;
}

/** Call once `nextUnits` gives none. */
export function concludeComparison(plan: ComparisonPlan, results: readonly UnitResult[]): Comparison {
  const { scoring, split } = plan;
  const standings = rankCandidates(plan, results);
  const decision = decideAmong(plan, standings);
  if (!decision) {
    const { code, message } = standings.find(({ failure }) => failure)!.failure!;
    throw code === 'INTERNAL_FAULT'
      ? new Error(message)
      : new InputError(code, `No candidate finished. ${message}`);
  }
  if (decision.chosen.values.every((value) => value === null)) {
    const message = `Ranking by ${plan.rankBy} needs tuning, and no fold has enough training rows to split again. Rank by averagePrecision, or add rows.`;
    throw new InputError('TOO_FEW_ROWS', message, 'rankBy');
  }
  const candidates = reportCandidates(plan, results);
  return {
    verdict: {
      ...verdictOf(plan, decision, candidates),
      byModel: decideByModel(plan, standings).map((each) => verdictOf(plan, each, candidates)),
    },
    candidates,
    rankBy: plan.rankBy,
    thresholdGoal: describeGoal(plan.goal, scoring),
    classes: plan.classes,
    positive: scoring.positive === null ? null : scoring.classes[1],
    prevalence: scoring.prevalence ?? null,
    split: { description: split.description, folds: split.folds },
    fits: sum(results.map(({ fits }) => fits)),
    seed: split.seed,
    warnings: comparisonWarnings(plan, results, candidates),
  };
}
