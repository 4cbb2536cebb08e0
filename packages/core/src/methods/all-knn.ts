import * as z from 'zod';
import { classesToClean, cleaner } from '../catalogue/families.ts';
import { neighborsParameter } from '../catalogue/parameters.ts';
import { applyPass, findMisfits, isOvertaken, rowsOfClasses, voteParameter } from './editing.ts';

export const allKnn = cleaner({
  name: 'all-knn',
  summary: 'Runs enn with 1 neighbour, then with 2 on the rows that are left, and so on.',
  reference: 'Tomek 1976',
  params: {
    neighbors: neighborsParameter(3, 'The neighbour count of the last pass.'),
    vote: voteParameter,
    allowMinority: z
      .boolean()
      .default(false)
      .describe('Goes on after a class has become smaller than the smallest was.'),
  },
  hasPasses: true,
  async clean(step, _, { classes, neighbors: lastPass, vote, allowMinority }) {
    const rare = step.rareClass;
    for (let neighbors = 1; neighbors <= lastPass; neighbors++) {
      const pass = step.part((neighbors - 1) / lastPass, neighbors / lastPass);
      const { misfits } = await findMisfits(pass, rowsOfClasses(step, classesToClean(step, classes)), {
        neighbors,
        vote,
      });
      if (!applyPass(step, misfits) || (!allowMinority && isOvertaken(step, rare))) return;
    }
  },
});
