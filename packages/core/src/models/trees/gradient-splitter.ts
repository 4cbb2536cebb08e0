import { type BinnedForm, MISSING_BIN } from './bins.ts';
import { CutFinder } from './cuts.ts';
import { type Splitter, growTree } from './grow.ts';
import { Histograms } from './histograms.ts';
import { LEAF, RowRanges, type Tree } from './tree.ts';

export interface GradientShape {
  maxDepth: number;
  minLeafWeight: number;
  l2: number;
  learningRate: number;
}

const LEAST_GAIN = 1e-6;
const MOST_ODDS = 1e150;
const LEAST_ODDS = 1e-150;
/** Subtracting histograms leaves rounding error in bins that are empty. */
const EMPTY_SHARE = 1e-12;

/** Grows regression trees on gradients. A leaf holds one Newton step. */
export class GradientSplitter implements Splitter {
  readonly #form: BinnedForm;
  readonly #shape: GradientShape;
  readonly #histograms: Histograms;
  readonly #ranges: RowRanges;
  readonly #cuts: CutFinder;
  #odds!: Float64Array;

  constructor(form: BinnedForm, shape: GradientShape) {
    const { binning, binned } = form;
    const { maxDepth, minLeafWeight, l2 } = shape;
    const slotCount = Math.min(maxDepth, Math.ceil(Math.log2(binned.rowCount)) + 1);
    this.#form = form;
    this.#shape = shape;
    this.#histograms = new Histograms(binned, binning.columnCount, slotCount);
    this.#ranges = new RowRanges(binned, this.#histograms.rows);
    this.#cuts = new CutFinder(binning, this.#histograms.sums, { kind: 'gradients', l2, minLeafWeight });
  }

  /** Each row's gradient and Hessian, which the caller sets before `grow`. */
  get pairs(): Float64Array {
    return this.#histograms.pairs;
  }

  /** Also multiplies each row's odds by the exponential of its leaf, which spares an exponential for each row. */
  grow(odds: Float64Array): Tree {
    const { rows } = this.#ranges;
    for (let row = 0; row < rows.length; row++) rows[row] = row;
    this.#odds = odds;
    this.#histograms.fill(0, rows.length, 0);
    return growTree(this.#ranges, rows.length, this, this.#shape.maxDepth);
  }

  divide(from: number, to: number, slot: number): void {
    this.#histograms.fill(from, to, slot + 1);
  }

  choose(_from: number, _to: number, slot: number): number {
    const { columnCount, lastBins } = this.#form.binning;
    const { sums } = this.#histograms;
    const cuts = this.#cuts;
    const { totals, heldBins } = cuts;
    let gradient = 0;
    let hessian = 0;
    for (let bin = MISSING_BIN, at = this.#histograms.startOf(slot, 0); bin <= lastBins[0]; bin++, at += 2) {
      gradient += sums[at];
      hessian += sums[at + 1];
    }
    if (hessian <= 0 || hessian < 2 * this.#shape.minLeafWeight) return LEAF;
    totals[0] = gradient;
    cuts.start(hessian, (gradient * gradient) / (hessian + this.#shape.l2) + LEAST_GAIN);
    const empty = EMPTY_SHARE * hessian;
    for (let column = 0; column < columnCount; column++) {
      const start = this.#histograms.startOf(slot, column);
      let heldCount = 0;
      for (let bin = MISSING_BIN, lastBin = lastBins[column]; bin <= lastBin; bin++) {
        heldBins[heldCount] = bin;
        heldCount += +(sums[start + 2 * bin + 1] > empty);
      }
      cuts.consider(column, start, heldCount);
    }
    return cuts.bestTest();
  }

  addLeaf(from: number, to: number, _depth: number, leaves: number[]): void {
    const { rows, pairs } = this.#histograms;
    const { l2, learningRate, minLeafWeight } = this.#shape;
    const odds = this.#odds;
    let gradient = 0;
    let hessian = 0;
    for (let position = from; position < to; position++) {
      gradient += pairs[2 * rows[position]];
      hessian += pairs[2 * rows[position] + 1];
    }
    const isTooLight = hessian <= 0 || (to - from === rows.length && hessian < minLeafWeight);
    const step = isTooLight ? 0 : Math.fround((-learningRate * gradient) / (hessian + l2));
    const factor = Math.exp(step);
    for (let position = from; position < to; position++) {
      const value = odds[rows[position]] * factor;
      odds[rows[position]] = value > MOST_ODDS ? MOST_ODDS : value < LEAST_ODDS ? LEAST_ODDS : value;
    }
    leaves.push(step);
  }
}
