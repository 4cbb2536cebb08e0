import { cleaner } from '../catalogue/families.ts';
import type { StepContext } from '../catalogue/step.ts';
import { indexRows } from '../neighbors/search-index.ts';
import { boundsAt, isFull, search } from '../neighbors/search.ts';
import { filterRows, pick, positionsWhere, rowsWithout, unionOfRows } from '../table/rows.ts';
import { portion } from '../threads/blocks.ts';

export async function removeTomekLinks(step: StepContext, cleanable: ReadonlySet<number>): Promise<void> {
  const { allRows, classCodes, execution } = step;
  // A link has an end outside the largest class, so only those rows need a full search.
  const starts = rowsWithout(allRows, step.largestClass.rows);
  const index = await indexRows(await step.space(), allRows, starts.length, execution);
  const nearest = await search(index, { queries: starts, count: 1 }, portion(execution, 0, 0.7));

  const crossing = positionsWhere(
    starts,
    (position) => classCodes[starts[position]] !== classCodes[nearest.rows[position]],
  );
  const ends = pick(nearest.rows, crossing);
  const bounds = { ...boundsAt(nearest, crossing), rows: pick(starts, crossing) };
  // The pair is a link unless some row is nearer to its other end.
  const nearer = await search(
    index,
    { queries: ends, count: 1, goal: 'any', bounds },
    portion(execution, 0.7, 1),
  );
  const links = positionsWhere(ends, (position) => !isFull(nearer, position));

  const linked = unionOfRows([pick(bounds.rows, links), pick(ends, links)]);
  step.remove(filterRows(linked, (row) => cleanable.has(classCodes[row])));
}

export const tomekLinks = cleaner({
  name: 'tomek-links',
  summary: "Removes rows that form a link: two rows of different classes, each the other's nearest.",
  reference: 'Tomek 1976',
  params: {},
  clean: removeTomekLinks,
});
