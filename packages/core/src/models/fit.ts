import type { Warning } from '../problems.ts';
import { parseOptions } from '../recipe/parse-options.ts';
import type { Execution } from '../threads/blocks.ts';
import { predictShares } from './majority.ts';
import type { FitContext, FittedModel, Model } from './model.ts';
import { queriesOf } from './queries.ts';
import type { TrainingSet } from './training-set.ts';
import { combineWeights } from './weights.ts';

export interface FitOptions extends Execution {
  /** Checked against the model's schema, which fills in the defaults. */
  params?: Record<string, unknown>;
  /** One for each row of the training set's table. */
  weights?: Float64Array;
  seed?: number;
}

/** Gives the classes that training lacked their columns, with a probability of 0. */
function withEveryClass({ table, classes }: TrainingSet, probabilities: Float64Array): Float64Array {
  const width = table.labels.names.length;
  if (width === classes.length) return probabilities;
  const rowCount = probabilities.length / classes.length;
  const wide = new Float64Array(rowCount * width);
  for (const [target, { code }] of classes.entries()) {
    for (let row = 0; row < rowCount; row++)
      wide[row * width + code] = probabilities[row * classes.length + target];
  }
  return wide;
}

export async function fitModel(
  model: Model,
  training: TrainingSet,
  options: FitOptions = {},
): Promise<FittedModel> {
  const { params: givenParams = {}, weights: rowWeights, seed = 0, ...execution } = options;
  const params = parseOptions(model.params, givenParams, { subject: model.name });
  const warnings: Warning[] = [];
  const context: FitContext = {
    training,
    weights: combineWeights(training, rowWeights, params),
    seed,
    execution,
    warn(code, message) {
      if (!warnings.some((warning) => warning.message === message)) warnings.push({ code, message });
    },
  };
  const canLearn = training.classes.length > 1 && training.table.features.length > 0;
  const predictor = canLearn ? await model.fit(context, params) : predictShares(context);
  return {
    warnings,
    probabilities: async (table, { rows, ...scoring } = {}) =>
      withEveryClass(training, await predictor.predict(queriesOf(training.table, table, rows), scoring)),
    ...(predictor.outOfBag && {
      outOfBag: async (scoring = {}) => withEveryClass(training, await predictor.outOfBag!(scoring)),
    }),
  };
}
