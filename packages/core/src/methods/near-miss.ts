import * as z from 'zod';
import { underSampler } from '../catalogue/families.ts';
import { neighborsParameter } from '../catalogue/parameters.ts';
import type { ClassRows, StepContext } from '../catalogue/step.ts';
import { farthestAmong } from '../neighbors/farthest.ts';
import { type Neighbors, isFull, radiusBounds, searchAmong } from '../neighbors/search.ts';
import { counted, quote } from '../problems.ts';
import type { Space } from '../space/space.ts';
import { filterRows, rowsWithout, spreadSample, unionOfRows } from '../table/rows.ts';
import { type Execution, portion } from '../threads/blocks.ts';
import { lowestScoring, scoreAtRank } from './ranking.ts';

interface Scorer {
  neighborsOf(queries: Int32Array, execution: Execution): Promise<Neighbors>;
  /** Drops, cheaply, rows that cannot score `cutoff` or less. `best` is a row with a low score. */
  screen(rows: Int32Array, cutoff: number, best: number, execution: Execution): Promise<Int32Array>;
}

/** Keeps a screen on the safe side of rounding. */
const MARGIN = 1 + 1e-9;
const ROWS_PER_SAMPLED = 64;

function meanDistances({ count, distances }: Neighbors): Float64Array {
  const means = new Float64Array(distances.length / count);
  for (let query = 0; query < means.length; query++) {
    let sum = 0;
    for (let place = query * count; place < (query + 1) * count; place++) sum += Math.sqrt(distances[place]);
    means[query] = sum / count;
  }
  return means;
}

function byNearest(space: Space, rare: Int32Array, count: number): Scorer {
  return {
    neighborsOf: (queries, execution) => searchAmong(space, rare, { queries, count }, execution),
    // A mean is at least the smallest of its terms.
    async screen(queries, cutoff, _best, execution) {
      const bounds = radiusBounds(queries.length, cutoff * cutoff * MARGIN);
      const near = await searchAmong(space, rare, { queries, count: 1, goal: 'any', bounds }, execution);
      return filterRows(queries, (_, position) => isFull(near, position));
    },
  };
}

function byFarthest(space: Space, rare: Int32Array, count: number): Scorer {
  return {
    neighborsOf: (queries, execution) => farthestAmong(space, rare, { queries, count }, execution),
    // The mean distance to the farthest rows is at least the mean distance to any others.
    async screen(queries, cutoff, best, execution) {
      const outliers = await farthestAmong(space, rare, { queries: Int32Array.of(best), count }, {});
      const floors = meanDistances(await farthestAmong(space, outliers.rows, { queries, count }, execution));
      return filterRows(queries, (_, position) => floors[position] <= cutoff * MARGIN);
    },
  };
}

/** Where few rows are wanted, a sample suggests a score that they will reach, and rows that cannot are not scored. */
async function closestRows(
  rows: Int32Array,
  count: number,
  scorer: Scorer,
  execution: Execution,
): Promise<Int32Array> {
  const sample = spreadSample(rows, Math.ceil(rows.length / ROWS_PER_SAMPLED));
  // Twice the expected rank and more, so that the guess is seldom too bold.
  const rank = Math.ceil((2 * count) / ROWS_PER_SAMPLED) + 10;
  if (rank * 4 <= sample.length) {
    const sampleScores = meanDistances(await scorer.neighborsOf(sample, portion(execution, 0, 0.05)));
    const cutoff = scoreAtRank(sampleScores, rank);
    const [best] = lowestScoring(sample, sampleScores, 1);
    const candidates = await scorer.screen(rows, cutoff, best, portion(execution, 0.05, 0.7));
    const scores = meanDistances(await scorer.neighborsOf(candidates, portion(execution, 0.7, 0.9)));
    if (scores.filter((score) => score <= cutoff).length >= count)
      return lowestScoring(candidates, scores, count);
    execution = portion(execution, 0.9, 1);
  }
  return lowestScoring(rows, meanDistances(await scorer.neighborsOf(rows, execution)), count);
}

/** Takes every rare row's nearest row, then every rare row's second nearest, and so on, so that each is surrounded. */
async function surroundingRows(
  step: StepContext,
  members: ClassRows,
  count: number,
  neighbors: number,
): Promise<Int32Array> {
  const space = await step.space();
  const rare = step.rareClass.rows;
  const request = { queries: rare, count: Math.min(neighbors, members.rows.length - 1) };
  const nearest = await searchAmong(space, members.rows, request, portion(step.execution, 0, 0.5));
  const taken = new Set<number>();
  for (let rank = 0; rank < nearest.count; rank++) {
    const places = Array.from(rare, (_, position) => position * nearest.count + rank).sort(
      (left, right) =>
        nearest.distances[left] - nearest.distances[right] || nearest.rows[left] - nearest.rows[right],
    );
    for (const place of places) if (taken.size < count) taken.add(nearest.rows[place]);
  }
  const surrounding = Int32Array.from(taken);
  if (taken.size === count) return surrounding;

  step.warn(
    'FEW_CANDIDATES',
    `Class ${quote(members.label)} is to keep ${counted(count, 'row')}, but only ${taken.size} of them are among the ${neighbors} nearest to a row of ${quote(step.rareClass.label)}. The rest are the next closest to that class.`,
  );
  const others = rowsWithout(members.rows, surrounding);
  const closest = await closestRows(
    others,
    count - taken.size,
    byNearest(space, rare, 1),
    portion(step.execution, 0.5, 1),
  );
  return unionOfRows([surrounding, closest]);
}

export const nearMiss = underSampler({
  name: 'near-miss',
  summary: 'Keeps the rows that lie closest to the smallest class.',
  reference: 'Zhang and Mani 2003',
  params: {
    version: z
      .int()
      .min(1)
      .max(3)
      .default(1)
      .describe(
        '1 keeps the rows closest to their nearest rare rows, 2 those closest to their farthest, and 3 the nearest rows of each rare row.',
      ),
    neighbors: neighborsParameter(3, 'How many nearest or farthest rows count.'),
  },
  async choose(step, members, count, { version, neighbors }) {
    if (version === 3) return { kept: await surroundingRows(step, members, count, neighbors) };
    const rare = step.rareClass;
    const neighborCount = step.neighborCount(neighbors, rare, rare !== members);
    const scorer = (version === 1 ? byNearest : byFarthest)(await step.space(), rare.rows, neighborCount);
    return { kept: await closestRows(members.rows, count, scorer, step.execution) };
  },
});
