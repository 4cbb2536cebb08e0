import * as z from 'zod';
import { overSampler } from '../catalogue/families.ts';
import type { ClassRows, StepContext } from '../catalogue/step.ts';
import { searchAmong } from '../neighbors/search.ts';
import type { NewRows } from '../plan/new-rows.ts';
import { filterRows } from '../table/rows.ts';
import { dangerNeighbors, exposureOf, rivalShares, warnOfNoBorder } from './danger.ts';
import {
  chooseSeeds,
  copiesIfOnePoint,
  growClass,
  pairWithNeighbors,
  smoteNeighbors,
} from './interpolation.ts';

/** Version 2 also heads for neighbours of other classes, but goes at most half way. */
async function growTowardAnyClass(
  step: StepContext,
  members: ClassRows,
  seedRows: Int32Array,
  count: number,
  neighbors: number,
): Promise<NewRows> {
  const copies = copiesIfOnePoint(step, await step.space(), members, count);
  if (copies) return copies;
  const { classCodes } = step;
  const random = step.random(members);
  const seeds = chooseSeeds(seedRows, count, random);
  const request = { queries: seeds.rows, count: step.neighborCount(neighbors, undefined) };
  const rows = pairWithNeighbors(
    seeds,
    await searchAmong(await step.space(), step.allRows, request, step.execution),
    random,
  );
  for (let row = 0; row < count; row++)
    if (classCodes[rows.neighbors[row]] !== members.code) rows.gaps[row] /= 2;
  return rows;
}

export const borderlineSmote = overSampler({
  name: 'borderline-smote',
  summary: 'SMOTE from only those rows that have mostly, but not only, other classes around them.',
  reference: 'Han, Wang and Mao 2005',
  params: {
    version: z
      .int()
      .min(1)
      .max(2)
      .default(1)
      .describe('1 pairs a row with its classmates; 2 with its nearest rows of any class.'),
    neighbors: smoteNeighbors,
    dangerNeighbors,
  },
  async make(step, members, count, { version, neighbors, dangerNeighbors: judges }) {
    const shares = await rivalShares(step.part(0, 0.7), members.rows, judges);
    const seedRows = filterRows(members.rows, (_, position) => exposureOf(shares[position]) === 'danger');
    const rest = step.part(0.7, 1);
    if (seedRows.length === 0) {
      warnOfNoBorder(step, members);
      return growClass(rest, members, { count, neighbors });
    }
    return version === 1
      ? growClass(rest, members, { count, neighbors, seedRows })
      : growTowardAnyClass(rest, members, seedRows, count, neighbors);
  },
});
