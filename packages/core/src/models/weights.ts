import * as z from 'zod';
import { checkClassNames } from '../catalogue/targets.ts';
import { checkWeights } from '../metrics/truth.ts';
import { InputError, counted, quote } from '../problems.ts';
import { filterRows, pick } from '../table/rows.ts';
import { sharedArray } from '../threads/shared-arrays.ts';
import type { TrainingSet } from './training-set.ts';

export const classWeightParameters = {
  balanced: z.boolean().default(false).describe('Weights the classes so that each counts equally in all.'),
  classWeights: z
    .array(z.strictObject({ label: z.coerce.string().trim(), weight: z.number().gt(0) }))
    .min(1)
    .optional()
    .meta({
      description: 'A weight for the rows of each named class. The others keep theirs.',
      parameterType: 'weights',
    }),
};

export type ClassWeighting = Partial<z.output<z.ZodObject<typeof classWeightParameters>>>;

export function weightsClasses({ balanced, classWeights }: ClassWeighting): boolean {
  return balanced === true || classWeights !== undefined;
}

/** For each class, the positions of its rows that weigh anything. */
export function rowsWithWeight({ classes }: TrainingSet, weights: Float64Array | undefined): Int32Array[] {
  return classes.map(({ positions }) =>
    weights ? filterRows(positions, (position) => weights[position] > 0) : positions,
  );
}

/** The total weight of each class. */
export function classTotals({ classes }: TrainingSet, weights: Float64Array | undefined): Float64Array {
  return Float64Array.from(classes, ({ positions }) =>
    weights ? positions.reduce((total, position) => total + weights[position], 0) : positions.length,
  );
}

export function classShares(training: TrainingSet, weights: Float64Array | undefined): Float64Array {
  const totals = classTotals(training, weights);
  const sum = totals.reduce((left, right) => left + right);
  return totals.map((total) => total / sum);
}

/** One weight for each training row, or undefined if nothing is weighted. `rowWeights` go by the table's rows. */
export function combineWeights(
  training: TrainingSet,
  rowWeights: Float64Array | undefined,
  { balanced, classWeights }: ClassWeighting,
): Float64Array | undefined {
  if (!rowWeights && !balanced && !classWeights) return undefined;
  const { table, rows, classes, targets } = training;
  if (rowWeights && rowWeights.length !== table.rowCount) {
    throw new InputError(
      'BAD_WEIGHTS',
      `There are ${counted(rowWeights.length, 'weight')} for ${counted(table.rowCount, 'row')}. Give one for each row.`,
    );
  }
  const weights = rowWeights ? pick(rowWeights, rows) : sharedArray(Float64Array, rows.length).fill(1);
  checkWeights(weights, rows);
  const totals = classTotals(training, weights);
  if (totals.includes(0)) {
    throw new InputError(
      'BAD_WEIGHTS',
      `Every training row of class ${quote(classes[totals.indexOf(0)].label)} has the weight 0. Give some of them a weight, or leave the class out.`,
    );
  }
  const given = new Map(classWeights?.map(({ label, weight }) => [label, weight]));
  const everyClass = table.labels.names.map((label) => ({ label }));
  checkClassNames([...given.keys()], everyClass, 'classWeights');
  const evenTotal = totals.reduce((left, right) => left + right) / classes.length;
  const factors = totals.map(
    (total, target) => (balanced ? evenTotal / total : 1) * (given.get(classes[target].label) ?? 1),
  );
  for (let position = 0; position < rows.length; position++) weights[position] *= factors[targets[position]];
  return weights;
}
