import type { SearchIndex } from './search-index.ts';

/** For each query, `count` rows and their squared distances, nearest first. Row -1 marks a place left unfilled. */
export interface Neighbors {
  readonly count: number;
  readonly rows: Int32Array;
  readonly distances: Float64Array;
}

/**
 * `nearest` finds the nearest rows. `any` stops as soon as it has enough rows within the bound, whichever they are.
 * `nearby` takes some near rows from the query's own leaf, which gives an upper bound cheaply.
 */
export type SearchGoal = 'nearest' | 'any' | 'nearby';

export interface SearchJob {
  readonly index: SearchIndex;
  readonly goal: SearchGoal;
  readonly matrix: Float64Array;
  readonly queries: Int32Array;
  /** Whether a query is a row of the index's own matrix, and so must not find itself. */
  readonly skipsSelf: boolean;
  /** Positions in `queries`, in the order in which to take them. */
  readonly order: Int32Array;
  /** Only rows nearer than a query's bound count; at an equal distance, only rows below the bound's row. */
  readonly bounds: Neighbors | undefined;
  readonly found: Neighbors;
  readonly threadsJoined: Int32Array;
}
