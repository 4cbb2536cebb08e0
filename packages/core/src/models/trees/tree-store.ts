// Where threads leave the trees that they grow. Nobody knows a tree's size beforehand, so each thread has a buffer that grows.
import { InputError } from '../../problems.ts';
import { sharedArray } from '../../threads/shared-arrays.ts';
import { type Tree, shareTrees } from './tree.ts';

export interface TreeStore {
  readonly buffers: readonly SharedArrayBuffer[];
  /** For each tree: its buffer, its first word there, and the lengths of its nodes and its leaves. */
  readonly places: Int32Array;
  readonly counters: Int32Array;
}

const BUFFERS_CLAIMED = 0;
const WORDS_STORED = 1;
const MOST_WORDS = 2 ** 30 - 1;

export function treeStore(treeCount: number, mostWordsPerTree: number, threads: number): TreeStore {
  const maxByteLength = 4 * Math.min(treeCount * mostWordsPerTree, MOST_WORDS);
  return {
    buffers: Array.from({ length: threads }, () => new SharedArrayBuffer(0, { maxByteLength })),
    places: sharedArray(Int32Array, 4 * treeCount),
    counters: sharedArray(Int32Array, 2),
  };
}

export function isFull({ counters }: TreeStore): boolean {
  return Atomics.load(counters, WORDS_STORED) >>> 0 > MOST_WORDS;
}

/** Claims a buffer for the calling thread, and returns what stores a tree in it. */
export function treeWriter(store: TreeStore): (index: number, tree: Tree) => void {
  const claimed = Atomics.add(store.counters, BUFFERS_CLAIMED, 1);
  const buffer = store.buffers[claimed];
  return (index, { nodes, leaves }) => {
    Atomics.add(store.counters, WORDS_STORED, nodes.length + leaves.length);
    if (isFull(store)) return;
    const start = buffer.byteLength;
    buffer.grow(start + nodes.byteLength + leaves.byteLength);
    new Int32Array(buffer, start).set(nodes);
    new Float32Array(buffer, start + nodes.byteLength).set(leaves);
    store.places.set([claimed, start / 4, nodes.length, leaves.length], 4 * index);
  };
}

export function storedTrees(store: TreeStore): Tree[] {
  if (isFull(store)) {
    throw new InputError(
      'TOO_LARGE_TO_FIT',
      'The trees are past the limit of 4 GiB. Ask for fewer, or keep them smaller with maxDepth or minLeafWeight.',
    );
  }
  const { buffers, places } = store;
  return shareTrees(
    Array.from({ length: places.length / 4 }, (_, index) => {
      const [buffer, start, nodeWords, leafWords] = places.subarray(4 * index);
      return {
        nodes: new Int32Array(buffers[buffer], 4 * start, nodeWords),
        leaves: new Float32Array(buffers[buffer], 4 * (start + nodeWords), leafWords),
      };
    }),
  );
}
