import * as z from 'zod';
import { type Chosen, underSampler } from '../catalogue/families.ts';
import type { ClassRows, StepContext } from '../catalogue/step.ts';
import { sampleRows, sampleRowsWithReplacement } from '../random/random.ts';
import { filterRows } from '../table/rows.ts';

/** A row drawn more than once is kept, and its further draws are copies. */
export function drawWithReplacement(step: StepContext, members: ClassRows, count: number): Chosen {
  const kept = sampleRowsWithReplacement(members.rows, count, step.random(members)).sort();
  const sources = filterRows(kept, (row, position) => position > 0 && row === kept[position - 1]);
  return { kept, added: { form: 'copies', sources } };
}

export const randomUnder = underSampler({
  name: 'random-under',
  summary: 'Keeps rows of the larger classes at random.',
  params: {
    replacement: z.boolean().default(false).describe('Draws with replacement, so a row may be kept twice.'),
  },
  choose: (step, members, count, { replacement }) =>
    replacement
      ? drawWithReplacement(step, members, count)
      : { kept: sampleRows(members.rows, count, step.random(members)) },
});
