import * as z from 'zod';
import { InputError, type Warning, counted, quote, quoteList } from '../problems.ts';
import { parseOptions } from '../recipe/parse-options.ts';
import { type Labels, UNLABELLED, classSizes } from '../table/labels.ts';
import { filterRows, pick, rowRange } from '../table/rows.ts';
import { type Curves, curvesOf, sampleCurves } from './curves.ts';
import {
  CLASS_METRICS,
  type ClassMetric,
  type Confusion,
  DEFAULT_THRESHOLD,
  classMetrics,
  confusionOf,
  decide,
  decisionMetrics,
} from './decisions.ts';
import { type DecisionMetric, METRICS, type Metrics, byMetric, sum } from './metrics.ts';
import { probabilityMetrics } from './probabilities.ts';
import { type Ranking, hasBothSides, rank, rankingMetrics } from './ranking.ts';
import { type Scoring, needsPositive, scoringOptionsSchema, settleScoring, targetsOf } from './scoring.ts';
import { type Threshold, chooseThreshold, defaultGoal, describeGoal } from './threshold.ts';
import { type Truth, checkWeights, scoredCodes, truthOf } from './truth.ts';

export const scoreOptionsSchema = scoringOptionsSchema.extend({
  threshold: z
    .number()
    .optional()
    .describe('A row that scores at least this is positive. For probabilities, the default is 0.5.'),
});

export type ScoreOptions = z.input<typeof scoreOptionsSchema>;

/** `predicted` indexes the names of `labels`. */
export interface Predictions {
  labels: Labels;
  predicted?: Int32Array;
  scores?: Float64Array | Map<string, Float64Array>;
  weights?: Float64Array;
}

export interface ScoreResult {
  /** The labelled rows, which are the ones scored. */
  rows: number;
  /** Null when the metrics are macro averages. */
  positive: string | null;
  /** Where scores were cut into decisions, if they were. */
  threshold: number | null;
  metrics: Metrics;
  /** Each class against the rest. `support` is its summed weight. */
  classes: ({ label: string; support: number } & Metrics<ClassMetric | 'averagePrecision' | 'rocAuc'>)[];
  /** The classes' metrics, averaged by their support. */
  weightedAverages: Metrics<ClassMetric> | null;
  confusion: { labels: string[]; counts: Confusion } | null;
  curves: Curves | null;
  /** Chosen on these very rows, so its metrics are optimistic. */
  bestThreshold: (Threshold & { goal: string; metrics: Metrics<DecisionMetric> }) | null;
  warnings: Warning[];
}

const SUM_TOLERANCE = 0.01;

function checkComplete(position: number, rows: Int32Array, what: string, field: string): void {
  if (position < 0) return;
  const message = `Row ${rows[position] + 1} has a label but no ${what}. Give every labelled row one, or remove the row.`;
  throw new InputError('MISSING_PREDICTION', message, field);
}

/** One list of scores for each of the scoring's targets. */
function targetScores(
  given: NonNullable<Predictions['scores']>,
  scoring: Scoring,
  rows: Int32Array,
): Float64Array[] {
  if (given instanceof Float64Array && scoring.positive === null)
    throw needsPositive('A single score', scoring.classes, 'score');
  return targetsOf(scoring).map((target) => {
    const name = scoring.classes[target];
    const all = given instanceof Float64Array ? given : given.get(name);
    if (!all)
      throw new InputError(
        'MISSING_PREDICTION',
        `Class ${quote(name)} has no scores. Give them too.`,
        'classScores',
      );
    const scores = pick(all, rows);
    checkComplete(
      scores.findIndex((value) => !Number.isFinite(value)),
      rows,
      'finite number as its score',
      'score',
    );
    return scores;
  });
}

