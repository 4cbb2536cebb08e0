import { type Grid, gridReach, placeOnGrid } from '../space/grid.ts';
import { squaredDistance } from '../space/metric.ts';
import { type Kernels, POINTS_PER_TILE, QUERIES_PER_GROUP, kernelsOn } from './kernels.ts';
import { LIST_BYTES, QUERIES_PER_BLOCK, claimScratch } from './scratch.ts';
import type { SearchIndex } from './search-index.ts';
import { COPIES, LEAF, goesLeft } from './tree.ts';

/** For each query, `count` rows and their squared distances, nearest first. Row -1 marks a place left unfilled. */
export interface Neighbors {
  readonly count: number;
  readonly rows: Int32Array;
  readonly distances: Float64Array;
}

/**
 * `nearest` finds the nearest rows. `any` stops as soon as it has enough rows within the bound, whichever they are.
 * `nearby` looks in the query's own leaf only, which gives an upper bound cheaply.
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

const NO_ROW = 2 ** 31 - 1;
const NEVER = 2 ** 31 - 1;
const PADDING_QUERY = QUERIES_PER_BLOCK;
/** Tiles are scanned in runs that stay in the nearest cache while every query passes over them. */
const RUN_BYTES = 16_384;

export function searchTask(job: SearchJob): (from: number, to: number) => void {
  const searcher = new Searcher(job);
  return (from, to) => searcher.search(from, to);
}

/**
 * Takes a block of queries through the tree together, so that a leaf is loaded once for all that reach it.
 * Lists of queries live in the kernels' memory and are named by their index in `words`.
 */
class Searcher {
  private readonly job: SearchJob;
  private readonly index: SearchIndex;
  private readonly grid: Grid;
  private readonly kernels: Kernels;
  private readonly words: Int32Array;
  private readonly coordinates: Int16Array;
  private readonly queriesAt: number;
  private readonly bars: number;
  private readonly reaches: number;
  private readonly scores: number;
  private readonly lists: number;
  private readonly stopsWhenFull: boolean;
  private readonly rowOf = new Int32Array(QUERIES_PER_BLOCK);
  private readonly normOf = new Int32Array(QUERIES_PER_BLOCK);
  private readonly boundRowOf = new Int32Array(QUERIES_PER_BLOCK);
  /** Where each query's neighbours begin in `job.found`. */
  private readonly firstOf = new Uint32Array(QUERIES_PER_BLOCK);

  constructor(job: SearchJob) {
    const { memory, scratch, space } = job.index;
    this.job = job;
    this.index = job.index;
    this.grid = space.grid;
    this.kernels = kernelsOn(memory);
    this.words = new Int32Array(memory.buffer);
    this.queriesAt = claimScratch(scratch, job.threadsJoined);
    this.coordinates = new Int16Array(memory.buffer, this.queriesAt, scratch.bars / 2);
    this.bars = (this.queriesAt + scratch.bars) >>> 2;
    this.reaches = (this.queriesAt + scratch.reaches) >>> 2;
    this.scores = (this.queriesAt + scratch.found) >>> 2;
    this.lists = (this.queriesAt + scratch.lists) >>> 2;
    this.stopsWhenFull = job.goal === 'any';
  }

