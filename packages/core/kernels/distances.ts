// Distance filters on 16-bit grid points. Threads share one memory, so these take pointers and keep no state.
//
// A tile holds 8 points: first minus half of each one's squared norm (8 × i32), then for each pair of axes
// the 8 points' two coordinates (8 × 2 × i16). A query is its coordinates in a row, padded to 16 bytes.
// A box is two such rows, the lowest and the highest coordinates.

/**
 * Scores four queries against tiles `tile` to `endTile`, as q·p - |p|²/2, which grows as p gets nearer.
 * Stops at the first tile where a score beats its query's bar, and returns that tile, or `endTile`.
 * It then leaves the 4 × 8 scores at `found`, followed by a bit for each one that beat its bar.
 *
 * With a `tileMask` it never stops, and leaves the best score in each of the 4 × 8 places, with the masked bits
 * replaced by how many tiles on it was found.
 */
export function scanTiles(
  tileBytes: usize,
  tile: u32,
  endTile: u32,
  group: usize,
  queries: usize,
  queryBytes: usize,
  bars: usize,
  found: usize,
  tileMask: u32,
): u32 {
  const queryA = queries + load<usize>(group, 0) * queryBytes;
  const queryB = queries + load<usize>(group, 4) * queryBytes;
  const queryC = queries + load<usize>(group, 8) * queryBytes;
  const queryD = queries + load<usize>(group, 12) * queryBytes;
  const barA = v128.load32_splat(bars + (load<u32>(group, 0) << 2));
  const barB = v128.load32_splat(bars + (load<u32>(group, 4) << 2));
  const barC = v128.load32_splat(bars + (load<u32>(group, 8) << 2));
  const barD = v128.load32_splat(bars + (load<u32>(group, 12) << 2));
  const pairBytes = (tileBytes - 32) >> 3;
  const firstTile = tile;
  if (tileMask)
    for (let at: usize = 0; at < 128; at += 16) v128.store(found + at, i32x4.splat(i32.MIN_VALUE));

  for (let point = usize(tile) * tileBytes; tile < endTile; tile++) {
    let lowA = v128.load(point);
    let highA = v128.load(point, 16);
    let lowB = lowA;
    let highB = highA;
    let lowC = lowA;
    let highC = highA;
    let lowD = lowA;
    let highD = highA;
    point += 32;
    let pair: usize = 0;
    do {
      const low = v128.load(point);
      const high = v128.load(point, 16);
      const a = v128.load32_splat(queryA + pair);
      lowA = i32x4.add(lowA, i32x4.dot_i16x8_s(low, a));
      highA = i32x4.add(highA, i32x4.dot_i16x8_s(high, a));
      const b = v128.load32_splat(queryB + pair);
      lowB = i32x4.add(lowB, i32x4.dot_i16x8_s(low, b));
      highB = i32x4.add(highB, i32x4.dot_i16x8_s(high, b));
      const c = v128.load32_splat(queryC + pair);
      lowC = i32x4.add(lowC, i32x4.dot_i16x8_s(low, c));
      highC = i32x4.add(highC, i32x4.dot_i16x8_s(high, c));
      const d = v128.load32_splat(queryD + pair);
      lowD = i32x4.add(lowD, i32x4.dot_i16x8_s(low, d));
      highD = i32x4.add(highD, i32x4.dot_i16x8_s(high, d));
      point += 32;
      pair += 4;
    } while (pair < pairBytes);

    if (tileMask) {
      const mask = i32x4.splat(tileMask);
      const mark = i32x4.splat(tile - firstTile);
      keepBest(found, lowA, highA, mask, mark);
      keepBest(found + 32, lowB, highB, mask, mark);
      keepBest(found + 64, lowC, highC, mask, mark);
      keepBest(found + 96, lowD, highD, mask, mark);
      continue;
    }
    const beatenAB = v128.or(beats(lowA, highA, barA), beats(lowB, highB, barB));
    const beatenCD = v128.or(beats(lowC, highC, barC), beats(lowD, highD, barD));
    if (v128.any_true(v128.or(beatenAB, beatenCD))) {
      const bitsAB = report(found, lowA, highA, barA) | (report(found + 32, lowB, highB, barB) << 8);
      const bitsCD = report(found + 64, lowC, highC, barC) | (report(found + 96, lowD, highD, barD) << 8);
      store<u32>(found, bitsAB | (bitsCD << 16), 128);
      break;
    }
  }
  return tile;
}

