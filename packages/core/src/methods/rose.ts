import * as z from 'zod';
import { overSampler } from '../catalogue/families.ts';
import type { ClassRows, StepContext } from '../catalogue/step.ts';
import type { NewRows } from '../plan/new-rows.ts';
import { normalStream, sampleRowsWithReplacement } from '../random/random.ts';
import { classMoments, computeRows } from './computed-rows.ts';
import { copiesIfOnePoint } from './interpolation.ts';

export const shrinkageParameter = z.number().min(0).max(100);

/** Draws rows with replacement and adds Gaussian noise to their numbers, as wide as Silverman's rule times `shrinkage`. */
export async function bootstrap(
  step: StepContext,
  members: ClassRows,
  count: number,
  shrinkage: number,
): Promise<NewRows> {
  const { rows } = members;
  const sources = sampleRowsWithReplacement(rows, count, step.random(members));
  if (shrinkage === 0) return { form: 'copies', sources };
  const space = await step.space(rows);
  const { width, numbers } = space.grid.metric;
  if (numbers.length === 0) {
    step.warn(
      'NEW_ROWS_ARE_COPIES',
      'Only numbers can be smoothed and the table has none, so the new rows are copies.',
    );
    return { form: 'copies', sources };
  }
  const copies = copiesIfOnePoint(step, space, members, count);
  if (copies) return copies;

  const bandwidth = shrinkage * (4 / ((numbers.length + 2) * rows.length)) ** (1 / (numbers.length + 4));
  const spreads = classMoments(step, space, members).variances.map(
    (variance) => bandwidth * Math.sqrt(Math.max(variance, 0)),
  );
  const hasNegatives = Array.from(spreads, (_, column) =>
    rows.some((row) => space.matrix[row * width + column] < 0),
  );
  const normal = normalStream(step.random(members, 'noise'));
  return computeRows(step, space, members, sources, (value, column) => {
    const moved = value + spreads[column] * normal();
    // Reflecting at zero keeps amounts and counts from turning negative.
    return hasNegatives[column] ? moved : Math.abs(moved);
  });
}

export const rose = overSampler({
  name: 'rose',
  summary: 'Draws rows at random and adds Gaussian noise to their numbers.',
  reference: 'Menardi and Torelli 2014',
  params: {
    shrinkage: shrinkageParameter
      .default(1)
      .describe("Scales the noise; 1 is the width that Silverman's rule gives."),
  },
  make: (step, members, count, { shrinkage }) => bootstrap(step, members, count, shrinkage),
});
