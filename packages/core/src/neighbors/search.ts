import { InputError, counted } from '../problems.ts';
import type { Space } from '../space/space.ts';
import { rowRange } from '../table/rows.ts';
import { type Execution, threadCount } from '../threads/blocks.ts';
import { compute } from '../threads/compute.ts';
import { sharedArray } from '../threads/shared-arrays.ts';
import { releaseMemory } from './memory.ts';
import { QUERIES_PER_BLOCK } from './scratch.ts';
import { type SearchIndex, indexRows } from './search-index.ts';
import type { Neighbors, SearchGoal } from './search-job.ts';
import { searchTask } from './searcher.ts';
import { leafOf } from './tree.ts';

export type { Neighbors };

export interface Search {
  queries: Int32Array;
  count: number;
  goal?: SearchGoal;
  /** Each query finds only rows that come before its last neighbour here: nearer, or as near and lower. */
  bounds?: Neighbors;
  /** The shared matrix that holds the queries, if not the index's own. */
  matrix?: Float64Array;
}

const FEWEST_QUERIES_PER_BLOCK = 32;
/** In a smaller tree, any block has several queries for each leaf. */
const NODES_WORTH_ORDERING = 64;
const MOST_NEIGHBORS_IN_ALL = 2 ** 29;

export function emptyNeighbors(queryCount: number, count: number): Neighbors {
  if (queryCount * count > MOST_NEIGHBORS_IN_ALL) {
    throw new InputError(
      'TOO_LARGE_TO_SEARCH',
      `${counted(count, 'neighbour')} for each of ${counted(queryCount, 'row')} is past the limit of ${counted(MOST_NEIGHBORS_IN_ALL, 'neighbour')} in all. Ask for fewer.`,
    );
  }
  return {
    count,
    rows: sharedArray(Int32Array, queryCount * count),
    distances: sharedArray(Float64Array, queryCount * count),
  };
}

/** Exact search. Ties go to the lower row, and a row is never its own neighbour. */
export async function search(index: SearchIndex, request: Search, execution: Execution): Promise<Neighbors> {
  const { queries, count, goal = 'nearest', bounds, matrix = index.space.matrix } = request;
  const found = emptyNeighbors(queries.length, count);
  const { axisCount } = index.space.grid;
  const rowsScanned = goal === 'nearby' ? 0 : index.tileRows.length;
  const prunedShare = index.tree.depth === 0 ? 1 : Math.min(1, axisCount / 32) ** 2;
  await compute(
    {
      task: searchTask,
      input: {
        index,
        goal,
        matrix,
        queries,
        skipsSelf: request.matrix === undefined,
        order: orderByLeaf(index, matrix, queries),
        bounds,
        found,
        threadsJoined: sharedArray(Int32Array, 1),
      },
      itemCount: queries.length,
      nanosecondsPerItem: 200 * count + axisCount * (8 * count + 0.02 * rowsScanned * prunedShare),
      blockSizes: [FEWEST_QUERIES_PER_BLOCK, QUERIES_PER_BLOCK],
    },
    { ...execution, threads: Math.min(threadCount(execution), index.scratch.threads) },
  );
  return found;
}

/** Indexes `rows` for one search. */
export async function searchAmong(
  space: Space,
  rows: Int32Array,
  request: Search,
  execution: Execution,
): Promise<Neighbors> {
  const index = await indexRows(space, rows, request.queries.length, execution);
  const found = await search(index, request, execution);
  releaseMemory(index.memory);
  return found;
}

/** Queries from the same leaf reach the same leaves, so they make good blocks. */
function orderByLeaf({ tree, space }: SearchIndex, matrix: Float64Array, queries: Int32Array): Int32Array {
  const order = rowRange(0, queries.length);
  if (tree.kinds.length < NODES_WORTH_ORDERING) return order;
  const leaves = new Int32Array(queries.length);
  const next = new Int32Array(tree.kinds.length + 1);
  for (let position = 0; position < queries.length; position++) {
    leaves[position] = leafOf(tree, matrix, queries[position] * space.grid.metric.width);
    next[leaves[position] + 1]++;
  }
  for (let node = 1; node < next.length; node++) next[node] += next[node - 1];
  for (let position = 0; position < queries.length; position++) order[next[leaves[position]]++] = position;
  return order;
}

/** The last neighbour of each of the queries at `positions`, to bound a search from just those. */
export function boundsAt({ count, rows, distances }: Neighbors, positions: Int32Array): Neighbors {
  const bounds = emptyNeighbors(positions.length, 1);
  for (let index = 0; index < positions.length; index++) {
    bounds.rows[index] = rows[(positions[index] + 1) * count - 1];
    bounds.distances[index] = distances[(positions[index] + 1) * count - 1];
  }
  return bounds;
}

/** The same squared distance as the bound of every query. */
export function radiusBounds(queryCount: number, squaredRadius: number): Neighbors {
  const bounds = emptyNeighbors(queryCount, 1);
  bounds.rows.fill(-1);
  bounds.distances.fill(squaredRadius);
  return bounds;
}

/** Whether the query at `position` found as many neighbours as it was asked for. */
export function isFull({ count, rows }: Neighbors, position: number): boolean {
  return rows[(position + 1) * count - 1] >= 0;
}
