import {
  CLASS_METRICS,
  DECISION_METRICS,
  InputError,
  METRICS,
  type MetricName,
  type Metrics,
  type ScoreResult,
  scoreOptionsSchema,
} from '@ballast/core';
import { type TableOptions, tableOptionsSchema } from '@ballast/engine';
import { startScore } from '@ballast/services';
import { builder } from './builder.ts';
import { CurvesType, metricFields } from './metrics.ts';
import { IDEMPOTENCY_KEY, defineMutation, onceBy } from './mutation.ts';
import { runPayload } from './run-control.ts';
import { engineOptions, optionFields } from './table-options.ts';
import { WarningType } from './tables.ts';

function metricsType(name: string, description: string, names: readonly MetricName[]) {
  return builder.objectRef<Partial<Metrics>>(name).implement({
    description: `${description} One that is undefined on these rows is null.`,
    fields: (t) => metricFields(t, names),
  });
}

const AllMetrics = metricsType('Metrics', 'Every metric.', METRICS);
const DecisionMetrics = metricsType(
  'DecisionMetrics',
  'The metrics that depend on a threshold.',
  DECISION_METRICS,
);
const WeightedAverages = metricsType(
  'WeightedAverages',
  "The classes' metrics, averaged by support.",
  CLASS_METRICS,
);

const ClassScore = builder.objectRef<ScoreResult['classes'][number]>('ClassScore').implement({
  description: 'One class against the rest.',
  fields: (t) => ({
    label: t.exposeString('label', { description: 'The class.' }),
    support: t.exposeFloat('support', { description: 'The summed weight of its rows.' }),
    ...metricFields(t, [...CLASS_METRICS, 'averagePrecision', 'rocAuc']),
  }),
});

const Confusion = builder.objectRef<NonNullable<ScoreResult['confusion']>>('Confusion').implement({
  description: 'A confusion matrix.',
  fields: (t) => ({
    labels: t.exposeStringList('labels', {
      description: 'The classes, in the order of its rows and columns.',
    }),
    counts: t.field({
      type: t.listRef(t.listRef('Float')),
      description: 'Summed weights, by actual and then predicted class.',
      resolve: ({ counts }) => counts,
    }),
  }),
});

const BestThreshold = builder
  .objectRef<NonNullable<ScoreResult['bestThreshold']>>('BestThreshold')
  .implement({
    description: 'A threshold chosen on the scored rows themselves, so its metrics are optimistic.',
    fields: (t) => ({
      threshold: t.exposeFloat('threshold', { description: 'A row that scores at least this is positive.' }),
      goal: t.exposeString('goal', { description: 'What it was chosen for, in words.' }),
      meetsLimits: t.exposeBoolean('meetsLimits', {
        description: 'False if none keeps to minPrecision and maxAlertRate.',
      }),
      metrics: t.expose('metrics', { type: DecisionMetrics, description: 'At that threshold.' }),
    }),
  });

builder.objectRef<{ result: ScoreResult }>('ScoreResult').implement({
  description: 'How good a file of predictions is.',
  fields: (t) => ({
    rows: t.field({
      type: 'SafeInt',
      description: 'The labelled rows, which are the ones scored.',
      resolve: ({ result }) => result.rows,
    }),
    positive: t.string({
      nullable: true,
      description: 'The class to find. Null when the metrics are macro averages.',
      resolve: ({ result }) => result.positive,
    }),
    threshold: t.float({
      nullable: true,
      description: 'Where scores were cut into decisions, if they were.',
      resolve: ({ result }) => result.threshold,
    }),
    metrics: t.field({
      type: AllMetrics,
      description: 'Over all scored rows.',
      resolve: ({ result }) => result.metrics,
    }),
    classes: t.field({
      type: [ClassScore],
      description: 'For each class.',
      resolve: ({ result }) => result.classes,
    }),
    weightedAverages: t.field({
      type: WeightedAverages,
      nullable: true,
      description: 'Null without decisions.',
      resolve: ({ result }) => result.weightedAverages,
    }),
    confusion: t.field({
      type: Confusion,
      nullable: true,
      description: 'Null without decisions.',
      resolve: ({ result }) => result.confusion,
    }),
    curves: t.field({
      type: CurvesType,
      nullable: true,
      description: 'Null without scores.',
      resolve: ({ result }) => result.curves,
    }),
    bestThreshold: t.field({
      type: BestThreshold,
      nullable: true,
      description: 'Null without scores of a positive class.',
      resolve: ({ result }) => result.bestThreshold,
    }),
    warnings: t.field({
      type: [WarningType],
      description: 'What deserves a look.',
      resolve: ({ result }) => result.warnings,
    }),
  }),
});

const ClassScoreInput = builder.inputType('ClassScoreInput', {
  description: "Where a class's scores stand.",
  fields: (t) => ({
    label: t.string({ required: true, description: 'The class.' }),
    column: t.string({ required: true, description: 'The column of its scores.' }),
  }),
});

defineMutation('scoreStart', {
  description:
    'Starts a run that judges predictions, which stand beside their labels in an upload. For editors.',
  input: (t) => ({
    uploadId: t.id({ required: true, description: 'From POST /uploads.' }),
    predicted: t.string({ description: 'The column of predicted classes.' }),
    score: t.string({ description: "The column of the positive class's scores." }),
    classScores: t.field({
      type: [ClassScoreInput],
      description: 'In place of `score`, a column for each class.',
    }),
    weight: t.string({ description: 'A column of row weights.' }),
    ...optionFields(t, tableOptionsSchema),
    ...optionFields(t, scoreOptionsSchema),
    idempotencyKey: t.string(IDEMPOTENCY_KEY),
  }),
  resolve({ uploadId, predicted, score, classScores, weight, idempotencyKey, ...rest }, { platform, actor }) {
    if (score != null && classScores) {
      throw new InputError('BAD_PARAMETER', 'Give score or classScores, not both.', 'classScores');
    }
    const { scoring = [], reading = [] } = Object.groupBy(Object.entries(rest), ([name]) =>
      name in scoreOptionsSchema.shape ? 'scoring' : 'reading',
    );
    const call = {
      uploadId,
      table: engineOptions(Object.fromEntries(reading)) as TableOptions,
      predicted: predicted ?? undefined,
      score: score ?? classScores ?? undefined,
      weight: weight ?? undefined,
      options: Object.fromEntries(scoring),
    };
    return startScore(platform, actor, call, onceBy(idempotencyKey));
  },
  payload: runPayload,
});
