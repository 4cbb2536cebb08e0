import { overSampler } from '../catalogue/families.ts';
import type { ClassRows, StepContext } from '../catalogue/step.ts';
import { InputError, quote } from '../problems.ts';
import { codeIndex, fitGrid } from '../space/grid.ts';
import { fitMetric } from '../space/metric.ts';
import type { Space } from '../space/space.ts';
import { viewsOn } from '../table/matrix.ts';
import { sharedArray } from '../threads/shared-arrays.ts';
import { growClass, smoteNeighbors } from './interpolation.ts';

/**
 * The value difference metric (Cost and Salzberg 1993), for one class against the rest: each value stands at the
 * share of its rows that are of the class, so values that say the same about the class are near each other.
 */
function valueDifferenceSpace(step: StepContext, members: ClassRows, { matrix: codes }: Space): Space {
  const { features, allRows } = step;
  const width = features.length;
  const matrix = sharedArray(Float64Array, (members.rows.at(-1)! + 1) * width);
  for (const [column, { levels }] of features.entries()) {
    const placeOf = (row: number): number => codeIndex(codes[row * width + column]);
    const [all, own] = [0, 1].map(() => new Int32Array((levels?.length ?? 2) + 1));
    for (const row of allRows) all[placeOf(row)]++;
    for (const row of members.rows) own[placeOf(row)]++;
    for (const row of members.rows) matrix[row * width + column] = own[placeOf(row)] / all[placeOf(row)];
  }
  const shares = viewsOn(
    matrix,
    features.map(({ name }) => ({ name, role: 'number' as const })),
  );
  return { grid: fitGrid(fitMetric(shares, members.rows, 'none'), shares, [members.rows]), matrix };
}

export const smoteN = overSampler({
  name: 'smote-n',
  summary: 'For tables of categories only: a row and its nearest classmates vote on each column.',
  reference: 'Chawla, Bowyer, Hall and Kegelmeyer 2002',
  params: { neighbors: smoteNeighbors },
  check({ features }) {
    const number = features.find(({ role }) => role === 'number');
    if (!number) return;
    const other = features.every(({ role }) => role === 'number') ? 'smote' : 'smote-nc';
    throw new InputError(
      'METHOD_DOES_NOT_APPLY',
      `smote-n takes categories only, and column ${quote(number.name)} holds numbers. Use ${other}, or mark the number columns as categorical.`,
    );
  },
  async make(step, members, count, { neighbors }) {
    const searchSpace = valueDifferenceSpace(step, members, await step.space());
    return growClass(step, members, { count, neighbors, searchSpace, voters: 'seed-and-neighbors' });
  },
});
