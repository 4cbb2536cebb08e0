import { placeOnGrid } from '../space/grid.ts';
import type { Space } from '../space/space.ts';
import { type Execution, threadCount } from '../threads/blocks.ts';
import { compute } from '../threads/compute.ts';
import { sharedArray } from '../threads/shared-arrays.ts';
import { POINTS_PER_TILE, kernelsOn } from './kernels.ts';
import { allocateMemory } from './memory.ts';
import { type Scratch, claimScratch, layOutScratch } from './scratch.ts';
import { COPIES, LEAF, type Tree, buildTree } from './tree.ts';

/** Rows made ready to be searched. `memory` holds their tiles from 0, then the nodes' boxes, then each thread's scratch. */
export interface SearchIndex {
  readonly space: Space;
  readonly tree: Tree;
  readonly memory: WebAssembly.Memory;
  readonly tileBytes: number;
  readonly queryBytes: number;
  /** Node `n` has the tiles from `firstTiles[n]` to `firstTiles[n + 1]`. */
  readonly firstTiles: Int32Array;
  /** The row in each place of each tile; -1 fills a leaf's last tile. */
  readonly tileRows: Int32Array;
  readonly boxes: number;
  readonly scratch: Scratch;
}

/** With fewer queries than this, scanning every row costs less than building a tree. */
const QUERIES_WORTH_A_TREE = 1000;

function leafSizeFor(axisCount: number): number {
  return axisCount <= 8 ? 48 : 160;
}

/** `rows` must be ascending. `queryCount`, the searches to come, decides only how much preparing pays. */
export async function indexRows(
  space: Space,
  rows: Int32Array,
  queryCount: number,
  execution: Execution,
): Promise<SearchIndex> {
  const { axisCount } = space.grid;
  const tree = buildTree(space, rows, queryCount < QUERIES_WORTH_A_TREE ? Infinity : leafSizeFor(axisCount));
  const { firstTiles, tileRows } = assignTiles(tree);
  const tileCount = tileRows.length / POINTS_PER_TILE;
  const tileBytes = 32 + 32 * Math.ceil(axisCount / 2);
  const queryBytes = 16 * Math.ceil(axisCount / 8);
  const boxes = tileCount * tileBytes;
  const scratchStart = boxes + tree.kinds.length * 2 * queryBytes;
  const scratch = layOutScratch(scratchStart, threadCount(execution), queryBytes, tree.depth);
  const memory = allocateMemory(scratch.end, rows.length);
  const index = { space, tree, memory, tileBytes, queryBytes, firstTiles, tileRows, boxes, scratch };
  await compute(
    {
      task: packTask,
      input: { index, threadsJoined: sharedArray(Int32Array, 1) },
      itemCount: tileCount,
      nanosecondsPerItem: 20 * axisCount + 100,
    },
    { ...execution, onProgress: undefined },
  );
  fillBoxes(index);
  return index;
}

function assignTiles({ kinds, starts, ends, order }: Tree): Pick<SearchIndex, 'firstTiles' | 'tileRows'> {
  // One point stands for all the rows of a leaf of copies.
  const pointsOf = (node: number): number =>
    kinds[node] === LEAF ? ends[node] - starts[node] : +(kinds[node] === COPIES);
  const firstTiles = new Int32Array(kinds.length + 1);
  for (let node = 0; node < kinds.length; node++) {
    firstTiles[node + 1] = firstTiles[node] + Math.ceil(pointsOf(node) / POINTS_PER_TILE);
  }
  const tileRows = sharedArray(Int32Array, firstTiles[kinds.length] * POINTS_PER_TILE).fill(-1);
  for (let node = 0; node < kinds.length; node++) {
    tileRows.set(
      order.subarray(starts[node], starts[node] + pointsOf(node)),
      firstTiles[node] * POINTS_PER_TILE,
    );
  }
  return { firstTiles, tileRows };
}

export function packTask({
  index,
  threadsJoined,
}: {
  index: SearchIndex;
  threadsJoined: Int32Array;
}): (from: number, to: number) => void {
  const { space, memory, tileBytes, queryBytes, tileRows, scratch } = index;
  const kernels = kernelsOn(memory);
  const points = claimScratch(scratch, threadsJoined);
  const coordinates = new Int16Array(memory.buffer, points, (POINTS_PER_TILE * queryBytes) / 2);
  return (from, to) => {
    for (let tile = from; tile < to; tile++) {
      const first = tile * POINTS_PER_TILE;
      for (let lane = 0; lane < POINTS_PER_TILE; lane++) {
        // An empty place repeats the tile's first point, which leaves the leaf's box as it is.
        const row = tileRows[first + lane] < 0 ? tileRows[first] : tileRows[first + lane];
        placeOnGrid(space.grid, space.matrix, row, coordinates, lane * (queryBytes >> 1));
      }
      kernels.packTile(tile * tileBytes, tileBytes, points, queryBytes);
    }
  };
}

function fillBoxes({ tree, memory, tileBytes, queryBytes, firstTiles, boxes }: SearchIndex): void {
  // A search never asks for the root's box.
  if (tree.kinds.length === 1) return;
  const kernels = kernelsOn(memory);
  const corners = new Int16Array(memory.buffer, boxes, tree.kinds.length * queryBytes);
  const axes = queryBytes / 2;
  for (let node = tree.kinds.length - 1; node > 0; node--) {
    if (tree.kinds[node] >= LEAF) {
      const tileCount = firstTiles[node + 1] - firstTiles[node];
      kernels.boundTiles(
        firstTiles[node] * tileBytes,
        tileBytes,
        tileCount,
        boxes + node * 2 * queryBytes,
        queryBytes,
      );
      continue;
    }
    const box = node * queryBytes;
    const left = box + queryBytes;
    const right = tree.rightChildren[node] * queryBytes;
    for (let low = 0, high = axes; low < axes; low++, high++) {
      corners[box + low] = Math.min(corners[left + low], corners[right + low]);
      corners[box + high] = Math.max(corners[left + high], corners[right + high]);
    }
  }
}
