import { sharedArray } from '../../threads/shared-arrays.ts';
import type { Binned } from './bins.ts';

/**
 * A node is two entries: its test, and where its left child is, with the right one next to it.
 * A leaf has the test `LEAF`, and then where its values are in `leaves`.
 */
export interface Tree {
  readonly nodes: Int32Array;
  readonly leaves: Float32Array;
}

export const LEAF = -1;

/**
 * Rows go left if their bin lies from `low` to `high`. That one form covers a threshold with missing cells on
 * either side, missing against present, and one level against the rest.
 */
export function rangeTest(column: number, low: number, high: number): number {
  return (column << 16) | (low << 8) | (high - low);
}

/** Rows that are on their way down a tree. Each node's rows are one range of them, in their first order. */
export class RowRanges {
  readonly rows: Int32Array;
  readonly #spare: Int32Array;
  readonly #binned: Binned;

  constructor(binned: Binned, rows: Int32Array) {
    this.#binned = binned;
    this.rows = rows;
    this.#spare = new Int32Array(rows.length);
  }

  /** Moves the rows that go left to the front of the range, and returns where the others begin. */
  partition(test: number, from: number, to: number): number {
    const { rows } = this;
    const { cells, rowCount } = this.#binned;
    const spare = this.#spare;
    const start = (test >> 16) * rowCount;
    const low = (test >> 8) & 255;
    const span = test & 255;
    let middle = from;
    for (let position = from; position < to; position++) {
      const row = rows[position];
      // Writing to both sides avoids a branch that could not be predicted.
      rows[middle] = row;
      spare[position - middle] = row;
      middle += +(((cells[start + row] - low) & 255) <= span);
    }
    for (let position = middle; position < to; position++) rows[position] = spare[position - middle];
    return middle;
  }

  /** Sends the first `count` rows down a tree, and adds each one's leaf to its `width` sums. */
  addLeaves({ nodes, leaves }: Tree, count: number, sums: Float64Array, width: number): void {
    const { rows } = this;
    const waiting = [0, 0, count];
    while (waiting.length > 0) {
      let to = waiting.pop()!;
      const from = waiting.pop()!;
      let node = waiting.pop()!;
      while (nodes[node] !== LEAF) {
        const middle = this.partition(nodes[node], from, to);
        node = nodes[node + 1];
        if (middle === from) node += 2;
        else if (middle < to) {
          waiting.push(node + 2, middle, to);
          to = middle;
        }
      }
      const leaf = nodes[node + 1];
      for (let channel = 0; channel < width; channel++) {
        const value = leaves[leaf + channel];
        if (value === 0) continue;
        for (let position = from; position < to; position++) sums[rows[position] * width + channel] += value;
      }
    }
  }
}

/** Copies trees into memory that threads share. */
export function shareTrees(trees: readonly Tree[]): Tree[] {
  const size = trees.reduce((total, { nodes, leaves }) => total + nodes.length + leaves.length, 0);
  const { buffer } = sharedArray(Int32Array, size);
  let offset = 0;
  return trees.map((tree) => {
    const nodes = new Int32Array(buffer, offset, tree.nodes.length);
    const leaves = new Float32Array(buffer, offset + nodes.byteLength, tree.leaves.length);
    offset += nodes.byteLength + leaves.byteLength;
    nodes.set(tree.nodes);
    leaves.set(tree.leaves);
    return { nodes, leaves };
  });
}
