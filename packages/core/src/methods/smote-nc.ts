import { overSampler } from '../catalogue/families.ts';
import { growClass, smoteNeighbors } from './interpolation.ts';

export const smoteNc = overSampler({
  name: 'smote-nc',
  summary: "SMOTE in which a row's nearest classmates vote on each category.",
  reference: 'Chawla, Bowyer, Hall and Kegelmeyer 2002',
  params: { neighbors: smoteNeighbors },
  make: (step, members, count, { neighbors }) =>
    growClass(step, members, { count, neighbors, voters: 'neighbors' }),
});
