// How exposed each row of a class is to the other classes.
import { neighborsParameter } from '../catalogue/parameters.ts';
import type { ClassRows, StepContext } from '../catalogue/step.ts';
import { searchAmong } from '../neighbors/search.ts';
import { quote } from '../problems.ts';

export const dangerNeighbors = neighborsParameter(
  10,
  'How many nearest rows, of any class, decide whether a row is in danger.',
);

export type Exposure = 'safe' | 'danger' | 'noise';

/** For each of `rows`, the share of its nearest rows in the whole table that belong to other classes. */
export async function rivalShares(
  step: StepContext,
  rows: Int32Array,
  neighbors: number,
): Promise<Float64Array> {
  const { classCodes } = step;
  const count = step.neighborCount(neighbors, undefined);
  const nearest = await searchAmong(
    await step.space(),
    step.allRows,
    { queries: rows, count },
    step.execution,
  );
  return Float64Array.from(rows, (row, position) => {
    let rivals = 0;
    for (let place = position * count; place < (position + 1) * count; place++) {
      rivals += +(classCodes[nearest.rows[place]] !== classCodes[row]);
    }
    return rivals / count;
  });
}

/** In danger: at least half of the nearest rows are rivals. Noise: all of them are. */
export function exposureOf(rivalShare: number): Exposure {
  if (rivalShare === 1) return 'noise';
  return rivalShare >= 0.5 ? 'danger' : 'safe';
}

export function warnOfNoBorder(step: StepContext, members: ClassRows): void {
  step.warn(
    'NO_BORDER',
    `No row of class ${quote(members.label)} lies on a border with another class, so all its rows were weighted evenly, as in smote.`,
  );
}
