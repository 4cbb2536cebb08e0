// What SMOTE and its variants share: new rows on the segments from seed rows to their neighbours.
import { neighborsParameter } from '../catalogue/parameters.ts';
import type { ClassRows, StepContext } from '../catalogue/step.ts';
import { type Neighbors, searchAmong } from '../neighbors/search.ts';
import type { Interpolations, NewRows } from '../plan/new-rows.ts';
import { quote } from '../problems.ts';
import { apportion } from '../random/apportion.ts';
import { type Random, randomIndex } from '../random/random.ts';
import { type Space, squaredDistanceIn } from '../space/space.ts';
import { pick, positionsWhere } from '../table/rows.ts';
import { sharedArray } from '../threads/shared-arrays.ts';

export const smoteNeighbors = neighborsParameter(
  5,
  'How many of its nearest classmates a row may be paired with.',
);

/** Rows to grow from, and how many new rows each gives. */
export interface Seeds {
  rows: Int32Array;
  shares: Int32Array;
}

/** Shares `count` new rows among `rows`, evenly unless they are weighted. Rows left with none are dropped. */
export function chooseSeeds(rows: Int32Array, count: number, random: Random, weights?: Float64Array): Seeds {
  const shares = apportion(count, weights ?? new Float64Array(rows.length).fill(1), random);
  const used = positionsWhere(rows, (position) => shares[position] > 0);
  return { rows: pick(rows, used), shares: pick(shares, used) };
}

/** Each seed's position in `seeds`, once for each new row that it gives. */
export function seedPositions({ shares }: Seeds): Int32Array {
  const positions = sharedArray(
    Int32Array,
    shares.reduce((total, share) => total + share, 0),
  );
  let next = 0;
  for (let seed = 0; seed < shares.length; seed++) positions.fill(seed, next, (next += shares[seed]));
  return positions;
}

/** Pairs each new row's seed with one of its neighbours at random, and picks a point between the two. */
export function pairWithNeighbors(seeds: Seeds, nearest: Neighbors, random: Random): Interpolations {
  const sources = seedPositions(seeds);
  const neighbors = sharedArray(Int32Array, sources.length);
  const gaps = sharedArray(Float64Array, sources.length);
  for (let row = 0; row < sources.length; row++) {
    const seed = sources[row];
    sources[row] = seeds.rows[seed];
    neighbors[row] = nearest.rows[seed * nearest.count + randomIndex(random, nearest.count)];
    gaps[row] = random();
  }
  return { form: 'between', sources, neighbors, gaps };
}

/** Copies of a class's rows, with a warning, if they all lie on one point and so leave nothing to interpolate. */
export function copiesIfOnePoint(
  step: StepContext,
  space: Space,
  members: ClassRows,
  count: number,
): NewRows | undefined {
  const { rows, label } = members;
  if (rows.some((row) => squaredDistanceIn(space, rows[0], row) > 0)) return undefined;
  const cause = rows.length === 1 ? 'has only 1 row' : 'has only identical rows';
  step.warn('NEW_ROWS_ARE_COPIES', `Class ${quote(label)} ${cause}, so its new rows are copies.`);
  const seeds = chooseSeeds(rows, count, step.random(members));
  return { form: 'copies', sources: pick(seeds.rows, seedPositions(seeds)) };
}

export interface Growth {
  count: number;
  neighbors: number;
  /** The rows to grow from, if not the whole class, and their weights, if not even. */
  seedRows?: Int32Array;
  weights?: Float64Array;
}

/** SMOTE proper: new rows between seeds and their nearest classmates. */
export async function growClass(step: StepContext, members: ClassRows, growth: Growth): Promise<NewRows> {
  const space = await step.space(members.rows);
  const copies = copiesIfOnePoint(step, space, members, growth.count);
  if (copies) return copies;
  const random = step.random(members);
  const seeds = chooseSeeds(growth.seedRows ?? members.rows, growth.count, random, growth.weights);
  const count = step.neighborCount(growth.neighbors, members);
  const nearest = await searchAmong(space, members.rows, { queries: seeds.rows, count }, step.execution);
  return pairWithNeighbors(seeds, nearest, random);
}
