import { type Space, squaredDistanceIn } from '../space/space.ts';
import { pick, rowRange, spreadSample } from '../table/rows.ts';
import type { Execution } from '../threads/blocks.ts';
import { compute } from '../threads/compute.ts';
import { type Neighbors, emptyNeighbors } from './search.ts';

interface FarthestJob {
  space: Space;
  queries: Int32Array;
  center: number;
  /** The rows to search and their distances from the centre, largest first. */
  rows: Int32Array;
  radii: Float64Array;
  found: Neighbors;
}

const CENTER_CANDIDATES = 32;
/** Covers the rounding in the three distances of a triangle. */
const ROUNDING_MARGIN = 1 + 1e-9;

/** Each query's `count` farthest rows, farthest first. Which of two equally far rows is given is not defined. */
export async function farthestAmong(
  space: Space,
  rows: Int32Array,
  { queries, count }: { queries: Int32Array; count: number },
  execution: Execution,
): Promise<Neighbors> {
  const center = centralRow(space, spreadSample(queries, CENTER_CANDIDATES));
  const radii = Float64Array.from(rows, (row) => Math.sqrt(squaredDistanceIn(space, center, row)));
  const order = rowRange(0, rows.length).sort((left, right) => radii[right] - radii[left]);
  const found = emptyNeighbors(queries.length, count);
  await compute(
    {
      task: farthestTask,
      input: { space, queries, center, rows: pick(rows, order), radii: pick(radii, order), found },
      itemCount: queries.length,
      nanosecondsPerItem: (count + rows.length / 4) * (space.grid.metric.width + 5),
    },
    execution,
  );
  return found;
}

function centralRow(space: Space, candidates: Int32Array): number {
  const totals = Array.from(candidates, (row) =>
    candidates.reduce((total, other) => total + squaredDistanceIn(space, row, other), 0),
  );
  return candidates[totals.indexOf(Math.min(...totals))] ?? 0;
}

export function farthestTask(job: FarthestJob): (from: number, to: number) => void {
  const { space, queries, center, rows, radii, found } = job;
  return (from, to) => {
    for (let position = from; position < to; position++) {
      const query = queries[position];
      const first = position * found.count;
      const last = first + found.count - 1;
      const queryRadius = Math.sqrt(squaredDistanceIn(space, center, query));
      for (let place = first; place <= last; place++) found.distances[place] = -1;
      for (let index = 0; index < rows.length; index++) {
        // By the triangle inequality, this row and all after it are no farther than this.
        const ceiling = (queryRadius + radii[index]) * ROUNDING_MARGIN;
        if (ceiling * ceiling <= found.distances[last]) break;
        const distance = squaredDistanceIn(space, query, rows[index]);
        if (distance <= found.distances[last]) continue;
        let place = last;
        for (; place > first && found.distances[place - 1] < distance; place--) {
          found.distances[place] = found.distances[place - 1];
          found.rows[place] = found.rows[place - 1];
        }
        found.distances[place] = distance;
        found.rows[place] = rows[index];
      }
    }
  };
}
