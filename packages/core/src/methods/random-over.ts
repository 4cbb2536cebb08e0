import { overSampler } from '../catalogue/families.ts';
import { sampleRowsWithReplacement } from '../random/random.ts';

export const randomOver = overSampler({
  name: 'random-over',
  summary: 'Copies rows of the smaller classes at random.',
  params: {},
  make: (step, members, count) => ({
    form: 'copies',
    sources: sampleRowsWithReplacement(members.rows, count, step.random(members)),
  }),
});
