import { type Space, squaredDistanceIn } from '../space/space.ts';
import { sharedRows } from '../threads/shared-arrays.ts';

/** What a node does. The first three have children: the left one is the next node. */
export const BELOW_THRESHOLD = 0;
export const EQUALS_CODE = 1;
/** Its left child is a `COPIES` leaf, and all queries start on the right. */
export const SPLITS_OFF_COPIES = 2;
export const LEAF = 3;
/** A leaf of any size whose rows are all at distance 0 from each other. */
export const COPIES = 4;

/**
 * A k-d tree (Friedman, Bentley and Finkel 1977), with its nodes in preorder. It only orders the search:
 * pruning rests on each node's box, so a poor split costs time and never a neighbour.
 */
export interface Tree {
  readonly kinds: Uint8Array;
  readonly columns: Int32Array;
  readonly thresholds: Float64Array;
  readonly rightChildren: Int32Array;
  /** A node holds `order[starts[node]]` up to `order[ends[node]]`. A leaf's rows keep the order they came in. */
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  readonly order: Int32Array;
  readonly depth: number;
}

interface Split {
  kind: number;
  column: number;
  threshold: number;
}

const SAMPLE_ROWS = 24;
const DEEPEST = 96;

export function goesLeft(tree: Tree, node: number, matrix: Float64Array, rowStart: number): boolean {
  const value = matrix[rowStart + tree.columns[node]];
  return tree.kinds[node] === EQUALS_CODE ? value === tree.thresholds[node] : value < tree.thresholds[node];
}

export function leafOf(tree: Tree, matrix: Float64Array, rowStart: number): number {
  let node = 0;
  while (tree.kinds[node] < LEAF)
    node = goesLeft(tree, node, matrix, rowStart) ? node + 1 : tree.rightChildren[node];
  return node;
}

export function buildTree(space: Space, rows: Int32Array, leafSize: number): Tree {
  const order = sharedRows(rows);
  const spare = new Int32Array(rows.length);
  const nodes: (Split & { start: number; end: number; right: number })[] = [];
  let depth = 0;

  function addNode(start: number, end: number, level: number, kind = LEAF): void {
    const node = { kind, column: 0, threshold: Number.NaN, start, end, right: 0 };
    nodes.push(node);
    depth = Math.max(depth, level);
    if (kind === COPIES || end - start <= leafSize || level === DEEPEST) return;

    const members = order.subarray(start, end);
    const split = widestSplit(space, members);
    const leftCount = split
      ? partition(space, members, split, spare)
      : partitionCopies(space, members, spare);
    if (!split && leftCount === members.length) node.kind = COPIES;
    if (leftCount === 0 || leftCount === members.length) return;
    Object.assign(node, split ?? { kind: SPLITS_OFF_COPIES });
    addNode(start, start + leftCount, level + 1, split ? LEAF : COPIES);
    node.right = nodes.length;
    addNode(start + leftCount, end, level + 1);
  }
  addNode(0, rows.length, 0);

  return {
    kinds: Uint8Array.from(nodes, ({ kind }) => kind),
    columns: Int32Array.from(nodes, ({ column }) => column),
    thresholds: Float64Array.from(nodes, ({ threshold }) => threshold),
    rightChildren: Int32Array.from(nodes, ({ right }) => right),
    starts: Int32Array.from(nodes, ({ start }) => start),
    ends: Int32Array.from(nodes, ({ end }) => end),
    order,
    depth,
  };
}

const sampleStarts = new Float64Array(SAMPLE_ROWS);

/** The split along which a sample of the rows varies most, if it varies at all. */
function widestSplit({ grid, matrix }: Space, rows: Int32Array): Split | undefined {
  const { width, numbers, weights, categories } = grid.metric;
  for (let index = 0; index < SAMPLE_ROWS; index++) {
    sampleStarts[index] = rows[Math.floor((index * rows.length) / SAMPLE_ROWS)] * width;
  }
  let widest: Split | undefined;
  let widestSpread = 0;
  for (let index = 0; index < numbers.length; index++) {
    const column = numbers[index];
    let origin = Number.NaN;
    let sum = 0;
    let squares = 0;
    let count = 0;
    for (let sampled = 0; sampled < SAMPLE_ROWS; sampled++) {
      const value = matrix[sampleStarts[sampled] + column];
      if (Number.isNaN(value)) continue;
      if (count++ === 0) origin = value;
      sum += value - origin;
      squares += (value - origin) * (value - origin);
    }
    const spread = ((squares - (sum * sum) / count) * weights[index] * weights[index]) / SAMPLE_ROWS;
    const missingSpread = (count * (SAMPLE_ROWS - count)) / SAMPLE_ROWS ** 2;
    if (spread > widestSpread || missingSpread > widestSpread) {
      widestSpread = Math.max(spread, missingSpread);
      // Only a missing number is not below infinity.
      widest = {
        kind: BELOW_THRESHOLD,
        column,
        threshold: spread >= missingSpread ? origin + sum / count : Infinity,
      };
    }
  }
  for (const column of categories) {
    for (let tried = 0; tried < SAMPLE_ROWS; tried += 8) {
      const code = matrix[sampleStarts[tried] + column];
      let count = 0;
      for (let sampled = 0; sampled < SAMPLE_ROWS; sampled++)
        count += +(matrix[sampleStarts[sampled] + column] === code);
      const spread = (count * (SAMPLE_ROWS - count)) / SAMPLE_ROWS ** 2;
      if (spread > widestSpread) {
        widestSpread = spread;
        widest = { kind: EQUALS_CODE, column, threshold: code };
      }
    }
  }
  return widest;
}

/** Moves the rows that go left to the front, keeping the order on both sides, and counts them. */
function partition({ grid, matrix }: Space, rows: Int32Array, split: Split, spare: Int32Array): number {
  const { column, threshold } = split;
  const { width } = grid.metric;
  const byCode = split.kind === EQUALS_CODE;
  let leftCount = 0;
  for (let position = 0; position < rows.length; position++) {
    const row = rows[position];
    const value = matrix[row * width + column];
    // Writing to both sides saves a branch that cannot be predicted.
    rows[leftCount] = row;
    spare[position - leftCount] = row;
    leftCount += byCode ? +(value === threshold) : +(value < threshold);
  }
  rows.set(spare.subarray(0, rows.length - leftCount), leftCount);
  return leftCount;
}

function partitionCopies(space: Space, rows: Int32Array, spare: Int32Array): number {
  const original = rows[0];
  let copyCount = 0;
  for (let position = 0; position < rows.length; position++) {
    const row = rows[position];
    if (squaredDistanceIn(space, original, row) === 0) rows[copyCount++] = row;
    else spare[position - copyCount] = row;
  }
  rows.set(spare.subarray(0, rows.length - copyCount), copyCount);
  return copyCount;
}
