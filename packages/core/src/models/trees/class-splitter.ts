import type { Random } from '../../random/random.ts';
import { BINS, type BinnedForm } from './bins.ts';
import { CutFinder } from './cuts.ts';
import { type Splitter, growTree } from './grow.ts';
import { LEAF, RowRanges, type Tree } from './tree.ts';

export interface TreeShape {
  maxDepth?: number;
  minLeafWeight: number;
  /** Columns tried at each node. More are tried while none of them can split it. */
  columnsPerSplit: number;
}

export interface LabelledBins extends BinnedForm {
  readonly targets: Int32Array;
  readonly classCount: number;
}

/** In a smaller node, marking the bins that hold rows is cheaper than looking through all bins. */
const ROWS_WORTH_A_FULL_SCAN = 384;

/** Grows classification trees by Gini impurity (Breiman, Friedman, Olshen and Stone 1984). A leaf holds class shares. */
export class ClassSplitter implements Splitter {
  readonly #data: LabelledBins;
  readonly #shape: TreeShape;
  readonly #ranges: RowRanges;
  readonly #cuts: CutFinder;
  /** All zeros between uses. */
  readonly #histogram: Float64Array;
  readonly #marks = new Int32Array(BINS / 32);
  readonly #columns: Int32Array;
  /** The current node's rows' weights and classes, side by side for its many passes. */
  readonly #nodeWeights: Float64Array;
  readonly #nodeTargets: Int32Array;
  #weights!: Float64Array;
  #random!: Random;

  constructor(data: LabelledBins, shape: TreeShape, mostRows: number) {
    const { binning, binned, classCount } = data;
    this.#data = data;
    this.#shape = shape;
    this.#ranges = new RowRanges(binned, new Int32Array(mostRows));
    this.#histogram = new Float64Array(BINS * classCount);
    const { minLeafWeight } = shape;
    this.#cuts = new CutFinder(binning, this.#histogram, { kind: 'classes', classCount, minLeafWeight });
    this.#columns = new Int32Array(binning.columnCount);
    this.#nodeWeights = new Float64Array(mostRows);
    this.#nodeTargets = new Int32Array(mostRows);
  }

  /** `weights` go by row, and are above 0 for the given rows. */
  grow(rows: Int32Array, weights: Float64Array, random: Random): Tree {
    this.#ranges.rows.set(rows);
    this.#weights = weights;
    this.#random = random;
    for (let column = 0; column < this.#columns.length; column++) this.#columns[column] = column;
    return growTree(this.#ranges, rows.length, this, this.#shape.maxDepth);
  }

  choose(from: number, to: number): number {
    if (this.#isPure(from, to)) return LEAF;
    const cuts = this.#cuts;
    const columns = this.#columns;
    // Even a cut that gains nothing is taken, since those below it may.
    cuts.start(this.#gather(from, to), -1);
    for (let tried = 0; tried < columns.length; tried++) {
      if (tried >= this.#shape.columnsPerSplit && cuts.hasCut) break;
      const drawn = tried + ((this.#random() * (columns.length - tried)) | 0);
      const column = columns[drawn];
      columns[drawn] = columns[tried];
      columns[tried] = column;
      const heldCount =
        to - from < ROWS_WORTH_A_FULL_SCAN
          ? this.#countFew(column, from, to)
          : this.#countMany(column, from, to);
      cuts.consider(column, 0, heldCount);
      this.#clear(heldCount);
    }
    return cuts.bestTest();
  }

  addLeaf(from: number, to: number, _depth: number, leaves: number[]): void {
    const weight = this.#gather(from, to);
    const { totals } = this.#cuts;
    for (let target = 0; target < totals.length; target++) leaves.push(totals[target] / weight);
  }

  #isPure(from: number, to: number): boolean {
    const { rows } = this.#ranges;
    const { targets } = this.#data;
    const first = targets[rows[from]];
    for (let position = from + 1; position < to; position++)
      if (targets[rows[position]] !== first) return false;
    return true;
  }

  /** Also sums each class, and returns the node's weight. */
  #gather(from: number, to: number): number {
    const { rows } = this.#ranges;
    const { targets } = this.#data;
    const { totals } = this.#cuts;
    const weights = this.#weights;
    const nodeWeights = this.#nodeWeights;
    const nodeTargets = this.#nodeTargets;
    for (let target = 0; target < totals.length; target++) totals[target] = 0;
    let total = 0;
    for (let position = from; position < to; position++) {
      const weight = weights[rows[position]];
      const target = targets[rows[position]];
      nodeWeights[position] = weight;
      nodeTargets[position] = target;
      totals[target] += weight;
      total += weight;
    }
    return total;
  }

  /** Fills the histogram and lists the bins that hold rows. Returns how many do. */
  #countMany(column: number, from: number, to: number): number {
    const { classCount, binned, binning } = this.#data;
    const { cells } = binned;
    const { rows } = this.#ranges;
    const { heldBins } = this.#cuts;
    const histogram = this.#histogram;
    const nodeWeights = this.#nodeWeights;
    const nodeTargets = this.#nodeTargets;
    const start = column * binned.rowCount;
    for (let position = from; position < to; position++) {
      histogram[cells[start + rows[position]] * classCount + nodeTargets[position]] += nodeWeights[position];
    }
    let heldCount = 0;
    for (let bin = 0, lastBin = binning.lastBins[column]; bin <= lastBin; bin++) {
      let weight = 0;
      for (let target = 0; target < classCount; target++) weight += histogram[bin * classCount + target];
      heldBins[heldCount] = bin;
      heldCount += +(weight > 0);
    }
    return heldCount;
  }

  #countFew(column: number, from: number, to: number): number {
    const { classCount, binned } = this.#data;
    const { cells } = binned;
    const { rows } = this.#ranges;
    const { heldBins } = this.#cuts;
    const histogram = this.#histogram;
    const nodeWeights = this.#nodeWeights;
    const nodeTargets = this.#nodeTargets;
    const marks = this.#marks;
    const start = column * binned.rowCount;
    let markedWords = 0;
    for (let position = from; position < to; position++) {
      const bin = cells[start + rows[position]];
      histogram[bin * classCount + nodeTargets[position]] += nodeWeights[position];
      marks[bin >> 5] |= 1 << bin;
      markedWords |= 1 << (bin >> 5);
    }
    let heldCount = 0;
    for (; markedWords !== 0; markedWords &= markedWords - 1) {
      const word = 31 - Math.clz32(markedWords & -markedWords);
      for (let bits = marks[word]; bits !== 0; bits &= (bits - 1) | 0) {
        heldBins[heldCount++] = 32 * word + 31 - Math.clz32(bits & -bits);
      }
      marks[word] = 0;
    }
    return heldCount;
  }

  #clear(heldCount: number): void {
    const { classCount } = this.#data;
    const { heldBins } = this.#cuts;
    const histogram = this.#histogram;
    for (let target = 0; target < classCount; target++) {
      for (let index = 0; index < heldCount; index++) histogram[heldBins[index] * classCount + target] = 0;
    }
  }
}