function areProbabilities(scores: readonly Float64Array[]): boolean {
  const addsUp = (_: number, row: number): boolean =>
    Math.abs(sum(scores.map((list) => list[row])) - 1) <= SUM_TOLERANCE;
  return (
    scores.every((list) => list.every((value) => value >= 0 && value <= 1)) &&
    (scores.length === 1 || scores[0].every(addsUp))
  );
}

/** The same cut in the fewest digits, from three up, so that it can be typed back in. */
function shortest(threshold: number, { thresholds }: Ranking): number {
  const firstBelow = (cut: number): number => thresholds.findIndex((value) => value < cut);
  const place = firstBelow(threshold);
  for (let digits = 3; ; digits++) {
    const rounded = Number(threshold.toPrecision(digits));
    if (firstBelow(rounded) === place) return rounded;
  }
}

function bestThreshold(
  truth: Truth,
  scores: Float64Array[],
  ranking: Ranking,
  scoring: Scoring,
): ScoreResult['bestThreshold'] {
  const goal = defaultGoal(scoring);
  const chosen = chooseThreshold(ranking, scoring, goal);
  const metrics = decisionMetrics(confusionOf(truth, decide(scores, chosen.threshold), 2), scoring);
  return {
    ...chosen,
    threshold: shortest(chosen.threshold, ranking),
    goal: describeGoal(goal, scoring),
    metrics,
  };
}

function classReport(
  confusion: ScoreResult['confusion'],
  rankingOf: (label: string) => Ranking[],
  scoring: Scoring,
): Pick<ScoreResult, 'classes' | 'weightedAverages'> {
  if (!confusion) return { classes: [], weightedAverages: null };
  const classes = classMetrics(confusion.counts, scoring.beta).map((metrics, code) => {
    const label = confusion.labels[code];
    const { averagePrecision, rocAuc } = rankingMetrics(rankingOf(label), scoring);
    return { label, support: sum(confusion.counts[code]), ...metrics, averagePrecision, rocAuc };
  });
  const total = sum(classes.map(({ support }) => support));
  const weightedAverages = byMetric(
    CLASS_METRICS,
    (name) => sum(classes.map((each) => each.support * (each[name] ?? 0))) / total,
  );
  return { classes, weightedAverages };
}

function labelWarnings(labels: Labels, scoredRows: number): Warning[] {
  const warnings: Warning[] = [];
  const unlabelled = labels.codes.length - scoredRows;
  if (unlabelled > 0) {
    const message = `${counted(unlabelled, 'row has no label, and is', 'rows have no label, and are')} not scored.`;
    warnings.push({ code: 'UNLABELLED_ROWS', message });
  }
  const sizes = classSizes(labels);
  const absent = labels.names.filter((_, code) => sizes[code] === 0);
  if (absent.length > 0) {
    const message = `No row has the label ${quoteList(absent)}, though it is predicted or scored. If some should, check that it is spelled as the labels are.`;
    warnings.push({ code: 'PREDICTED_CLASS_ABSENT', message });
  }
  return warnings;
}

/** A batch may lack a class that the model knows. That class still competes for each row, and may be the positive one. */
function withAbsentClasses({ labels, scores }: Predictions, positive: string | undefined): Labels {
  const names = new Set([...labels.names, ...(scores instanceof Map ? scores.keys() : [])]);
  if (names.size === 1) {
    if (positive === undefined) {
      const message = `Every labelled row is of class ${quote([...names][0])}, so the positive class is unknown. Name it with the option positive (--positive), even if no row has it.`;
      throw new InputError('POSITIVE_NEEDED', message, 'positive');
    }
    names.add(positive);
  }
  return { names: [...names], codes: labels.codes };
}

/** A model's score is often for class 1, which need not be the rarer one. */
function reversedScores(ranking: Ranking, scoring: Scoring): Warning[] {
  const { rocAuc } = rankingMetrics([ranking], scoring);
  if (rocAuc === null || rocAuc >= 0.5) return [];
  const [other, positive] = scoring.classes.map((name) => quote(name));
  const message = `The scores were taken to be for ${positive}, the rarer class, but they run higher for ${other}. If they are for that class, name it with the option positive (--positive).`;
  return [{ code: 'SCORES_REVERSED', message }];
}

