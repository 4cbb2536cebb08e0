import { type Calibration, NO_CORRECTION, shiftedTo, sigmoidCalibration } from '../metrics/calibration.ts';
import { rank } from '../metrics/ranking.ts';
import { sum } from '../metrics/metrics.ts';
import { targetsOf } from '../metrics/scoring.ts';
import { type Threshold, chooseThreshold } from '../metrics/threshold.ts';
import { type Truth, classTotals } from '../metrics/truth.ts';
import type { FittedModel } from '../models/model.ts';
import { classShares, weightsClasses } from '../models/weights.ts';
import { type Fold, type Folds, dealFolds } from '../split/folds.ts';
import { classSizes } from '../table/labels.ts';
import { joinArrays, pick } from '../table/rows.ts';
import { INNER_FOLDS } from './budget.ts';
import type { Fitter } from './fitter.ts';
import { hasContrast } from './fold-plan.ts';
import type { PlannedCandidate } from './messages.ts';

export interface Tuning {
  cut?: Threshold;
  calibrations: Calibration[];
}

interface ScoredRows {
  rows: Int32Array;
  scores: Float64Array[];
}

/** With this many rare rows scored, another inner fit would hardly move the threshold. */
const ENOUGH_RARE_ROWS = 250;
/** These change the classes' odds and nothing else. */
const RANDOM_METHODS = new Set(['random-over', 'random-under', 'class-weight']);

function sharesOf(truth: Truth, classCount: number): number[] {
  const totals = classTotals(truth, classCount);
  return totals.map((total) => total / sum(totals));
}

/** Chooses thresholds and calibration from one fold's training rows. It is never told the test rows. */
export class Tuner {
  readonly #fitter: Fitter;
  readonly #rows: Int32Array;
  readonly #inner: Fold[];
  readonly #rowsAreIndependent: boolean;

  constructor(fitter: Fitter, rows: Int32Array, fold: number) {
    this.#fitter = fitter;
    this.#rows = rows;
    const { rule, seed } = fitter.plan.split;
    const deal = (group?: string): Folds =>
      dealFolds(
        fitter.folded.table,
        rows,
        { ...rule, folds: INNER_FOLDS, repeats: 1, foldColumn: undefined, group },
        [seed, 'inner', fold],
      );
    // The user's own folds may stand for groups, so they stay whole if there are enough of them.
    const ownFolds = fitter.plan.split.folds.length > INNER_FOLDS ? rule.foldColumn : undefined;
    const folds = deal(rule.group ?? ownFolds);
    this.#inner = this.#enoughOf(folds);
    this.#rowsAreIndependent = folds.rowsAreIndependent;
  }

  /** Undefined if the training rows are too few to split again. */
  async tune(candidate: PlannedCandidate, fitted: FittedModel): Promise<Tuning | undefined> {
    const unseen = await this.#unseenScores(candidate, fitted);
    if (!unseen) return undefined;
    const { scoring, goal } = this.#fitter.plan;
    const exact = await this.#priorCorrection(candidate);
    const calibrations = exact ? [exact] : await this.#sigmoids(unseen);
    if (scoring.positive === null) return { calibrations };
    const ranking = rank(this.#fitter.truth(unseen.rows), unseen.scores[0], 1);
    return { cut: chooseThreshold(ranking, scoring, goal), calibrations };
  }

  /** Fitted at the rows' own class rate and then shifted: Platt's smoothing would swamp a much rarer one. */
  async #sigmoids({ rows, scores }: ScoredRows): Promise<Calibration[]> {
    const { scoring } = this.#fitter.plan;
    const truth = this.#fitter.truth(rows, { ...scoring, prevalence: undefined });
    const shares = sharesOf(truth, scoring.classes.length);
    const calibrations: Calibration[] = [];
    for (const [place, target] of targetsOf(scoring).entries()) {
      const fitted =
        shares[target] > 0 ? await sigmoidCalibration(truth, scores[place], target) : NO_CORRECTION;
      calibrations.push(
        scoring.prevalence === undefined ? fitted : shiftedTo(fitted, shares[target], scoring.prevalence),
      );
    }
    return calibrations;
  }

  /** From the last backwards, since by time that is the nearest to the test rows. */
  #enoughOf(folds: Folds): Fold[] {
    const { folded, plan } = this.#fitter;
    const { positive } = plan.scoring;
    const { names, codes } = folded.table.labels;
    const rarestCount = (rows: Int32Array): number => {
      const sizes = classSizes({ names, codes: pick(codes, rows) });
      return positive === null
        ? Math.min(...sizes)
        : Math.min(sizes[positive], rows.length - sizes[positive]);
    };
    const chosen: Fold[] = [];
    for (let index = INNER_FOLDS - 1, rareRows = 0; index >= 0 && rareRows < ENOUGH_RARE_ROWS; index--) {
      const fold = folds.at(index);
      if (fold.test.length === 0 || !hasContrast(folded, fold.train, positive)) continue;
      chosen.push(fold);
      rareRows += rarestCount(fold.test);
    }
    return chosen;
  }

  async #unseenScores(candidate: PlannedCandidate, fitted: FittedModel): Promise<ScoredRows | undefined> {
    const fitter = this.#fitter;
    // Out of bag, a row's copies, group or future would still be in the bag.
    if (fitted.outOfBag && this.#rowsAreIndependent && (await fitter.training(this.#rows)).isUnchanged)
      return { rows: this.#rows, scores: await fitter.outOfBagScores(fitted) };
    const rows = joinArrays(this.#inner.map(({ test }) => test));
    if (!hasContrast(fitter.folded, rows, fitter.plan.scoring.positive)) return undefined;
    const parts: Float64Array[][] = [];
    for (const { train, test } of this.#inner)
      parts.push(await fitter.scores(await fitter.fit(candidate, train), test));
    return { rows, scores: parts[0].map((_, target) => joinArrays(parts.map((part) => part[target]))) };
  }

  /** Exact only for a logistic model whose classes were weighted or sampled at random. */
  async #priorCorrection({ model, params }: PlannedCandidate): Promise<Calibration | undefined> {
    const { recipe, plan, folded } = this.#fitter;
    const { positive } = plan.scoring;
    const isExact =
      model === 'logistic' &&
      !weightsClasses(params) &&
      recipe.steps.every(({ method }) => RANDOM_METHODS.has(method));
    if (!isExact || positive === null || folded.table.labels.names.length > 2) return undefined;
    const { set, weights } = await this.#fitter.training(this.#rows);
    const fittedShare = classShares(set, weights && pick(weights, set.rows))[positive];
    return shiftedTo(NO_CORRECTION, fittedShare, sharesOf(this.#fitter.truth(this.#rows), 2)[1]);
  }
}
