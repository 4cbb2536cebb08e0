import { gridReach, placeOnGrid } from '../space/grid.ts';
import { squaredDistance } from '../space/metric.ts';
import { type Kernels, kernelsOn } from './kernels.ts';
import { QUERIES_PER_BLOCK, claimScratch } from './scratch.ts';
import type { SearchJob } from './search-job.ts';

const NO_ROW = 2 ** 31 - 1;
const NEVER = 2 ** 31 - 1;
/** Fills a short group of queries, and never matches. */
export const PADDING_QUERY = QUERIES_PER_BLOCK;

/**
 * The queries that one thread is working on, numbered from 0, and the neighbours found for them so far.
 * It keeps the kernels' filters, each query's reach and bar, in step with those neighbours.
 */
export class QueryBlock {
  readonly kernels: Kernels;
  readonly words: Int32Array;
  /** Addresses in the kernels' memory. */
  readonly queriesAt: number;
  readonly barsAt: number;
  readonly reachesAt: number;
  readonly rowOf = new Int32Array(QUERIES_PER_BLOCK);

  private readonly job: SearchJob;
  private readonly coordinates: Int16Array;
  private readonly normOf = new Int32Array(QUERIES_PER_BLOCK);
  private readonly boundRowOf = new Int32Array(QUERIES_PER_BLOCK);
  /** Where each query's neighbours begin in `job.found`. */
  private readonly firstOf = new Int32Array(QUERIES_PER_BLOCK);

  constructor(job: SearchJob) {
    const { memory, scratch } = job.index;
    this.job = job;
    this.kernels = kernelsOn(memory);
    this.words = new Int32Array(memory.buffer);
    this.queriesAt = claimScratch(scratch, job.threadsJoined);
    this.barsAt = this.queriesAt + scratch.bars;
    this.reachesAt = this.queriesAt + scratch.reaches;
    this.coordinates = new Int16Array(memory.buffer, this.queriesAt, scratch.bars / 2);
  }

  /** Takes up the queries at `job.order[from]` to `job.order[to]`. */
  load(from: number, to: number): void {
    const { queries, order, bounds, found, matrix, index } = this.job;
    const { queryBytes } = index;
    this.words[(this.barsAt >>> 2) + PADDING_QUERY] = NEVER;
    for (let query = 0; query < to - from; query++) {
      const position = order[from + query];
      const boundAt = bounds ? (position + 1) * bounds.count - 1 : -1;
      const bound = bounds ? bounds.distances[boundAt] : Infinity;
      const first = position * found.count;
      for (let place = first; place < first + found.count; place++) {
        found.rows[place] = -1;
        found.distances[place] = bound;
      }
      this.firstOf[query] = first;
      this.boundRowOf[query] = bounds && bounds.rows[boundAt] >= 0 ? bounds.rows[boundAt] : NO_ROW;
      this.rowOf[query] = queries[position];
      placeOnGrid(index.space.grid, matrix, queries[position], this.coordinates, query * (queryBytes >> 1));
      this.normOf[query] = this.kernels.normOfQuery(this.queriesAt + query * queryBytes, queryBytes);
      this.setReach(query, bound);
    }
  }

  private setReach(query: number, distance: number): void {
    const reach = gridReach(this.job.index.space.grid, distance);
    this.words[(this.reachesAt >>> 2) + query] = reach;
    this.words[(this.barsAt >>> 2) + query] = ((this.normOf[query] - reach) >> 1) - 1;
  }

  barOf(query: number): number {
    return this.words[(this.barsAt >>> 2) + query];
  }

  isFull(query: number): boolean {
    const { rows, count } = this.job.found;
    return rows[this.firstOf[query] + count - 1] >= 0;
  }

  isFinished(query: number): boolean {
    return this.barOf(query) === NEVER;
  }

  /** Measures a row that passed the filter, unless it is the query itself or is among its neighbours already. */
  consider(query: number, row: number): void {
    const { rows, count } = this.job.found;
    for (let place = this.firstOf[query], end = place + count; place < end; place++) {
      if (rows[place] === row) return;
    }
    if (!this.isSelf(query, row)) this.offer(query, row, this.distanceTo(query, row));
  }

  /** Considers rows that all lie on one point. They are ascending, so after one is turned down the rest would be too. */
  considerCopies(query: number, rows: Int32Array, start: number, end: number): void {
    const distance = this.distanceTo(query, rows[start]);
    for (let position = start; position < end; position++) {
      if (!this.isSelf(query, rows[position]) && !this.offer(query, rows[position], distance)) return;
    }
  }

  private isSelf(query: number, row: number): boolean {
    return row === this.rowOf[query] && this.job.skipsSelf;
  }

  private distanceTo(query: number, row: number): number {
    const { grid, matrix } = this.job.index.space;
    return squaredDistance(grid.metric, this.job.matrix, this.rowOf[query], matrix, row);
  }

  /** Puts a row among a query's neighbours if it belongs there. Returns whether a later row as near as it could too. */
  private offer(query: number, row: number, distance: number): boolean {
    const { rows, distances, count } = this.job.found;
    const first = this.firstOf[query];
    const last = first + count - 1;
    const lastRow = rows[last] < 0 ? this.boundRowOf[query] : rows[last];
    if (distance > distances[last] || (distance === distances[last] && row >= lastRow)) return false;

    let place = last;
    for (; place > first; place--) {
      const before = distances[place - 1];
      if (rows[place - 1] >= 0 && (before < distance || (before === distance && rows[place - 1] < row)))
        break;
      rows[place] = rows[place - 1];
      distances[place] = before;
    }
    rows[place] = row;
    distances[place] = distance;
    if (rows[last] < 0) return true;
    if (this.job.goal === 'nearest') {
      this.setReach(query, distances[last]);
      return true;
    }
    this.words[(this.reachesAt >>> 2) + query] = -1;
    this.words[(this.barsAt >>> 2) + query] = NEVER;
    return false;
  }
}
