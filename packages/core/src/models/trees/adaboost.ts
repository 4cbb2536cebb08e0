// AdaBoost for any number of classes (SAMME: Zhu, Zou, Rosset and Hastie 2009).
import type { Random } from '../../random/random.ts';
import type { Execution } from '../../threads/blocks.ts';
import { softmaxRows } from '../probabilities.ts';
import { endTurn } from '../turns.ts';
import type { Binned } from './bins.ts';
import { ClassSplitter, type LabelledBins } from './class-splitter.ts';
import { sumLeaves } from './sum-leaves.ts';
import { RowRanges, type Tree, shareTrees } from './tree.ts';

export interface Boosting {
  trees: number;
  maxDepth: number;
  learningRate: number;
  /** The rows whose errors count, and their first weights, by row. */
  rows: Int32Array;
  weights: Float64Array | undefined;
  /** Those of `rows` that the next tree is grown on, and how often each counts, by row. By default all, once. */
  drawRows?: () => { rows: Int32Array; counts: Float64Array };
  random: Random;
}

/** Keeps a tree without errors from getting an infinite vote, and a row that is always right from weighing 0. */
const LEAST_SHARE = 1e-12;

/** The same tree, with each leaf giving `vote` to its largest class alone. */
function voting({ nodes, leaves }: Tree, width: number, vote: number): Tree {
  const votes = new Float32Array(leaves.length);
  for (let start = 0; start < leaves.length; start += width) {
    let largest = start;
    for (let cell = start + 1; cell < start + width; cell++)
      if (leaves[cell] > leaves[largest]) largest = cell;
    votes[largest] = vote;
  }
  return { nodes, leaves: votes };
}

/** The weights of the rows, which sum to 1, and which of them the latest tree got wrong. */
class Mistakes {
  readonly weights: Float64Array;
  readonly #data: LabelledBins;
  readonly #rows: Int32Array;
  readonly #ranges: RowRanges;
  readonly #votes: Float64Array;
  readonly #isWrong: Uint8Array;

  constructor(data: LabelledBins, rows: Int32Array, weights: Float64Array | undefined) {
    const { binned, classCount } = data;
    this.#data = data;
    this.#rows = rows;
    this.#ranges = new RowRanges(binned, new Int32Array(rows.length));
    this.#votes = new Float64Array(binned.rowCount * classCount);
    this.#isWrong = new Uint8Array(rows.length);
    this.weights = weights ? new Float64Array(weights) : new Float64Array(binned.rowCount).fill(1);
    this.raise(1);
  }

  /** Returns the weight of the rows that a tree gets wrong. */
  find(tree: Tree): number {
    const { targets, classCount } = this.#data;
    const [rows, votes, isWrong, weights] = [this.#rows, this.#votes, this.#isWrong, this.weights];
    this.#ranges.rows.set(rows);
    this.#ranges.addLeaves(voting(tree, classCount, 1), rows.length, votes, classCount);
    let error = 0;
    for (let index = 0; index < rows.length; index++) {
      const ownClass = rows[index] * classCount + targets[rows[index]];
      isWrong[index] = 1 - votes[ownClass];
      votes[ownClass] = 0;
      error += isWrong[index] * weights[rows[index]];
    }
    return error;
  }

  raise(factor: number): void {
    const [rows, isWrong, weights] = [this.#rows, this.#isWrong, this.weights];
    let total = 0;
    for (let index = 0; index < rows.length; index++)
      total += weights[rows[index]] *= isWrong[index] ? factor : 1;
    const least = LEAST_SHARE / rows.length;
    for (let index = 0; index < rows.length; index++) {
      weights[rows[index]] = Math.max(weights[rows[index]] / total, least);
    }
  }
}

/** Trees whose leaves hold votes, which sum to 1 for any row. There are none if no tree beat chance. */
export async function boost(data: LabelledBins, boosting: Boosting, execution: Execution): Promise<Tree[]> {
  const { rows, maxDepth, learningRate, drawRows, random } = boosting;
  const { classCount } = data;
  const splitter = new ClassSplitter(
    data,
    { maxDepth, minLeafWeight: 0, columnsPerSplit: Infinity },
    rows.length,
  );
  const mistakes = new Mistakes(data, rows, boosting.weights);
  const members: { tree: Tree; vote: number }[] = [];
  for (let round = 0; round < boosting.trees; round++) {
    await endTurn(execution, round / boosting.trees);
    const drawn = drawRows?.();
    if (drawn) for (const row of drawn.rows) drawn.counts[row] *= mistakes.weights[row];
    const tree = splitter.grow(drawn?.rows ?? rows, drawn?.counts ?? mistakes.weights, random);
    const error = Math.max(mistakes.find(tree), LEAST_SHARE);
    const vote = learningRate * Math.log(((classCount - 1) * (1 - error)) / error);
    if (vote > LEAST_SHARE) {
      members.push({ tree, vote });
      if (error === LEAST_SHARE) break;
      mistakes.raise(Math.exp(vote));
    } else if (!drawRows) break;
  }
  const totalVote = members.reduce((total, { vote }) => total + vote, 0);
  return shareTrees(members.map(({ tree, vote }) => voting(tree, classCount, vote / totalVote)));
}

export async function boostedProbabilities(
  trees: readonly Tree[],
  binned: Binned,
  width: number,
  execution: Execution,
): Promise<Float64Array> {
  const votes = await sumLeaves({ trees, width }, binned, execution);
  // SAMME codes a vote as 1 for its class and -1 / (K - 1) for the others, and divides by K - 1.
  const scale = width / (width - 1) ** 2;
  for (let cell = 0; cell < votes.length; cell++) votes[cell] *= scale;
  return softmaxRows(votes, width);
}
