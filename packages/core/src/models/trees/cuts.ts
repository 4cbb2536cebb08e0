import { BINS, type Binning, MISSING_BIN, binCenter, binEndingNear } from './bins.ts';
import { LEAF, rangeTest } from './tree.ts';

/**
 * What a histogram's channels hold, and so how a side of a cut scores: a weight for each class (Gini impurity),
 * or a gradient and a Hessian (the second-order gain of Chen and Guestrin 2016).
 */
export type Criterion = { minLeafWeight: number } & (
  | { kind: 'classes'; classCount: number }
  | { kind: 'gradients'; l2: number }
);

/** A side lighter than this share of its node is only rounding error. */
const LEAST_SHARE = 1e-13;

/** Finds a node's best cut in the histograms of its columns. */
export class CutFinder {
  /** The node's sum in each channel. The caller sets these before `start`. */
  readonly totals: Float64Array;
  /** The bins that hold rows, ascending. The caller sets these before `consider`. */
  readonly heldBins = new Int32Array(BINS);

  readonly #binning: Binning;
  readonly #histograms: Float64Array;
  readonly #criterion: Criterion;
  readonly #left: Float64Array;
  #weight = 0.5;
  #leastWeight = 0.5;
  #bestScore = 0.5;
  #isLeftHeavier = false;
  #column = -1;
  #low = 0;
  #high = 0;
  #nextHeld = 0;

  constructor(binning: Binning, histograms: Float64Array, criterion: Criterion) {
    this.#binning = binning;
    this.#histograms = histograms;
    this.#criterion = criterion;
    this.totals = new Float64Array(criterion.kind === 'classes' ? criterion.classCount : 2);
    this.#left = new Float64Array(this.totals.length);
  }

  get hasCut(): boolean {
    return this.#column >= 0;
  }

  /** Begins a node of the given weight. Only cuts that score above `scoreToBeat` count. */
  start(weight: number, scoreToBeat: number): void {
    this.#weight = weight;
    this.#leastWeight = Math.max(this.#criterion.minLeafWeight, LEAST_SHARE * weight);
    this.#bestScore = scoreToBeat;
    this.#column = -1;
  }

  /** Tries every cut of a column, whose histogram begins at `start`. */
  consider(column: number, start: number, heldCount: number): void {
    if (heldCount < 2) return;
    const held = this.heldBins;
    if (this.#binning.levelBins[column]) {
      const level = this.#sweep(start, 0, heldCount, 0);
      if (level >= 0) this.#keep(column, held[level], held[level], held[level] + 1);
      return;
    }
    const hasMissing = held[0] === MISSING_BIN;
    let last = this.#sweep(start, 0, heldCount - 1, 1);
    // Where training had no missing cell, later ones follow the heavier side.
    if (last >= 0) this.#keep(column, hasMissing || this.#isLeftHeavier ? 0 : 1, held[last], held[last + 1]);
    last = hasMissing ? this.#sweep(start, 1, heldCount - 1, 1) : -1;
    if (last >= 0) this.#keep(column, 1, held[last], held[last + 1]);
  }

  /** The best cut's test, with its threshold in the middle of the gap between the two sides. */
  bestTest(): number {
    const column = this.#column;
    if (column < 0) return LEAF;
    let high = this.#high;
    if (high !== MISSING_BIN && this.#nextHeld > high + 1) {
      const binning = this.#binning;
      const middle = binCenter(binning, column, high) / 2 + binCenter(binning, column, this.#nextHeld) / 2;
      high = binEndingNear(binning, column, high, this.#nextHeld, middle);
    }
    return rangeTest(column, this.#low, high);
  }

  #keep(column: number, low: number, high: number, nextHeld: number): void {
    this.#column = column;
    this.#low = low;
    this.#high = high;
    this.#nextHeld = nextHeld;
  }

  /**
   * Puts held bins `from` to `to` on the left in turn: with those before if `carry` is 1, or alone if it is 0.
   * Returns the one that beat the best score by most, or -1.
   */
  #sweep(start: number, from: number, to: number, carry: number): number {
    return this.totals.length === 2
      ? this.#sweepPairs(start, from, to, carry)
      : this.#sweepClasses(start, from, to, carry);
  }

  /** Gini impurity for two classes ranks cuts as the gradient gain does, with one class's weight as the gradient. */
  #sweepPairs(start: number, from: number, to: number, carry: number): number {
    const criterion = this.#criterion;
    const histograms = this.#histograms;
    const held = this.heldBins;
    const l2 = criterion.kind === 'gradients' ? criterion.l2 : 0;
    const weighsFirst = criterion.kind === 'gradients' ? 0 : 1;
    const total = this.totals[0];
    const weight = this.#weight;
    const leastWeight = this.#leastWeight;
    let bestScore = this.#bestScore;
    let best = -1;
    let bestWeight = 0;
    let left = 0;
    let leftWeight = 0;
    for (let index = from; index < to; index++) {
      const at = start + 2 * held[index];
      if (carry === 0) left = leftWeight = 0;
      left += histograms[at];
      leftWeight += histograms[at + 1] + weighsFirst * histograms[at];
      const rightWeight = weight - leftWeight;
      if (leftWeight < leastWeight || rightWeight < leastWeight) continue;
      const right = total - left;
      const numerator = left * left * (rightWeight + l2) + right * right * (leftWeight + l2);
      const denominator = (leftWeight + l2) * (rightWeight + l2);
      if (numerator > bestScore * denominator) {
        bestScore = numerator / denominator;
        bestWeight = leftWeight;
        best = index;
      }
    }
    this.#bestScore = bestScore;
    this.#isLeftHeavier = 2 * bestWeight >= weight;
    return best;
  }

  #sweepClasses(start: number, from: number, to: number, carry: number): number {
    const { totals, heldBins } = this;
    const histograms = this.#histograms;
    const left = this.#left;
    for (let target = 0; target < totals.length; target++) left[target] = 0;
    let best = -1;
    for (let index = from; index < to; index++) {
      const at = start + totals.length * heldBins[index];
      let leftWeight = 0;
      let leftSquares = 0;
      let rightSquares = 0;
      for (let target = 0; target < totals.length; target++) {
        const share = left[target] * carry + histograms[at + target];
        const rest = totals[target] - share;
        left[target] = share;
        leftWeight += share;
        leftSquares += share * share;
        rightSquares += rest * rest;
      }
      const rightWeight = this.#weight - leftWeight;
      if (leftWeight < this.#leastWeight || rightWeight < this.#leastWeight) continue;
      const score = leftSquares / leftWeight + rightSquares / rightWeight;
      if (score > this.#bestScore) {
        this.#bestScore = score;
        this.#isLeftHeavier = leftWeight >= rightWeight;
        best = index;
      }
    }
    return best;
  }
}
