// The types that a comparison and a score share.
import {
  type CalibrationPoint,
  type Curves,
  METRIC_TITLES,
  type MetricName,
  type Metrics,
} from '@ballast/core';
import type { FieldMap } from '@pothos/core';
import { type Types, builder, capitalized } from './builder.ts';

export const metricDescription = (name: MetricName): string => `${capitalized(METRIC_TITLES[name])}.`;

export function metricFields<Source extends Partial<Metrics>>(
  t: PothosSchemaTypes.ObjectFieldBuilder<Types, Source>,
  names: readonly MetricName[],
): FieldMap {
  const fieldOf = (name: MetricName) =>
    t.float({ nullable: true, description: metricDescription(name), resolve: (metrics) => metrics[name] });
  return Object.fromEntries(names.map((name) => [name, fieldOf(name)]));
}

const RocPoint = builder.objectRef<Curves['roc'][number]>('RocPoint').implement({
  description: 'A point of a ROC curve.',
  fields: (t) => ({
    falsePositiveRate: t.exposeFloat('falsePositiveRate', {
      description: 'The share of negative rows flagged.',
    }),
    recall: t.exposeFloat('recall', { description: 'The share of positive rows found.' }),
  }),
});

const PrecisionRecallPoint = builder
  .objectRef<Curves['precisionRecall'][number]>('PrecisionRecallPoint')
  .implement({
    description: 'A point of a precision-recall curve.',
    fields: (t) => ({
      recall: t.exposeFloat('recall', { description: 'The share of positive rows found.' }),
      precision: t.exposeFloat('precision', { description: 'The share of flagged rows that are positive.' }),
    }),
  });

export const CalibrationPointType = builder.objectRef<CalibrationPoint>('CalibrationPoint').implement({
  description: 'A bin of rows with similar probabilities.',
  fields: (t) => ({
    meanProbability: t.exposeFloat('meanProbability', { description: 'What was predicted.' }),
    observedRate: t.exposeFloat('observedRate', { description: 'The share of its rows that are positive.' }),
    share: t.exposeFloat('share', { description: 'Its share of all rows.' }),
  }),
});

export const CurvesType = builder.objectRef<Curves>('Curves').implement({
  description: 'Curves on fixed grids, so their size does not grow with the rows.',
  fields: (t) => ({
    roc: t.expose('roc', { type: [RocPoint], description: 'Recall by false-positive rate.' }),
    precisionRecall: t.expose('precisionRecall', {
      type: [PrecisionRecallPoint],
      description: 'Precision by recall.',
    }),
    calibration: t.expose('calibration', {
      type: [CalibrationPointType],
      description: 'Empty when the scores are not probabilities.',
    }),
  }),
});
