import { Ballot } from '../space/ballot.ts';
import { type Random, randomIndex } from '../random/random.ts';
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
const TOLERANCE = 2e-4;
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

/** Lloyd's algorithm. A centre has its rows' mean numbers and commonest categories, as in k-prototypes (Huang 1998). */
export async function kMeans(
  space: Space,
  features: readonly FeatureColumn[],
  rows: Int32Array,
  { clusters, random }: { clusters: number; random: Random },
  execution: Execution,
): Promise<Clustering> {
  const seeded = await seedCenters(space, rows, clusters, random, portion(execution, 0, 0.3));
  const { centers } = seeded;
  let { nearest } = seeded;
  const ballot = new Ballot(features, space.matrix);
  let previous = Infinity;
  for (let iteration = 1; iteration <= MOST_ITERATIONS; iteration++) {
    const { width } = space.grid.metric;
    for (const [cluster, positions] of rowsByCode(nearest.rows, centers.matrix.length / width).entries()) {
      if (positions.length === 0) continue;
      const members = positions.map((position) => rows[position]);
      averageNumbers(space, members, centers.matrix, cluster * width);
      ballot.vote(members, centers.matrix, cluster * width);
    }
    nearest = await nearestCenters(space, rows, centers, execution);
    const inertia = nearest.distances.reduce((sum, distance) => sum + distance, 0);
    if (inertia >= previous * (1 - TOLERANCE)) break;
    previous = inertia;
    execution.onProgress?.(1 - 7 / (10 + iteration));
  }
  return { centers, nearest };
}

/** A number that most of the rows lack is missing in the mean too. */
function averageNumbers({ grid, matrix }: Space, rows: Int32Array, out: Float64Array, at: number): void {
  const { width, numbers } = grid.metric;
  const sums = new Float64Array(numbers.length);
  const counts = new Int32Array(numbers.length);
  for (let position = 0; position < rows.length; position++) {
    const start = rows[position] * width;
    for (let index = 0; index < numbers.length; index++) {
      const offset = matrix[start + numbers[index]] - grid.centers[index];
      if (!(offset > -Infinity)) continue;
      sums[index] += offset;
      counts[index]++;
    }
  }
  for (let index = 0; index < numbers.length; index++) {
    out[at + numbers[index]] =
      2 * counts[index] < rows.length ? Number.NaN : grid.centers[index] + sums[index] / counts[index];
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
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const marks = Float64Array.from({ length: count }, () => random() * total).sort();
  const drawn: number[] = [];
  for (let position = 0, mark = 0, sum = 0; position < weights.length && mark < count; position++) {
    sum += weights[position];
    if (marks[mark] < sum) drawn.push(position);
    while (mark < count && marks[mark] < sum) mark++;
  }
  return drawn;
}
