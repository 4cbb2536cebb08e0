import { Ballot } from '../space/ballot.ts';
import { type Random, randomIndex, sampleRows } from '../random/random.ts';
import type { Space } from '../space/space.ts';
import type { FeatureColumn } from '../table/column.ts';
import { copyValues } from '../table/matrix.ts';
import { pick, rowRange, rowsByCode } from '../table/rows.ts';
import { type Execution, portion } from '../threads/blocks.ts';
import { sharedArray } from '../threads/shared-arrays.ts';
import { type Neighbors, radiusBounds, searchAmong } from './search.ts';

export interface Clustering {
  /** One matrix row per cluster. There are fewer than asked for if the rows have too few distinct points. */
  centers: Space;
  /** For each row, its cluster and its squared distance to that centre. */
  nearest: Neighbors;
}

const MOST_ITERATIONS = 300;
/** An iteration that lowers the summed squared distances by less than this share is the last. */
const TOLERANCE = 1e-3;
/** The centres settle roughly on a sample of this size before all rows refine them. */
const SAMPLED_ROWS_PER_CLUSTER = 100;
/** Each round of seeding adds this share of the centres so far. */
const SEEDING_GROWTH = 0.25;

export function nearestCenters(
  space: Space,
  rows: Int32Array,
  centers: Space,
  execution: Execution,
): Promise<Neighbors> {
  const all = rowRange(0, centers.matrix.length / space.grid.metric.width);
  return searchAmong(
    centers,
    all,
    { queries: rows, count: 1, matrix: space.matrix },
    { ...execution, onProgress: undefined },
  );
}

export function sampleForClusters(rows: Int32Array, clusters: number, random: Random): Int32Array {
  const count = clusters * SAMPLED_ROWS_PER_CLUSTER;
  return rows.length < 2 * count ? rows : sampleRows(rows, count, random).sort();
}

/** A centre has its rows' mean numbers and commonest categories, as in k-prototypes (Huang 1998). */
export async function kMeans(
  space: Space,
  features: readonly FeatureColumn[],
  rows: Int32Array,
  { clusters, random }: { clusters: number; random: Random },
  execution: Execution,
): Promise<Clustering> {
  const ballot = new Ballot(features, space.matrix);
  const sample = sampleForClusters(rows, clusters, random);
  const seeded = await seedCenters(space, sample, clusters, random, portion(execution, 0, 0.2));
  const { centers } = seeded;
  const rough = await refine(space, sample, seeded, ballot, portion(execution, 0.2, 0.5));
  if (sample === rows) return rough;
  const nearest = await nearestCenters(space, rows, centers, execution);
  return refine(space, rows, { centers, nearest }, ballot, portion(execution, 0.5, 1));
}

/** Lloyd's algorithm, which moves the centres in place. */
async function refine(
  space: Space,
  rows: Int32Array,
  start: Clustering,
  ballot: Ballot,
  execution: Execution,
): Promise<Clustering> {
  const { centers } = start;
  const { width, categories } = space.grid.metric;
  let { nearest } = start;
  let inertia = sumOf(nearest.distances);
  for (let iteration = 1; iteration <= MOST_ITERATIONS; iteration++) {
    averageNumbers(space, rows, nearest.rows, centers.matrix);
    const clusters = categories.length === 0 ? [] : rowsByCode(nearest.rows, centers.matrix.length / width);
    for (const [cluster, positions] of clusters.entries()) {
      if (positions.length > 0)
        ballot.vote(
          positions.map((position) => rows[position]),
          centers.matrix,
          cluster * width,
        );
    }
    nearest = await nearestCenters(space, rows, centers, execution);
    const previous = inertia;
    inertia = sumOf(nearest.distances);
    if (inertia >= previous * (1 - TOLERANCE)) break;
    execution.onProgress?.(1 - 5 / (5 + iteration));
  }
  return { centers, nearest };
}

function sumOf(values: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < values.length; index++) sum += values[index];
  return sum;
}

/** A number that most of a cluster's rows lack is missing in its centre too. An empty cluster keeps its centre. */
function averageNumbers(
  { grid, matrix }: Space,
  rows: Int32Array,
  clusterOf: Int32Array,
  centers: Float64Array,
): void {
  const { width, numbers } = grid.metric;
  const origins = grid.centers;
  const sums = new Float64Array(centers.length);
  const missing = new Int32Array(centers.length);
  const sizes = new Int32Array(centers.length / width);
  for (let position = 0; position < rows.length; position++) {
    const row = rows[position] * width;
    const center = clusterOf[position] * width;
    sizes[clusterOf[position]]++;
    for (let index = 0; index < numbers.length; index++) {
      const offset = matrix[row + numbers[index]] - origins[index];
      if (offset > -Infinity) sums[center + index] += offset;
      else missing[center + index]++;
    }
  }
  for (const [cluster, size] of sizes.entries()) {
    for (let index = 0, center = cluster * width; size > 0 && index < numbers.length; index++) {
      const present = size - missing[center + index];
      centers[center + numbers[index]] =
        2 * present < size ? Number.NaN : origins[index] + sums[center + index] / present;
    }
  }
}

/**
 * k-means++ (Arthur and Vassilvitskii 2007): rows become centres with a chance in proportion to their squared
 * distance from the centres so far. Several are drawn a round, so that the fast search can update the distances.
 */
async function seedCenters(
  space: Space,
  rows: Int32Array,
  clusters: number,
  random: Random,
  execution: Execution,
): Promise<Clustering> {
  const { width } = space.grid.metric;
  const matrix = sharedArray(Float64Array, clusters * width);
  const nearest = radiusBounds(rows.length, Infinity);
  let count = 0;
  for (let drawn = [randomIndex(random, rows.length)]; drawn.length > 0;) {
    const first = count;
    for (const row of pick(rows, Int32Array.from(drawn)))
      copyValues(space.matrix, row * width, matrix, count++ * width, width);
    const request = { queries: rows, count: 1, matrix: space.matrix, bounds: nearest };
    const closer = await searchAmong({ ...space, matrix }, rowRange(first, drawn.length), request, {
      ...execution,
      onProgress: undefined,
    });
    nearest.distances.set(closer.distances);
    for (let position = 0; position < rows.length; position++) {
      if (closer.rows[position] >= 0) nearest.rows[position] = closer.rows[position];
    }
    execution.onProgress?.(count / clusters);
    drawn = drawByWeight(
      nearest.distances,
      Math.min(clusters - count, Math.ceil(count * SEEDING_GROWTH)),
      random,
    );
  }
  return { centers: { ...space, matrix: matrix.subarray(0, count * width) }, nearest };
}

/** At most `count` different positions, none of weight 0. */
function drawByWeight(weights: Float64Array, count: number, random: Random): number[] {
  const total = sumOf(weights);
  const marks = Float64Array.from({ length: count }, () => random() * total).sort();
  const drawn: number[] = [];
  for (let position = 0, mark = 0, sum = 0; position < weights.length && mark < count; position++) {
    sum += weights[position];
    if (marks[mark] < sum) drawn.push(position);
    while (mark < count && marks[mark] < sum) mark++;
  }
  return drawn;
}
