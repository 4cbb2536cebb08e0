// The obvious, slow way to find neighbours, which the fast way is checked against.
import { PlanBuilder } from '../plan/plan-builder.ts';
import { squaredDistanceIn } from '../space/space.ts';

export function spaceOf(table, scaling = 'standard') {
  const builder = new PlanBuilder(table, scaling);
  return builder.spaceWith(builder.allRows, {});
}

/** All of `rows` but the query itself, nearest first, with ties to the lower row. */
export function ranked(space, query, rows) {
  return [...rows]
    .filter((row) => row !== query)
    .map((row) => ({ row, distance: squaredDistanceIn(space, query, row) }))
    .sort((left, right) => left.distance - right.distance || left.row - right.row);
}

export const nearestRows = (space, query, rows, count) =>
  ranked(space, query, rows)
    .slice(0, count)
    .map(({ row }) => row);
