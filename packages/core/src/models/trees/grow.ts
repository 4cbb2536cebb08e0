// The one learner behind every tree model. The models differ in the rows that they give it, and in their splitter.
import { LEAF, type RowRanges, type Tree } from './tree.ts';

/** Decides about the node that holds the rows `from` to `to`. `slot` is its place among the nodes that wait. */
export interface Splitter {
  /** The node's test, or `LEAF`. */
  choose(from: number, to: number, slot: number): number;
  /** Adds a leaf's values to `leaves`. */
  addLeaf(from: number, to: number, depth: number, leaves: number[]): void;
  /** The node in `slot` was split: its larger child stays there, and the smaller, given here, takes the next one. */
  divide?(from: number, to: number, slot: number): void;
}

/** Grows a tree on the first `count` rows of `ranges`. */
export function growTree(ranges: RowRanges, count: number, splitter: Splitter, maxDepth = Infinity): Tree {
  const nodes = [LEAF, 0];
  const leaves: number[] = [];
  const waiting = [0, 0, count, 0];
  while (waiting.length > 0) {
    const depth = waiting.pop()!;
    const to = waiting.pop()!;
    const from = waiting.pop()!;
    const node = waiting.pop()!;
    const slot = waiting.length >> 2;
    const test = depth < maxDepth && to - from > 1 ? splitter.choose(from, to, slot) : LEAF;
    const middle = test === LEAF ? from : ranges.partition(test, from, to);
    if (middle === from || middle === to) {
      nodes[node + 1] = leaves.length;
      splitter.addLeaf(from, to, depth, leaves);
      continue;
    }
    const left = nodes.length;
    nodes[node] = test;
    nodes[node + 1] = left;
    nodes.push(LEAF, 0, LEAF, 0);
    // With the smaller child first, no more than log2(count) nodes ever wait.
    if (middle - from < to - middle) {
      waiting.push(left + 2, middle, to, depth + 1, left, from, middle, depth + 1);
      if (depth + 1 < maxDepth) splitter.divide?.(from, middle, slot);
    } else {
      waiting.push(left, from, middle, depth + 1, left + 2, middle, to, depth + 1);
      if (depth + 1 < maxDepth) splitter.divide?.(middle, to, slot);
    }
  }
  return { nodes: new Int32Array(nodes), leaves: new Float32Array(leaves) };
}