  search(from: number, to: number): void {
    const { queries, order, bounds, found, matrix } = this.job;
    const { queryBytes } = this.index;
    this.words[this.bars + PADDING_QUERY] = NEVER;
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
      placeOnGrid(this.grid, matrix, queries[position], this.coordinates, query * (queryBytes >> 1));
      this.normOf[query] = this.kernels.normOfQuery(this.queriesAt + query * queryBytes, queryBytes);
      this.setReach(query, bound);
      this.words[this.lists + query] = query;
    }
    this.descend(0, this.lists, to - from);
  }

  private setReach(query: number, distance: number): void {
    const reach = gridReach(this.grid, distance);
    this.words[this.reaches + query] = reach;
    this.words[this.bars + query] = ((this.normOf[query] - reach) >> 1) - 1;
  }

  /** Takes queries down to their own leaves, then has each sweep the sides it passed by, nearest first. */
  private descend(node: number, list: number, count: number): void {
    const { words } = this;
    const { tree } = this.index;
    const free = this.lists + (LIST_BYTES >> 2);
    if (tree.kinds[node] >= LEAF) {
      for (let position = 0; position < count; position++) words[free + position] = words[list + position];
      this.scanLeaf(node, free, count);
      return;
    }
    let leftCount = 0;
    for (let position = list; position < list + count; position++) {
      const query = words[position];
      if (!goesLeft(tree, node, this.job.matrix, this.rowOf[query] * this.grid.metric.width)) continue;
      words[position] = words[list + leftCount];
      words[list + leftCount++] = query;
    }
    const right = tree.rightChildren[node];
    if (leftCount > 0) this.descend(node + 1, list, leftCount);
    if (leftCount < count) this.descend(right, list + leftCount, count - leftCount);
    if (this.job.goal === 'nearby' && tree.kinds[node + 1] !== COPIES) return;
    if (leftCount > 0) this.sweep(right, list, leftCount, free);
    if (leftCount < count) this.sweep(node + 1, list + leftCount, count - leftCount, free);
  }

  /** Searches a subtree with those queries that reach its box, which it lists at `kept`. */
  private sweep(node: number, list: number, count: number, kept: number): void {
    const { tree, boxes, queryBytes } = this.index;
    const box = boxes + node * 2 * queryBytes;
    const keptCount = this.kernels.keepReaching(
      box,
      list << 2,
      count,
      kept << 2,
      this.queriesAt,
      queryBytes,
      this.reaches << 2,
    );
    if (keptCount === 0) return;
    if (tree.kinds[node] >= LEAF) {
      this.scanLeaf(node, kept, keptCount);
      return;
    }
    const rowStart = this.rowOf[this.words[kept + (keptCount >> 1)]] * this.grid.metric.width;
    const leftFirst = goesLeft(tree, node, this.job.matrix, rowStart);
    const free = kept + (LIST_BYTES >> 2);
    this.sweep(leftFirst ? node + 1 : tree.rightChildren[node], kept, keptCount, free);
    this.sweep(leftFirst ? tree.rightChildren[node] : node + 1, kept, keptCount, free);
  }

  private scanLeaf(node: number, list: number, count: number): void {
    const { words } = this;
    const { tree, firstTiles, tileBytes } = this.index;
    if (tree.kinds[node] === COPIES) {
      for (let position = list; position < list + count; position++) this.offerCopies(words[position], node);
      return;
    }
    const runTiles = Math.max(4, (RUN_BYTES / tileBytes) | 0);
    const endTile = firstTiles[node + 1];
    for (let tile = firstTiles[node]; tile < endTile && count > 0; tile += runTiles) {
      for (let padding = 0; padding < QUERIES_PER_GROUP; padding++)
        words[list + count + padding] = PADDING_QUERY;
      for (let group = list; group < list + count; group += QUERIES_PER_GROUP) {
        this.scanRun(group, tile, Math.min(endTile, tile + runTiles));
      }
      if (this.stopsWhenFull) count = this.dropFinished(list, count);
    }
  }

  private scanRun(group: number, tile: number, endTile: number): void {
    const { words, scores, bars, kernels } = this;
    const { tileBytes, queryBytes, tileRows } = this.index;
    for (; tile < endTile; tile++) {
      tile = kernels.scanTiles(
        0,
        tileBytes,
        tile,
        endTile,
        group << 2,
        this.queriesAt,
        queryBytes,
        bars << 2,
        scores << 2,
      );
      if (tile === endTile) return;
      for (let bits = words[scores + 32]; bits !== 0; bits &= bits - 1) {
        const bit = 31 - Math.clz32(bits & -bits);
        const query = words[group + (bit >> 3)];
        const row = tileRows[tile * POINTS_PER_TILE + (bit & 7)];
        // A row found earlier in this tile may have raised the bar.
        if (row >= 0 && words[scores + bit] > words[bars + query])
          this.offer(query, row, this.distanceTo(query, row));
      }
    }
  }

  private dropFinished(list: number, count: number): number {
    const { words } = this;
    let kept = 0;
    for (let position = list; position < list + count; position++) {
      if (words[this.reaches + words[position]] >= 0) words[list + kept++] = words[position];
    }
    return kept;
  }

  private offerCopies(query: number, node: number): void {
    const { order, starts, ends } = this.index.tree;
    const distance = this.distanceTo(query, order[starts[node]]);
    // The rows are ascending, so after one is turned down the rest would be too.
    for (let position = starts[node]; position < ends[node]; position++) {
      if (!this.offer(query, order[position], distance)) return;
    }
  }

  private distanceTo(query: number, row: number): number {
    return squaredDistance(
      this.grid.metric,
      this.job.matrix,
      this.rowOf[query],
      this.index.space.matrix,
      row,
    );
  }

  /** Puts a row among a query's neighbours if it belongs there. Returns false if it is too far or comes too late. */
  private offer(query: number, row: number, distance: number): boolean {
    if (row === this.rowOf[query] && this.job.skipsSelf) return true;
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
    if (!this.stopsWhenFull) {
      this.setReach(query, distances[last]);
      return true;
    }
    this.words[this.reaches + query] = -1;
    this.words[this.bars + query] = NEVER;
    return false;
  }
}
