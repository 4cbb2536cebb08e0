import type { Space } from '../space/space.ts';
import { pick, positionsWhere } from '../table/rows.ts';
import { type Execution, portion } from '../threads/blocks.ts';
import { indexRows } from './search-index.ts';
import { type Neighbors, boundsAt, isFull, search, searchAmong } from './search.ts';

export interface Contest {
  queries: Int32Array;
  friends: Int32Array;
  rivals: Int32Array;
  /** A query holds if at most `mostRivals` of its `neighbors` nearest friends and rivals are rivals. */
  neighbors: number;
  mostRivals: number;
}

/**
 * Decides each query without finding its neighbours, which in many dimensions costs far more: it holds as soon as
 * enough friends, any friends, are nearer than the deciding rival. Returns the positions of the queries that lose.
 * One that holds does so for as long as its `witnesses` stay and no rival is added.
 */
export async function holdContest(
  space: Space,
  { queries, friends, rivals, neighbors, mostRivals }: Contest,
  execution: Execution,
): Promise<{ losers: Int32Array; witnesses: Neighbors }> {
  const count = neighbors - mostRivals;
  const friendIndex = await indexRows(space, friends, queries.length, execution);
  const witnesses = await search(friendIndex, { queries, count, goal: 'nearby' }, portion(execution, 0, 0.1));
  const request = { queries, count: mostRivals + 1, bounds: witnesses };
  const nearRivals = await searchAmong(space, rivals, request, portion(execution, 0.1, 0.5));

  const open = positionsWhere(queries, (position) => isFull(nearRivals, position));
  const retry = {
    queries: pick(queries, open),
    count,
    goal: 'any' as const,
    bounds: boundsAt(nearRivals, open),
  };
  const nearer = await search(friendIndex, retry, portion(execution, 0.5, 1));
  for (let place = 0; place < nearer.rows.length; place++) {
    witnesses.rows[open[Math.floor(place / count)] * count + (place % count)] = nearer.rows[place];
  }
  return {
    losers: pick(
      open,
      positionsWhere(open, (index) => !isFull(nearer, index)),
    ),
    witnesses,
  };
}
