// The work on trees that threads share.
import { randomStream } from '../../random/random.ts';
import { Bag, type Pool, type Sampling, largestBag } from './bags.ts';
import type { Binned } from './bins.ts';
import { ClassSplitter, type LabelledBins, type TreeShape } from './class-splitter.ts';
import { RowRanges, type Tree } from './tree.ts';

/** Growable, since nobody knows a tree's size before it is grown. */
export interface TreeBuffers {
  nodes: SharedArrayBuffer;
  leaves: SharedArrayBuffer;
}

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
  grown: TreeBuffers[];
  inBag: InBag;
}

function fillBuffer(buffer: SharedArrayBuffer, contents: Int32Array | Float32Array): void {
  buffer.grow(contents.byteLength);
  new Uint8Array(buffer).set(new Uint8Array(contents.buffer));
}

function markRows(bits: Uint8Array, start: number, rows: Int32Array): void {
  for (let index = 0; index < rows.length; index++)
    bits[start + (rows[index] >> 3)] |= 1 << (rows[index] & 7);
}

export function growTreesTask(input: Growing): (from: number, to: number) => void {
  const { data, pool, sampling, shape, seed, grown, inBag } = input;
  const bag = new Bag(pool, sampling);
  const splitter = new ClassSplitter(data, shape, largestBag(pool, sampling));
  return (from, to) => {
    for (let member = from; member < to; member++) {
      const random = randomStream(seed, 'tree', member);
      const rows = bag.draw(random);
      markRows(inBag.bits, member * inBag.bytesPerTree, rows);
      const { nodes, leaves } = splitter.grow(rows, bag.weights, random);
      fillBuffer(grown[member].nodes, nodes);
      fillBuffer(grown[member].leaves, leaves);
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
