import * as z from 'zod';
import { underSampler } from '../catalogue/families.ts';
import type { ClassRows, StepContext } from '../catalogue/step.ts';
import { type ModelName, modelNamed } from '../models/catalogue.ts';
import { fitModel } from '../models/fit.ts';
import { dealFolds } from '../models/folds.ts';
import { TrainingSet } from '../models/training-set.ts';
import { randomIndex, sampleRows } from '../random/random.ts';
import { viewsOn } from '../table/matrix.ts';
import { rowsWithout } from '../table/rows.ts';
import { Table } from '../table/table.ts';
import { portion } from '../threads/blocks.ts';
import { lowestScoring } from './ranking.ts';

/** By row id, one less the probability of its own class, from a model that was fitted without its fold. */
async function measureHardness(
  step: StepContext,
  model: ModelName,
  foldCount: number,
): Promise<Float64Array> {
  const { allRows, classes, classCodes: codes } = step;
  const names = Array.from(
    { length: classes.at(-1)!.code + 1 },
    (_, code) => classes.find((other) => other.code === code)?.label ?? '',
  );
  const table = new Table(viewsOn((await step.space()).matrix, step.features), { names, codes });
  const random = step.random(step.smallestClass, 'folds');
  const folds = dealFolds(
    classes.map(({ rows }) => rows),
    foldCount,
    random,
  );
  const hardness = new Float64Array(codes.length);
  for (const [fold, rows] of folds.entries()) {
    const { execution } = step.part(fold / folds.length, (fold + 1) / folds.length);
    const training = new TrainingSet(table, rowsWithout(allRows, rows));
    const fitted = await fitModel(modelNamed(model), training, {
      ...portion(execution, 0, 0.9),
      seed: randomIndex(random, 2 ** 31),
    });
    for (const { code, message } of fitted.warnings) step.warn(code, message);
    const probabilities = await fitted.probabilities(table, { ...portion(execution, 0.9, 1), rows });
    for (const [index, row] of rows.entries())
      hardness[row] = 1 - probabilities[index * names.length + codes[row]];
  }
  return hardness;
}

/** One measurement serves every class of a step, since they all see the same list of classes. */
const measured = new WeakMap<readonly ClassRows[], Float64Array>();

export const instanceHardness = underSampler({
  name: 'instance-hardness',
  summary: 'Keeps the rows of the larger classes that a cross-validated model is surest of.',
  reference: 'Smith, Martinez and Giraud-Carrier 2014',
  params: {
    model: z
      .enum(['random-forest', 'gradient-boosting', 'tree', 'logistic', 'svm'])
      .default('random-forest')
      .describe('The model that judges the rows.'),
    folds: z.int().min(2).max(100).default(5).describe('How many folds the model is cross-validated on.'),
  },
  async choose(step, members, count, { model, folds }) {
    const hardness = measured.get(step.classes) ?? (await measureHardness(step, model, folds));
    measured.set(step.classes, hardness);
    // A forest is wholly sure of many rows, and their place in the file must not choose among them.
    const shuffled = sampleRows(members.rows, members.rows.length, step.random(members));
    return {
      kept: lowestScoring(
        shuffled,
        Float64Array.from(shuffled, (row) => hardness[row]),
        count,
      ),
    };
  },
});
