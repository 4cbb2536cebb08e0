import { calibrate } from '../metrics/calibration.ts';
import { sampleCurves } from '../metrics/curves.ts';
import { DEFAULT_THRESHOLD, confusionOf, decide, decisionMetrics } from '../metrics/decisions.ts';
import type { DecisionMetric, Metrics } from '../metrics/metrics.ts';
import { probabilityMetrics } from '../metrics/probabilities.ts';
import { type Ranking, rank, rankingMetrics } from '../metrics/ranking.ts';
import { type Scoring, targetsOf } from '../metrics/scoring.ts';
import type { Truth } from '../metrics/truth.ts';
import { InputError, type Warning } from '../problems.ts';
import type { Table } from '../table/table.ts';
import { Fitter } from './fitter.ts';
import { type FoldedTable, foldTable } from './fold-plan.ts';
import type { ComparisonPlan, FoldOutcome, FoldTuning, Unit, UnitResult } from './messages.ts';
import type { RunContext } from './training.ts';
import { Tuner, type Tuning } from './tuner.ts';

const MOST_WARNINGS = 10;

/** Units of one comparison that run in one thread find the copies and deal the folds only once. */
const lastFolded = new WeakMap<Table, { key: string; folded: FoldedTable }>();

function foldedFor(table: Table, { split }: ComparisonPlan): FoldedTable {
  const key = JSON.stringify([split.rule, split.weight, split.seed]);
  if (lastFolded.get(table)?.key !== key) lastFolded.set(table, { key, folded: foldTable(table, split) });
  return lastFolded.get(table)!.folded;
}

function rankAll(truth: Truth, scores: Float64Array[], scoring: Scoring): Ranking[] {
  return targetsOf(scoring).map((target, place) => rank(truth, scores[place], target));
}

function metricsAt(
  threshold: number,
  truth: Truth,
  scores: Float64Array[],
  scoring: Scoring,
): Metrics<DecisionMetric> {
  return decisionMetrics(confusionOf(truth, decide(scores, threshold), scoring.classes.length), scoring);
}

function judgeTuning(
  { cut, calibrations }: Tuning,
  truth: Truth,
  scores: Float64Array[],
  scoring: Scoring,
): FoldTuning {
  const calibrated = calibrate(scores, calibrations);
  return {
    ...(cut && { cut: { ...cut, metrics: metricsAt(cut.threshold, truth, scores, scoring) } }),
    calibrations,
    calibrated: probabilityMetrics(truth, calibrated),
    bins: sampleCurves(rankAll(truth, calibrated, scoring)).bins,
  };
}

function failureOf(error: unknown): Warning {
  if (error instanceof InputError) return { code: error.code, message: error.message };
  return { code: 'INTERNAL_FAULT', message: `Ballast failed through a fault of its own: ${String(error)}` };
}

/** Depends on its first three arguments alone. A candidate that fails is reported, and the others go on. */
export async function evaluateUnit(
  table: Table,
  plan: ComparisonPlan,
  unit: Unit,
  context: RunContext = {},
): Promise<UnitResult> {
  const { scoring } = plan;
  const { onProgress, ...quiet } = context;
  const folded = foldedFor(table, plan);
  const { train, test } = folded.folds.at(unit.fold);
  const fitter = new Fitter(folded, plan, plan.recipes[plan.candidates[unit.candidates[0]].recipe], quiet);
  const tuner = unit.tune ? new Tuner(fitter, train, unit.fold) : undefined;
  const truth = fitter.truth(test);

  const evaluate = async (candidate: number): Promise<FoldOutcome> => {
    const fitted = await fitter.fit(plan.candidates[candidate], train);
    const tuning = await tuner?.tune(plan.candidates[candidate], fitted);
    const scores = await fitter.scores(fitted, test);
    const rankings = rankAll(truth, scores, scoring);
    const metrics = {
      ...rankingMetrics(rankings, scoring),
      ...metricsAt(DEFAULT_THRESHOLD, truth, scores, scoring),
      ...probabilityMetrics(truth, scores),
    };
    return {
      candidate,
      measured: {
        metrics,
        curves: sampleCurves(rankings),
        ...(tuning && { tuning: judgeTuning(tuning, truth, scores, scoring) }),
      },
      warnings: [...(await fitter.training(train)).warnings, ...fitted.warnings].slice(0, MOST_WARNINGS),
    };
  };

  const outcomes: FoldOutcome[] = [];
  for (const candidate of unit.candidates) {
    try {
      outcomes.push(await evaluate(candidate));
    } catch (error) {
      context.signal?.throwIfAborted();
      outcomes.push({ candidate, failure: failureOf(error), warnings: [] });
    }
    onProgress?.(outcomes.length / unit.candidates.length);
  }
  return { unit, outcomes, fits: fitter.fits };
}
