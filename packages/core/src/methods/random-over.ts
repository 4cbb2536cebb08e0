import { overSampler } from '../catalogue/families.ts';
import { bootstrap, shrinkageParameter } from './rose.ts';

export const randomOver = overSampler({
  name: 'random-over',
  summary: 'Copies rows of the smaller classes at random.',
  params: {
    shrinkage: shrinkageParameter
      .default(0)
      .describe('Above 0, adds noise to the copies as rose does: the smoothed bootstrap.'),
  },
  make: (step, members, count, { shrinkage }) => bootstrap(step, members, count, shrinkage),
});
