import { overSampler } from '../catalogue/families.ts';
import { neighborsParameter } from '../catalogue/parameters.ts';
import { rivalShares, warnOfNoBorder } from './danger.ts';
import { growClass } from './interpolation.ts';

export const adasyn = overSampler({
  name: 'adasyn',
  summary: 'SMOTE that gives each row new rows in proportion to the other classes around it.',
  reference: 'He, Bai, Garcia and Li 2008',
  params: {
    neighbors: neighborsParameter(
      5,
      'How many nearest rows weigh a row, and how many classmates it may be paired with.',
    ),
  },
  async make(step, members, count, { neighbors }) {
    const shares = await rivalShares(step.part(0, 0.7), members.rows, neighbors);
    const hasBorder = shares.some((share) => share > 0);
    if (!hasBorder) warnOfNoBorder(step, members);
    return growClass(step.part(0.7, 1), members, {
      count,
      neighbors,
      weights: hasBorder ? shares : undefined,
    });
  },
});
