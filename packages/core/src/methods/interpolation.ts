// What SMOTE and its variants share: new rows on the segments from seed rows to their neighbours.
import { neighborsParameter } from '../catalogue/parameters.ts';
import type { ClassRows, StepContext } from '../catalogue/step.ts';
import { type Neighbors, searchAmong } from '../neighbors/search.ts';
import type { Interpolations, NewRows } from '../plan/new-rows.ts';
import { quote } from '../problems.ts';
import { apportion } from '../random/apportion.ts';
import { type Random, fillUniform } from '../random/random.ts';
import { Ballot } from '../space/ballot.ts';
import { type Space, squaredDistanceIn } from '../space/space.ts';
import { pick, positionsWhere, rowRange } from '../table/rows.ts';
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

function totalOf(shares: Int32Array): number {
  return shares.reduce((total, share) => total + share, 0);
}

/** Each seed's row, once for each new row that it gives. */
export function repeatSeeds({ rows, shares }: Seeds): Int32Array {
  const sources = sharedArray(Int32Array, totalOf(shares));
  let next = 0;
  for (let seed = 0; seed < rows.length; seed++) sources.fill(rows[seed], next, (next += shares[seed]));
  return sources;
}

/** Pairs each new row's seed with one of its neighbours at random, and picks a point between the two. */
export function pairWithNeighbors(seeds: Seeds, nearest: Neighbors, random: Random): Interpolations {
  const count = totalOf(seeds.shares);
  const [sources, neighbors] = [sharedArray(Int32Array, count), sharedArray(Int32Array, count)];
  // The gaps' array first holds the draws that pick the neighbours.
  const gaps = fillUniform(sharedArray(Float64Array, count), random);
  const picks = new Int32Array(nearest.count);
  for (let seed = 0, row = 0; seed < seeds.rows.length; seed++) {
    const end = row + seeds.shares[seed];
    for (let drawn = row; drawn < end; drawn++) picks[(gaps[drawn] * picks.length) | 0]++;
    // Rows with the same two parents come together, which makes their cells cheaper to work out.
    for (let rank = 0; rank < picks.length; rank++) {
      const neighbor = nearest.rows[seed * picks.length + rank];
      for (const last = row + picks[rank]; row < last; row++) {
        sources[row] = seeds.rows[seed];
        neighbors[row] = neighbor;
      }
      picks[rank] = 0;
    }
  }
  fillUniform(gaps, random);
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
  const cause = rows.length === 1 ? 'has only 1 row' : 'has only identical rows to grow from';
  step.warn('NEW_ROWS_ARE_COPIES', `Class ${quote(label)} ${cause}, so its new rows are copies.`);
  const seeds = chooseSeeds(rows, count, step.random(members));
  return { form: 'copies', sources: repeatSeeds(seeds) };
}

export interface Growth {
  count: number;
  neighbors: number;
  /** The rows to grow from, if not the whole class, and their weights, if not even. */
  seedRows?: Int32Array;
  weights?: Float64Array;
  /** Where to look for neighbours, if not in the table's own space. */
  searchSpace?: Space;
  /** Who votes on the categories, if they are not simply a parent's. */
  voters?: 'neighbors' | 'seed-and-neighbors';
}

/** One vote for each seed, which holds for all of its new rows. */
function voteAround(
  step: StepContext,
  space: Space,
  seeds: Seeds,
  nearest: Neighbors,
  seedVotes: boolean,
): Interpolations['votes'] {
  const { width } = space.grid.metric;
  const ballot = new Ballot(step.features, space.matrix);
  const matrix = new Float64Array(seeds.rows.length * width);
  const voters = new Int32Array(nearest.count + 1);
  for (const [seed, row] of seeds.rows.entries()) {
    voters[0] = row;
    voters.set(nearest.rows.subarray(seed * nearest.count, (seed + 1) * nearest.count), 1);
    ballot.vote(seedVotes ? voters : voters.subarray(1), matrix, seed * width);
  }
  return { matrix, rows: repeatSeeds({ rows: rowRange(0, seeds.rows.length), shares: seeds.shares }) };
}

/** SMOTE proper: new rows between seeds and their nearest classmates. */
export async function growClass(step: StepContext, members: ClassRows, growth: Growth): Promise<NewRows> {
  const space = await step.space(members.rows);
  const copies = copiesIfOnePoint(step, space, members, growth.count);
  if (copies) return copies;
  // A part of a class, such as a cluster, must not repeat the draws of another part.
  const random = step.random(members, `from row ${members.rows[0]}`);
  const seeds = chooseSeeds(growth.seedRows ?? members.rows, growth.count, random, growth.weights);
  const count = step.neighborCount(growth.neighbors, members);
  const request = { queries: seeds.rows, count };
  const nearest = await searchAmong(growth.searchSpace ?? space, members.rows, request, step.execution);
  const votes =
    growth.voters && voteAround(step, space, seeds, nearest, growth.voters === 'seed-and-neighbors');
  return { ...pairWithNeighbors(seeds, nearest, random), votes };
}
