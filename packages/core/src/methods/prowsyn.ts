import * as z from 'zod';
import { overSampler } from '../catalogue/families.ts';
import { neighborsParameter } from '../catalogue/parameters.ts';
import type { ClassRows, StepContext } from '../catalogue/step.ts';
import { searchAmong } from '../neighbors/search.ts';
import type { Interpolations } from '../plan/new-rows.ts';
import { apportion } from '../random/apportion.ts';
import { type Random, randomIndex } from '../random/random.ts';
import { rowsWithout, unionOfRows } from '../table/rows.ts';
import { portion } from '../threads/blocks.ts';
import { sharedArray } from '../threads/shared-arrays.ts';
import { chooseSeeds, copiesIfOnePoint, repeatSeeds } from './interpolation.ts';

/** Peels the class from its border inward: each level is the rows left that are among some rival's nearest. */
async function proximityLevels(
  step: StepContext,
  members: ClassRows,
  neighbors: number,
  most: number,
): Promise<Int32Array[]> {
  const space = await step.space();
  const rivals = rowsWithout(step.allRows, members.rows);
  const levels: Int32Array[] = [];
  let left = members.rows;
  while (levels.length < most - 1 && left.length > neighbors) {
    const execution = portion(step.execution, levels.length / most, (levels.length + 1) / most);
    const nearest = await searchAmong(space, left, { queries: rivals, count: neighbors }, execution);
    levels.push(unionOfRows([nearest.rows]));
    left = rowsWithout(left, levels.at(-1)!);
  }
  return left.length > 0 ? [...levels, left] : levels;
}

function pairAtRandom(sources: Int32Array, partners: Int32Array, random: Random): Interpolations {
  const neighbors = sharedArray(Int32Array, sources.length);
  const gaps = sharedArray(Float64Array, sources.length);
  for (let row = 0; row < sources.length; row++) {
    do neighbors[row] = partners[randomIndex(random, partners.length)];
    while (neighbors[row] === sources[row]);
    gaps[row] = random();
  }
  return { form: 'between', sources, neighbors, gaps };
}

export const prowsyn = overSampler({
  name: 'prowsyn',
  summary:
    'Sorts a class into levels by nearness to the others, and makes more rows within the nearer levels.',
  reference: 'Barua, Islam and Murase 2013',
  params: {
    neighbors: neighborsParameter(
      5,
      'How many rows of the class each row of another class draws into a level.',
    ),
    levels: z.int().min(1).max(100).default(5).describe('The most levels.'),
    theta: z
      .number()
      .min(0)
      .max(100)
      .default(1)
      .describe("How fast a row's weight falls with its level: by e to this power."),
  },
  async make(step, members, count, { neighbors, levels: mostLevels, theta }) {
    const copies = copiesIfOnePoint(step, await step.space(), members, count);
    if (copies) return copies;
    const levels = await proximityLevels(step, members, neighbors, mostLevels);
    const random = step.random(members);
    const shares = apportion(
      count,
      Float64Array.from(levels, (rows, level) => rows.length * Math.exp(-theta * level)),
      random,
    );
    return levels.map((rows, level) =>
      // A row alone in its level may be paired with any classmate.
      pairAtRandom(
        repeatSeeds(chooseSeeds(rows, shares[level], random)),
        rows.length > 1 ? rows : members.rows,
        random,
      ),
    );
  },
});
