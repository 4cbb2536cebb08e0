import * as z from 'zod';
import { overSampler } from '../catalogue/families.ts';
import type { ClassRows, StepContext } from '../catalogue/step.ts';
import { encode, fitEncoder } from '../models/linear/encoding.ts';
import { penaltyParameter } from '../models/linear/fit-linear.ts';
import { defaultGamma, gammaParameter, solvePair } from '../models/svm/pairs.ts';
import type { NewRows } from '../plan/new-rows.ts';
import type { Random } from '../random/random.ts';
import { viewsOn } from '../table/matrix.ts';
import { filterRows, pick, positionsWhere, unionOfRows } from '../table/rows.ts';
import { dangerNeighbors, exposureOf, rivalShares, warnOfNoBorder } from './danger.ts';
import { growClass, smoteNeighbors } from './interpolation.ts';

/** The rows of a class that support its border with any other class. */
async function supportVectors(
  step: StepContext,
  members: ClassRows,
  c: number,
  gamma: number | undefined,
): Promise<Int32Array> {
  const { allRows: rows, classCodes } = step;
  const { grid, matrix } = await step.space();
  const queries = { features: viewsOn(matrix, step.features), rows };
  const points = encode(fitEncoder(queries, grid.metric), queries);
  const setting = { points, c, gamma: gamma ?? defaultGamma(points) };
  const positionsOf = ({ code }: ClassRows): Int32Array =>
    positionsWhere(rows, (position) => classCodes[rows[position]] === code);
  const rivals = step.classes.filter(({ code }) => code !== members.code);
  const found: Int32Array[] = [];
  for (const [index, rival] of rivals.entries()) {
    const { execution } = step.part(index / rivals.length, (index + 1) / rivals.length);
    const solved = await solvePair(setting, positionsOf(rival), positionsOf(members), step, execution);
    found.push(
      pick(
        rows,
        filterRows(solved.rows, (_, entry) => solved.factors[entry] > 0),
      ),
    );
  }
  return unionOfRows(found);
}

/** A draw from the Beta(10, 10) distribution: the median of 19 uniform draws. */
function shareNearHalf(random: Random): number {
  return Float64Array.from({ length: 19 }, random).sort()[9];
}

export const svmSmote = overSampler({
  name: 'svm-smote',
  summary:
    "SMOTE from an SVM's support vectors: inward where other classes crowd them, and outward where they do not.",
  reference: 'Nguyen, Cooper and Kamei 2011',
  params: {
    neighbors: smoteNeighbors,
    dangerNeighbors,
    outStep: z
      .number()
      .min(0)
      .max(10)
      .default(0.5)
      .describe('How far a new row may lie outward, as a share of the distance to the neighbour.'),
    c: penaltyParameter,
    gamma: gammaParameter,
  },
  async make(step, members, count, { neighbors, dangerNeighbors: judges, outStep, c, gamma }) {
    const support = await supportVectors(step.part(0, 0.8), members, c, gamma);
    const shares = await rivalShares(step.part(0.8, 0.9), support, judges);
    const [inDanger, safe] = (['danger', 'safe'] as const).map((exposure) =>
      filterRows(support, (_, position) => exposureOf(shares[position]) === exposure),
    );
    const rest = step.part(0.9, 1);
    if (inDanger.length + safe.length === 0) {
      warnOfNoBorder(step, members);
      return growClass(rest, members, { count, neighbors });
    }
    let inwardCount = Math.floor(shareNearHalf(step.random(members, 'share')) * (count + 1));
    if (inDanger.length === 0 || safe.length === 0) inwardCount = safe.length === 0 ? count : 0;
    const made: NewRows[] = [];
    if (inwardCount > 0) {
      made.push(
        await growClass(rest.part(0, 0.5), members, { count: inwardCount, neighbors, seedRows: inDanger }),
      );
    }
    if (inwardCount < count) {
      const growth = { count: count - inwardCount, neighbors, seedRows: safe };
      const outward = await growClass(rest.part(0.5, 1), members, growth);
      if (outward.form === 'between')
        for (let row = 0; row < growth.count; row++) outward.gaps[row] *= -outStep;
      made.push(outward);
    }
    return made;
  },
});
