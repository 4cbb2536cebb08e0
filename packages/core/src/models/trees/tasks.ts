// The work on trees that threads share.
import { randomStream } from '../../random/random.ts';
import { Bag, type Pool, type Sampling, largestBag } from './bags.ts';
import type { Binned } from './bins.ts';
import { ClassSplitter, type LabelledBins, type TreeShape } from './class-splitter.ts';
import { type TreeStore, isFull, treeWriter } from './tree-store.ts';
import { RowRanges, type Tree } from './tree.ts';

/** One bit for each row, for each tree. */
export interface InBag {
  bits: Uint8Array;
  bytesPerTree: number;
}

interface Growing {
  data: LabelledBins;
  pool: Pool;
  sampling: Sampling;
  shape: TreeShape;
  seed: number;
  store: TreeStore;
  inBag: InBag;
}

function markRows(bits: Uint8Array, start: number, rows: Int32Array): void {
  for (let index = 0; index < rows.length; index++)
    bits[start + (rows[index] >> 3)] |= 1 << (rows[index] & 7);
}

export function growTreesTask(input: Growing): (from: number, to: number) => void {
  const { data, pool, sampling, shape, seed, store, inBag } = input;
  const bag = new Bag(pool, sampling);
  const splitter = new ClassSplitter(data, shape, largestBag(pool, sampling));
  const keep = treeWriter(store);
  return (from, to) => {
    for (let member = from; member < to && !isFull(store); member++) {
      const random = randomStream(seed, 'tree', member);
      const rows = bag.draw(random);
      markRows(inBag.bits, member * inBag.bytesPerTree, rows);
      keep(member, splitter.grow(rows, bag.weights, random));
    }
  };
}

interface Summing {
  trees: readonly Tree[];
  binned: Binned;
  width: number;
  sums: Float64Array;
  /** Keeps each tree from the rows that it was grown on. */
  inBag: InBag | undefined;
}

function listRows(
  rows: Int32Array,
  from: number,
  to: number,
  inBag: InBag | undefined,
  tree: number,
): number {
  let count = 0;
  if (inBag) {
    const { bits } = inBag;
    const start = tree * inBag.bytesPerTree;
    for (let row = from; row < to; row++) {
      rows[count] = row;
      count += 1 - ((bits[start + (row >> 3)] >> (row & 7)) & 1);
    }
  } else for (let row = from; row < to; row++) rows[count++] = row;
  return count;
}

export function sumLeavesTask({
  trees,
  binned,
  width,
  sums,
  inBag,
}: Summing): (from: number, to: number) => void {
  return (from, to) => {
    const ranges = new RowRanges(binned, new Int32Array(to - from));
    for (const [index, tree] of trees.entries()) {
      ranges.addLeaves(tree, listRows(ranges.rows, from, to, inBag, index), sums, width);
    }
  };
}
