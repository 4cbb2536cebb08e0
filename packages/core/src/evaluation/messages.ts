// What passes between the stages of a comparison. All of it is plain JSON whose size does not grow with the rows.
import type { Calibration } from '../metrics/calibration.ts';
import type { CalibrationBins, CurveSample } from '../metrics/curves.ts';
import type { DecisionMetric, Metrics, ProbabilityMetric } from '../metrics/metrics.ts';
import type { Scoring } from '../metrics/scoring.ts';
import type { Threshold } from '../metrics/threshold.ts';
import type { ModelName } from '../models/catalogue.ts';
import type { Warning } from '../problems.ts';
import type { Recipe } from '../recipe/recipe.ts';
import type { FoldRule } from '../split/folds.ts';
import type { ClassCount } from '../table/labels.ts';
import type { RankMetric, TUNINGS } from './options.ts';

export interface FoldSummary {
  name: string;
  trainRows: number;
  testRows: number;
  /** Null without a positive class. */
  testPositives: number | null;
  /** False if either side lacks the classes to learn or to score. Its metrics are then null. */
  scored: boolean;
}

export interface FoldPlan {
  rule: FoldRule;
  weight?: string;
  seed: number;
  description: string;
  folds: FoldSummary[];
}

export interface PlannedRecipe extends Omit<Recipe, 'seed' | 'holdout'> {
  /** Its steps' methods, joined by `+`. */
  method: string;
  /** Tells it from the comparison's other recipes. */
  name: string;
  ratio: number | null;
}

export interface PlannedCandidate {
  /** An index into the plan's recipes. */
  recipe: number;
  model: ModelName;
  params: Record<string, unknown>;
  /** No resampling, on a model that does none inside. Every other candidate is a remedy. */
  isBaseline: boolean;
}

/** All candidates meet the first `folds` scored folds, and only the best `survivors` of the remedies meet the rest. */
export interface Screening {
  folds: number;
  survivors: number;
}

export interface ComparisonPlan {
  classes: ClassCount[];
  split: FoldPlan;
  scoring: Scoring;
  rankBy: RankMetric;
  /** What thresholds are tuned for. */
  goal: DecisionMetric;
  tune: (typeof TUNINGS)[number];
  recipes: PlannedRecipe[];
  candidates: PlannedCandidate[];
  screening?: Screening;
  /** The most candidates that are tuned once all are ranked. */
  mostPicks: number;
  warnings: Warning[];
}

/** One fold and one recipe, with some of its models. */
export interface Unit {
  /** Unique within a comparison. It holds only letters, digits and hyphens. */
  id: string;
  fold: number;
  /** Indices into the plan's candidates, which share a recipe. */
  candidates: number[];
  tune: boolean;
}

/** Chosen on the training rows, and then judged on the test rows. */
export interface FoldTuning {
  /** Absent without a positive class. */
  cut?: Threshold & { metrics: Metrics<DecisionMetric> };
  /** One for the positive class, or else for each class. */
  calibrations: Calibration[];
  calibrated: Metrics<ProbabilityMetric>;
  bins: CalibrationBins;
}

export interface FoldOutcome {
  candidate: number;
  failure?: Warning;
  measured?: { metrics: Metrics; curves: CurveSample; tuning?: FoldTuning };
  warnings: Warning[];
}

export interface UnitResult {
  unit: Unit;
  outcomes: FoldOutcome[];
  fits: number;
}
