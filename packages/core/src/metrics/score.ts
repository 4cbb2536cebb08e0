import { InputError, counted } from '../problems.ts';
import { type CellValue, labelsFromValues } from '../table/from-values.ts';
import { type ScoreOptions, type ScoreResult, scorePredictions } from './score-predictions.ts';

export interface ScoreInput {
  labels: ArrayLike<CellValue>;
  predicted?: ArrayLike<CellValue>;
  /** The positive class's score, or each class's score by its label. Higher means more likely. */
  scores?: ArrayLike<number> | Record<string, ArrayLike<number>>;
  weights?: ArrayLike<number>;
}

/** Judges predictions that were made elsewhere. */
export function score(input: ScoreInput, options: ScoreOptions = {}): ScoreResult {
  const rowCount = input.labels.length;
  const checked = <Value>(values: ArrayLike<Value>, field: string): Value[] => {
    if (values.length === rowCount) return Array.from(values);
    const message = `${field} has ${counted(values.length, 'value')} but there are ${counted(rowCount, 'label')}. Give one value for each label.`;
    throw new InputError('BAD_SHAPE', message, field);
  };
  const numbers = (values: ArrayLike<number>, field: string): Float64Array =>
    Float64Array.from(checked(values, field), (value) => (typeof value === 'number' ? value : Number.NaN));
  const { predicted, scores, weights } = input;
  const { names, codes } = labelsFromValues([
    ...Array.from(input.labels),
    ...(predicted ? checked(predicted, 'predicted') : []),
  ]);
  const isList = (value: NonNullable<typeof scores>): value is ArrayLike<number> =>
    typeof value.length === 'number';
  return scorePredictions(
    {
      labels: { names, codes: codes.subarray(0, rowCount) },
      predicted: predicted && codes.subarray(rowCount),
      scores:
        scores &&
        (isList(scores)
          ? numbers(scores, 'scores')
          : new Map(Object.entries(scores).map(([name, list]) => [name, numbers(list, 'scores')]))),
      weights: weights && numbers(weights, 'weights'),
    },
    options,
  );
}
