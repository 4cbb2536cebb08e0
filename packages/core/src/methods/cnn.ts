import { cleaner } from '../catalogue/families.ts';
import type { ClassRows, StepContext } from '../catalogue/step.ts';
import { type Neighbors, boundsAt, isFull, searchAmong } from '../neighbors/search.ts';
import { sampleRows } from '../random/random.ts';
import { type Space, squaredDistanceIn } from '../space/space.ts';
import { rowRange } from '../table/rows.ts';
import { portion } from '../threads/blocks.ts';
import { condenseClasses, condensingParameters } from './condensing.ts';
import { rivalsOutvoted } from './editing.ts';

/** About how many rows of a batch should be left to settle one by one. */
const OPEN_ROWS_PER_BATCH = 200;

/**
 * Goes through the rows in order, storing each that the rows stored before it would misclassify. The rivals are all
 * there from the start and the store only grows, so a row that is classified rightly stays so: one pass is enough.
 */
async function condense(
  step: StepContext,
  members: ClassRows,
  neighbors: number,
  seedRows: number,
): Promise<Int32Array> {
  const space = await step.space();
  const rare = step.smallestClass;
  const order = sampleRows(members.rows, members.rows.length, step.random(members));
  const mostRivals = rivalsOutvoted(neighbors, members, rare);
  const rivals = await searchAmong(
    space,
    rare.rows,
    { queries: order, count: mostRivals + 1 },
    portion(step.execution, 0, 0.3),
  );

  const stored = Array.from(order.subarray(0, seedRows));
  for (let start = stored.length, size = OPEN_ROWS_PER_BATCH; start < order.length;) {
    const queries = order.subarray(start, start + size);
    const bounds = boundsAt(rivals, rowRange(start, queries.length));
    const request = { queries, count: neighbors - mostRivals, goal: 'any' as const, bounds };
    const friends = await searchAmong(space, Int32Array.from(stored).sort(), request, {
      ...step.execution,
      onProgress: undefined,
    });
    const { added, openCount } = settleBatch(space, queries, bounds, friends);
    for (const row of added) stored.push(row);
    start += queries.length;
    size = Math.ceil(size * Math.min(4, (OPEN_ROWS_PER_BATCH + Math.sqrt(stored.length)) / openCount));
    step.execution.onProgress?.(0.3 + (0.7 * start) / order.length);
  }
  return Int32Array.from(stored);
}

/** A row that the store misclassified before its batch may be put right by rows stored earlier in the batch. */
function settleBatch(
  space: Space,
  queries: Int32Array,
  rivals: Neighbors,
  friends: Neighbors,
): { added: number[]; openCount: number } {
  const added: number[] = [];
  let openCount = 0;
  for (let position = 0; position < queries.length; position++) {
    if (isFull(friends, position) || !isFull(rivals, position)) continue;
    openCount++;
    const found = friends.rows.subarray(position * friends.count, (position + 1) * friends.count);
    let lacking = friends.count - found.indexOf(-1);
    for (let index = 0; index < added.length && lacking > 0; index++) {
      const margin = squaredDistanceIn(space, queries[position], added[index]) - rivals.distances[position];
      if (margin < 0 || (margin === 0 && added[index] < rivals.rows[position])) lacking--;
    }
    if (lacking > 0) added.push(queries[position]);
  }
  return { added, openCount };
}

export const cnn = cleaner({
  name: 'cnn',
  summary: 'Condensed nearest neighbour: keeps only the rows needed to tell their class from the smallest.',
  reference: 'Hart 1968',
  params: condensingParameters,
  clean: (step, cleanable, { neighbors: asked, seedRows }) =>
    condenseClasses(step, cleanable, asked, (part, members, neighbors) =>
      condense(part, members, neighbors, seedRows),
    ),
});