function keepBest(best: usize, low: v128, high: v128, mask: v128, mark: v128): void {
  v128.store(best, i32x4.max_s(v128.load(best), v128.or(v128.andnot(low, mask), mark)));
  v128.store(best, i32x4.max_s(v128.load(best, 16), v128.or(v128.andnot(high, mask), mark)), 16);
}

function beats(low: v128, high: v128, bar: v128): v128 {
  return i32x4.gt_s(i32x4.max_s(low, high), bar);
}

function report(scores: usize, low: v128, high: v128, bar: v128): u32 {
  v128.store(scores, low);
  v128.store(scores, high, 16);
  return i32x4.bitmask(i32x4.gt_s(low, bar)) | (i32x4.bitmask(i32x4.gt_s(high, bar)) << 4);
}

/** Copies to `kept` those of the `count` listed queries whose squared `reaches` touch the box, and counts them. */
export function keepReaching(
  box: usize,
  list: usize,
  count: u32,
  kept: usize,
  queries: usize,
  queryBytes: usize,
  reaches: usize,
): u32 {
  let keptCount: u32 = 0;
  for (let position: u32 = 0; position < count; position++) {
    const query = load<u32>(list + (position << 2));
    const coordinates = queries + usize(query) * queryBytes;
    let sums = i32x4.splat(0);
    for (let offset: usize = 0; offset < queryBytes; offset += 16) {
      const point = v128.load(coordinates + offset);
      const nearest = i16x8.min_s(
        i16x8.max_s(point, v128.load(box + offset)),
        v128.load(box + queryBytes + offset),
      );
      // Saturation can only shorten a gap, so the sum stays a lower bound.
      const gaps = i16x8.sub_sat_s(point, nearest);
      sums = i32x4.add(sums, i32x4.dot_i16x8_s(gaps, gaps));
    }
    store<u32>(kept + (keptCount << 2), query);
    keptCount += u32(total(sums) <= load<i32>(reaches + (query << 2)));
  }
  return keptCount;
}

/** Writes the box around `tileCount` tiles. */
export function boundTiles(
  tiles: usize,
  tileBytes: usize,
  tileCount: u32,
  box: usize,
  queryBytes: usize,
): void {
  const end = tiles + usize(tileCount) * tileBytes;
  for (let offset: usize = 32; offset < tileBytes; offset += 32) {
    let lowest = v128.load(tiles + offset);
    let highest = lowest;
    for (let tile = tiles; tile < end; tile += tileBytes) {
      const low = v128.load(tile + offset);
      const high = v128.load(tile + offset, 16);
      lowest = i16x8.min_s(lowest, i16x8.min_s(low, high));
      highest = i16x8.max_s(highest, i16x8.max_s(low, high));
    }
    lowest = i16x8.min_s(lowest, i32x4.shuffle(lowest, lowest, 2, 3, 0, 1));
    highest = i16x8.max_s(highest, i32x4.shuffle(highest, highest, 2, 3, 0, 1));
    const pair = box + ((offset - 32) >> 3);
    v128.store32_lane(pair, i16x8.min_s(lowest, i32x4.shuffle(lowest, lowest, 1, 0, 3, 2)), 0);
    v128.store32_lane(
      pair + queryBytes,
      i16x8.max_s(highest, i32x4.shuffle(highest, highest, 1, 0, 3, 2)),
      0,
    );
  }
}

/** The squared norm of a query. */
export function normOfQuery(query: usize, queryBytes: usize): i32 {
  let sums = i32x4.splat(0);
  for (let offset: usize = 0; offset < queryBytes; offset += 16) {
    const coordinates = v128.load(query + offset);
    sums = i32x4.add(sums, i32x4.dot_i16x8_s(coordinates, coordinates));
  }
  return total(sums);
}

function total(sums: v128): i32 {
  const halves = i32x4.add(sums, i32x4.shuffle(sums, sums, 2, 3, 0, 1));
  return i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1);
}

/** Fills a tile from 8 points that are laid out as queries. */
export function packTile(tile: usize, tileBytes: usize, points: usize, queryBytes: usize): void {
  for (let lane: usize = 0; lane < 32; lane += 4) {
    store<i32>(tile + lane, -(normOfQuery(points, queryBytes) >> 1));
    for (let offset: usize = 32; offset < tileBytes; offset += 32) {
      store<i32>(tile + offset + lane, load<i32>(points + ((offset - 32) >> 3)));
    }
    points += queryBytes;
  }
}
