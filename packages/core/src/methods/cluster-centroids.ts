import * as z from 'zod';
import { underSampler } from '../catalogue/families.ts';
import { kMeans } from '../neighbors/k-means.ts';
import { counted, quote } from '../problems.ts';
import { sampleRows } from '../random/random.ts';
import { pick, positionsWhere, rowsWithout, unionOfRows } from '../table/rows.ts';
import { computeRows } from './computed-rows.ts';

export const clusterCentroids = underSampler({
  name: 'cluster-centroids',
  summary: 'Clusters a class by k-means, and keeps one row for each cluster.',
  reference: 'Lin, Tsai, Hu and Jhang 2017',
  params: {
    voting: z
      .enum(['soft', 'hard'])
      .default('soft')
      .describe('soft writes each centroid as a new row; hard keeps the member nearest to it.'),
  },
  async choose(step, members, count, { voting }) {
    const { rows, label } = members;
    const space = await step.space(rows);
    const random = step.random(members);
    const { centers, nearest } = await kMeans(
      space,
      step.features,
      rows,
      { clusters: count, random },
      step.execution,
    );

    const closest = new Int32Array(count).fill(-1);
    for (const [position, cluster] of nearest.rows.entries()) {
      if (closest[cluster] < 0 || nearest.distances[position] < nearest.distances[closest[cluster]])
        closest[cluster] = position;
    }
    const clusters = positionsWhere(closest, (cluster) => closest[cluster] >= 0);
    const sources = pick(rows, pick(closest, clusters));
    const extra = sampleRows(rowsWithout(rows, sources), count - sources.length, random);
    if (extra.length > 0) {
      step.warn(
        'FEW_CLUSTERS',
        `Class ${quote(label)} formed only ${counted(sources.length, 'cluster')}, not ${count}, so the rest of its rows were kept at random.`,
      );
    }
    if (voting === 'hard') return { kept: unionOfRows([sources, extra]) };
    const { width } = space.grid.metric;
    const added = computeRows(
      step,
      space,
      members,
      sources,
      (_, column, row) => centers.matrix[clusters[row] * width + column],
    );
    return { kept: extra, added };
  },
});
