// What cnn and one-sided-selection share: a store of rows that starts from the rare class and a few seeds.
import * as z from 'zod';
import { neighborsParameter } from '../catalogue/parameters.ts';
import type { ClassRows, StepContext } from '../catalogue/step.ts';
import { quote } from '../problems.ts';
import { rowsWithout, unionOfRows } from '../table/rows.ts';

export const condensingParameters = {
  neighbors: neighborsParameter(1, 'How many nearest stored rows vote on the class of a row.'),
  seedRows: z.int().min(1).default(1).describe('How many random rows of each class the store starts with.'),
};

/** Finds the rows to store for each class against the smallest, then removes the others. */
export async function condenseClasses(
  step: StepContext,
  cleanable: ReadonlySet<number>,
  asked: number,
  store: (step: StepContext, members: ClassRows, neighbors: number) => Promise<Int32Array>,
): Promise<void> {
  const rare = step.smallestClass;
  if (cleanable.has(rare.code)) {
    step.warn(
      'CLASS_KEPT',
      `The other classes are condensed against ${quote(rare.label)}, the smallest, so it was left as it was.`,
    );
  }
  const classes = step.classes.filter((members) => cleanable.has(members.code) && members !== rare);
  // Among many more voters than it has rows, the rare class could never win, and only the seeds would be stored.
  const neighbors = asked < 2 * rare.rows.length ? asked : step.neighborCount(asked, rare, true);
  const unneeded: Int32Array[] = [];
  for (const [index, members] of classes.entries()) {
    const stored = await store(
      step.part(index / classes.length, (index + 1) / classes.length),
      members,
      neighbors,
    );
    unneeded.push(rowsWithout(members.rows, stored));
  }
  step.remove(unionOfRows(unneeded));
}
