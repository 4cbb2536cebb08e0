import * as z from 'zod';
import { overSampler } from '../catalogue/families.ts';
import { randomIndex } from '../random/random.ts';
import { pick, rowRange } from '../table/rows.ts';
import { sharedArray } from '../threads/shared-arrays.ts';
import { classMoments, computeRows } from './computed-rows.ts';
import { type Seeds, chooseSeeds, copiesIfOnePoint, repeatSeeds } from './interpolation.ts';

/** A seed's new rows divide its segment into equal parts. */
function evenGaps({ shares }: Seeds, count: number): Float64Array {
  const gaps = sharedArray(Float64Array, count);
  let row = 0;
  for (const share of shares) for (let part = 1; part <= share; part++) gaps[row++] = part / (share + 1);
  return gaps;
}

export const polynomFitSmote = overSampler({
  name: 'polynom-fit-smote',
  summary: 'Spaces new rows along lines through the class, with no neighbour search.',
  reference: 'Gazzah and Essoukri Ben Amara 2008',
  params: {
    topology: z
      .enum(['star', 'bus', 'mesh'])
      .default('star')
      .describe(
        "star joins each row to its class's mean, bus to the next row of its class, and mesh to any other.",
      ),
  },
  async make(step, members, count, { topology }) {
    const { rows } = members;
    const space = await step.space(rows);
    const copies = copiesIfOnePoint(step, space, members, count);
    if (copies) return copies;

    const random = step.random(members);
    const seeds = chooseSeeds(rowRange(0, topology === 'bus' ? rows.length - 1 : rows.length), count, random);
    const positions = repeatSeeds(seeds);
    const sources = pick(rows, positions);
    const gaps = evenGaps(seeds, count);
    if (topology === 'star') {
      const { means } = classMoments(step, space, members);
      return computeRows(
        step,
        space,
        members,
        sources,
        (value, column, row) => value + gaps[row] * (means[column] - value),
      );
    }
    const stepsOn = (): number => (topology === 'bus' ? 1 : 1 + randomIndex(random, rows.length - 1));
    const neighbors = pick(
      rows,
      positions.map((position) => (position + stepsOn()) % rows.length),
    );
    return { form: 'between', sources, neighbors, gaps };
  },
});
