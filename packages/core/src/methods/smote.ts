import { overSampler } from '../catalogue/families.ts';
import { growClass, smoteNeighbors } from './interpolation.ts';

export const smote = overSampler({
  name: 'smote',
  summary: 'Makes new rows between each row and its nearest classmates.',
  reference: 'Chawla, Bowyer, Hall and Kegelmeyer 2002',
  params: { neighbors: smoteNeighbors },
  make: (step, members, count, { neighbors }) => growClass(step, members, { count, neighbors }),
});
