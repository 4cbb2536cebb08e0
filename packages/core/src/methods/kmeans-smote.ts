import * as z from 'zod';
import { overSampler } from '../catalogue/families.ts';
import type { StepContext } from '../catalogue/step.ts';
import { kMeans, nearestCenters, sampleForClusters } from '../neighbors/k-means.ts';
import type { NewRows } from '../plan/new-rows.ts';
import { quote } from '../problems.ts';
import { apportion } from '../random/apportion.ts';
import { type Space, squaredDistanceIn } from '../space/space.ts';
import { filterRows, pick, rowsByCode, spreadSample } from '../table/rows.ts';
import { growClass, smoteNeighbors } from './interpolation.ts';

const ROWS_TO_MEASURE_SPREAD = 200;

interface Cluster {
  /** The rows of the class that is being grown, and the cluster's rows of any class. */
  rows: Int32Array;
  size: number;
}

/** The rows of each cluster. */
async function clusterTable(step: StepContext, clusters: number): Promise<Int32Array[]> {
  const { allRows, execution } = step;
  const space = await step.space();
  const random = step.random(step.largestClass, 'clusters');
  // Centres are fitted to a sample, as mini-batch k-means does, and then every row goes to its nearest.
  const sample = sampleForClusters(allRows, clusters, random);
  const { centers } = await kMeans(
    space,
    step.features,
    sample,
    { clusters: Math.min(clusters, sample.length), random },
    execution,
  );
  const nearest = await nearestCenters(space, allRows, centers, execution);
  return rowsByCode(nearest.rows, clusters).map((positions) => pick(allRows, positions));
}

function meanDistance(space: Space, rows: Int32Array): number {
  const sample = spreadSample(rows, ROWS_TO_MEASURE_SPREAD);
  let sum = 0;
  for (let left = 1; left < sample.length; left++) {
    for (let right = 0; right < left; right++)
      sum += Math.sqrt(squaredDistanceIn(space, sample[left], sample[right]));
  }
  return (2 * sum) / (sample.length * (sample.length - 1));
}

/** Sparsity is the mean distance to the power of `exponent`, over the rows. Logarithms keep it from overflowing. */
function sparsities(space: Space, clusters: readonly Cluster[], exponent: number | undefined): Float64Array {
  const logarithms = Float64Array.from(clusters, ({ rows }) => {
    const power = exponent ?? Math.ceil(0.16 * (Math.log(rows.length) / Math.log(1.6)) ** 1.8);
    return power * Math.log(Math.max(meanDistance(space, rows), Number.MIN_VALUE)) - Math.log(rows.length);
  });
  const largest = Math.max(...logarithms);
  return logarithms.map((logarithm) => Math.exp(logarithm - largest));
}

export const kmeansSmote = overSampler({
  name: 'kmeans-smote',
  summary: 'SMOTE within the k-means clusters that a class dominates, with more rows where it is sparse.',
  reference: 'Douzas, Bacao and Last 2018',
  params: {
    neighbors: smoteNeighbors.unwrap().default(2).describe(smoteNeighbors.description!),
    clusters: z
      .int()
      .min(1)
      .max(10_000)
      .default(8)
      .describe('How many clusters to divide the whole table into.'),
    clusterShare: z
      .number()
      .min(0)
      .max(1)
      .default(0.5)
      .describe("The least share of a cluster's rows that the class must have."),
    densityExponent: z
      .number()
      .min(0)
      .max(1000)
      .optional()
      .describe(
        "The power of a cluster's mean distance in its sparsity. By default it grows with the cluster's rows.",
      ),
  },
  prepare: (step, { clusters }) => clusterTable(step, clusters),
  async make(step, members, count, { neighbors, clusterShare, densityExponent }, clustered) {
    const { classCodes } = step;
    const usable = clustered
      .map((rows) => ({
        rows: filterRows(rows, (row) => classCodes[row] === members.code),
        size: rows.length,
      }))
      .filter(({ rows }) => rows.length > neighbors);
    const withShare = (share: number): Cluster[] =>
      usable.filter(({ rows, size }) => rows.length / size >= share);
    let clusters = withShare(clusterShare);
    if (clusters.length === 0) {
      clusters = withShare(members.rows.length / step.allRows.length);
      const instead =
        clusters.length > 0
          ? 'those where it is at least as common as in the whole table were used'
          : 'the class was grown as a whole, as in smote';
      step.warn(
        'NO_DOMINATED_CLUSTER',
        `Class ${quote(members.label)} has a share of ${clusterShare} and more than ${neighbors} rows in no cluster, so ${instead}.`,
      );
    }
    if (clusters.length === 0) return growClass(step, members, { count, neighbors });

    const shares = apportion(
      count,
      sparsities(await step.space(), clusters, densityExponent),
      step.random(members, 'shares'),
    );
    const made: NewRows[] = [];
    for (const [index, { rows }] of clusters.entries()) {
      const part = step.part(index / clusters.length, (index + 1) / clusters.length);
      if (shares[index] > 0)
        made.push(await growClass(part, { ...members, rows }, { count: shares[index], neighbors }));
    }
    return made;
  },
});
