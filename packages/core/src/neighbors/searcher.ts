import { POINTS_PER_TILE, QUERIES_PER_GROUP } from './kernels.ts';
import { PADDING_QUERY, QueryBlock } from './query-block.ts';
import { LIST_BYTES } from './scratch.ts';
import type { SearchIndex } from './search-index.ts';
import type { SearchJob } from './search-job.ts';
import { COPIES, LEAF, goesLeft } from './tree.ts';

/** Tiles are scanned in runs that stay in the nearest cache while every query passes over them. */
const RUN_BYTES = 16_384;
const MOST_TILES_TO_SEED_FROM = 32;
const LIST_WORDS = LIST_BYTES >> 2;
const TAKEN = -(2 ** 31);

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
  private readonly block: QueryBlock;
  private readonly words: Int32Array;
  private readonly scores: number;
  private readonly lists: number;

  constructor(job: SearchJob) {
    this.job = job;
    this.index = job.index;
    this.block = new QueryBlock(job);
    this.words = this.block.words;
    this.scores = (this.block.queriesAt + job.index.scratch.found) >>> 2;
    this.lists = (this.block.queriesAt + job.index.scratch.lists) >>> 2;
  }

  search(from: number, to: number): void {
    this.block.load(from, to);
    for (let query = 0; query < to - from; query++) this.words[this.lists + query] = query;
    this.descend(0, this.lists, to - from);
  }

  private goesLeft(node: number, query: number): boolean {
    const { tree, space } = this.index;
    return goesLeft(tree, node, this.job.matrix, this.block.rowOf[query] * space.grid.metric.width);
  }

  /** Takes queries down to their own leaves, then has each sweep the sides it passed by, nearest first. */
  private descend(node: number, list: number, count: number): void {
    const { words } = this;
    const { tree } = this.index;
    const free = this.lists + LIST_WORDS;
    if (tree.kinds[node] >= LEAF) {
      for (let position = 0; position < count; position++) words[free + position] = words[list + position];
      if (tree.kinds[node] === LEAF && !this.job.bounds) this.seed(node, free, count);
      this.scanLeaf(node, free, count);
      return;
    }
    let leftCount = 0;
    for (let position = list; position < list + count; position++) {
      const query = words[position];
      if (!this.goesLeft(node, query)) continue;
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
    const { kernels, queriesAt, reachesAt } = this.block;
    const box = boxes + node * 2 * queryBytes;
    const keptCount = kernels.keepReaching(
      box,
      list << 2,
      count,
      kept << 2,
      queriesAt,
      queryBytes,
      reachesAt,
    );
    if (keptCount === 0) return;
    if (tree.kinds[node] >= LEAF) {
      this.scanLeaf(node, kept, keptCount);
      return;
    }
    const leftFirst = this.goesLeft(node, this.words[kept + (keptCount >> 1)]);
    this.sweep(leftFirst ? node + 1 : tree.rightChildren[node], kept, keptCount, kept + LIST_WORDS);
    this.sweep(leftFirst ? tree.rightChildren[node] : node + 1, kept, keptCount, kept + LIST_WORDS);
  }

  /** Starts each query with the rows that score best on the grid, so that few worse ones have to be measured. */
  private seed(node: number, list: number, count: number): void {
    const { words, block } = this;
    const { firstTiles, tileRows } = this.index;
    const tile = firstTiles[node];
    const endTile = Math.min(firstTiles[node + 1], tile + MOST_TILES_TO_SEED_FROM);
    if (endTile === tile) return;
    const tileMask = (1 << (32 - Math.clz32(endTile - tile))) - 1;
    const wanted = Math.min(this.job.found.count + Number(this.job.skipsSelf), POINTS_PER_TILE);
    this.pad(list, count);
    for (let position = 0; position < count; position++) {
      if (position % QUERIES_PER_GROUP === 0) this.scanTiles(list + position, tile, endTile, tileMask);
      const query = words[list + position];
      const lanes = this.scores + (position % QUERIES_PER_GROUP) * POINTS_PER_TILE;
      for (let taken = 0; taken < wanted && !block.isFull(query); taken++) {
        let best = 0;
        for (let lane = 1; lane < POINTS_PER_TILE; lane++)
          if (words[lanes + lane] > words[lanes + best]) best = lane;
        const row = tileRows[(tile + (words[lanes + best] & tileMask)) * POINTS_PER_TILE + best];
        words[lanes + best] = TAKEN;
        if (row >= 0) block.consider(query, row);
      }
    }
  }

  private scanLeaf(node: number, list: number, count: number): void {
    const { tree, firstTiles, tileBytes } = this.index;
    if (tree.kinds[node] === COPIES) {
      for (let position = list; position < list + count; position++) {
        this.block.considerCopies(this.words[position], tree.order, tree.starts[node], tree.ends[node]);
      }
      return;
    }
    const runTiles = Math.max(4, (RUN_BYTES / tileBytes) | 0);
    const endTile = firstTiles[node + 1];
    for (let tile = firstTiles[node]; tile < endTile && count > 0; tile += runTiles) {
      if (this.job.goal !== 'nearest') count = this.dropFinished(list, count);
      this.pad(list, count);
      for (let group = list; group < list + count; group += QUERIES_PER_GROUP) {
        this.scanRun(group, tile, Math.min(endTile, tile + runTiles));
      }
    }
  }

  private scanRun(group: number, tile: number, endTile: number): void {
    const { words, scores, block } = this;
    const { tileRows } = this.index;
    for (; tile < endTile && (tile = this.scanTiles(group, tile, endTile, 0)) < endTile; tile++) {
      for (let bits = words[scores + QUERIES_PER_GROUP * POINTS_PER_TILE]; bits !== 0; bits &= bits - 1) {
        const bit = 31 - Math.clz32(bits & -bits);
        const query = words[group + (bit >> 3)];
        const row = tileRows[tile * POINTS_PER_TILE + (bit & 7)];
        // A row found earlier in this tile may have raised the bar.
        if (row >= 0 && words[scores + bit] > block.barOf(query)) block.consider(query, row);
      }
    }
  }

  private scanTiles(group: number, tile: number, endTile: number, tileMask: number): number {
    const { kernels, queriesAt, barsAt } = this.block;
    const { tileBytes, queryBytes } = this.index;
    return kernels.scanTiles(
      tileBytes,
      tile,
      endTile,
      group << 2,
      queriesAt,
      queryBytes,
      barsAt,
      this.scores << 2,
      tileMask,
    );
  }

  private pad(list: number, count: number): void {
    for (let padding = 0; padding < QUERIES_PER_GROUP; padding++)
      this.words[list + count + padding] = PADDING_QUERY;
  }

  private dropFinished(list: number, count: number): number {
    const { words } = this;
    let kept = 0;
    for (let position = list; position < list + count; position++) {
      if (!this.block.isFinished(words[position])) words[list + kept++] = words[position];
    }
    return kept;
  }
}