export function scorePredictions(predictions: Predictions, options: ScoreOptions = {}): ScoreResult {
  const parsed = parseOptions(scoreOptionsSchema, options, { subject: 'the score options' });
  if (!predictions.predicted && !predictions.scores)
    throw new InputError(
      'NOTHING_TO_SCORE',
      'There is nothing to score. Give predicted classes (--predicted) or scores (--score).',
    );
  const everyCode = predictions.labels.codes;
  const rows = filterRows(rowRange(0, everyCode.length), (row) => everyCode[row] !== UNLABELLED);
  if (rows.length === 0)
    throw new InputError('NOTHING_TO_SCORE', 'No row has a label. Check the label column.', 'label');
  const labels = withAbsentClasses(predictions, parsed.positive);
  const scoring = settleScoring(labels, parsed);
  const warnings = labelWarnings(labels, rows.length);
  const codes = pick(labels.codes, rows);
  const weights = predictions.weights && pick(predictions.weights, rows);
  if (weights) checkWeights(weights, rows);
  const truth = truthOf(codes, weights, scoring);
  const given = predictions.predicted && pick(predictions.predicted, rows);
  if (given) checkComplete(given.indexOf(UNLABELLED), rows, 'predicted class', 'predicted');

  const scores = predictions.scores && targetScores(predictions.scores, scoring, rows);
  const isBinary = scoring.positive !== null;
  const isCut = scores !== undefined && !given && isBinary;
  if (parsed.threshold !== undefined && !isCut) {
    const message =
      "A threshold cuts the positive class's scores. Give those and no predicted classes, or leave it out.";
    throw new InputError('BAD_PARAMETER', message, 'threshold');
  }
  const probabilities = scores && areProbabilities(scores) ? scores : undefined;
  const threshold = isCut ? (parsed.threshold ?? (probabilities ? DEFAULT_THRESHOLD : null)) : null;
  if (scores && !probabilities) {
    const remedy =
      isCut && threshold === null ? ' Set the option threshold (--threshold) to judge decisions too.' : '';
    const message = `The scores are not probabilities, so log loss and the Brier score are undefined.${remedy}`;
    warnings.push({ code: 'NOT_PROBABILITIES', message });
  }

  const decided = given
    ? scoredCodes(given, scoring)
    : isCut && threshold === null
      ? undefined
      : decide(scores!, threshold ?? 0);
  const counts = decided && confusionOf(truth, decided, scoring.classes.length);
  const confusion = given
    ? {
        labels: [...labels.names],
        counts: confusionOf({ ...truth, actual: codes }, given, labels.names.length),
      }
    : counts
      ? { labels: scoring.classes, counts }
      : null;
  const targets = targetsOf(scoring);
  const rankings = scores?.map((list, place) => rank(truth, list, targets[place])) ?? [];
  const isRanked = rankings.some(hasBothSides);
  if (predictions.scores instanceof Float64Array && parsed.positive === undefined)
    warnings.push(...reversedScores(rankings[0], scoring));
  return {
    rows: rows.length,
    positive: isBinary ? scoring.classes[1] : null,
    threshold,
    metrics: {
      ...byMetric(METRICS, () => null),
      ...rankingMetrics(rankings, scoring),
      ...(counts && decisionMetrics(counts, scoring)),
      ...(probabilities && probabilityMetrics(truth, probabilities)),
    },
    ...classReport(
      confusion,
      (label) => rankings.filter((_, place) => scoring.classes[targets[place]] === label),
      scoring,
    ),
    confusion,
    curves: isRanked ? curvesOf(sampleCurves(rankings)) : null,
    bestThreshold: isRanked && isBinary ? bestThreshold(truth, scores!, rankings[0], scoring) : null,
    warnings,
  };
}
