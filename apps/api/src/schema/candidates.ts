import {
  type Calibration,
  type Candidate,
  DECISION_METRICS,
  type Difference,
  type FoldEstimate,
  METRICS,
  type MetricName,
  PROBABILITY_METRICS,
} from '@ballast/core';
import { builder, enumOf } from './builder.ts';
import { CalibrationPointType, CurvesType, metricDescription } from './metrics.ts';
import { WarningType } from './tables.ts';

const BY_FOLD = { list: false, items: true } as const;
const LOW = {
  nullable: true,
  description: 'The low end of its 95% interval. Null with fewer than two folds.',
} as const;
const HIGH = { nullable: true, description: 'The high end of that interval.' } as const;

const Estimate = builder.objectRef<FoldEstimate>('FoldEstimate').implement({
  description: 'A metric over the folds.',
  fields: (t) => ({
    mean: t.exposeFloat('mean', { nullable: true, description: 'Null if no fold defines it.' }),
    low: t.exposeFloat('low', LOW),
    high: t.exposeFloat('high', HIGH),
    folds: t.expose('folds', {
      type: ['Float'],
      nullable: BY_FOLD,
      description: "Each fold's own value, if it has one.",
    }),
  }),
});

function estimatesType<Name extends MetricName>(
  typeName: string,
  description: string,
  names: readonly Name[],
) {
  return builder.objectRef<Record<Name, FoldEstimate>>(typeName).implement({
    description,
    fields: (t) =>
      Object.fromEntries(
        names.map((name) => [
          name,
          t.field({
            type: Estimate,
            description: metricDescription(name),
            resolve: (all): FoldEstimate => all[name],
          }),
        ]),
      ),
  });
}

const Estimates = estimatesType('Estimates', 'Every metric over the folds.', METRICS);
const DecisionEstimates = estimatesType(
  'DecisionEstimates',
  'The metrics that depend on a threshold.',
  DECISION_METRICS,
);
const ProbabilityEstimates = estimatesType(
  'ProbabilityEstimates',
  'The metrics of probabilities.',
  PROBABILITY_METRICS,
);

const Outcome = enumOf('DifferenceOutcome', 'A TIE has an interval that does not exclude zero.', [
  'better',
  'tie',
  'worse',
] as const);

export const DifferenceType = builder.objectRef<Difference>('Difference').implement({
  description:
    'A paired difference in the ranking metric. Its interval allows for the number of remedies tried.',
  fields: (t) => ({
    mean: t.exposeFloat('mean', {
      nullable: true,
      description: "The candidate's value minus the baseline's.",
    }),
    low: t.exposeFloat('low', LOW),
    high: t.exposeFloat('high', HIGH),
    outcome: t.expose('outcome', { type: Outcome, description: 'What it shows.' }),
  }),
});

const Tuned = builder.objectRef<NonNullable<Candidate['tuned']>>('TunedCandidate').implement({
  description: 'A candidate at thresholds that were chosen on training rows.',
  fields: (t) => ({
    threshold: t.exposeFloat('threshold', {
      description: "The median of the folds' own. It applies to raw probabilities.",
    }),
    thresholds: t.expose('thresholds', {
      type: ['Float'],
      nullable: BY_FOLD,
      description: "Each fold's own.",
    }),
    metrics: t.expose('metrics', { type: DecisionEstimates, description: 'On the test rows.' }),
  }),
});

const CalibrationType = builder.objectRef<Calibration>('Calibration').implement({
  description: 'Maps a raw probability p to sigmoid(slope × logit(p) + intercept).',
  fields: (t) => ({
    method: t.exposeString('method', { description: '`sigmoid` or `prior-correction`.' }),
    slope: t.exposeFloat('slope', { description: 'The factor of the logit.' }),
    intercept: t.exposeFloat('intercept', { description: 'What is added to it.' }),
    floor: t.exposeFloat('floor', { description: 'p is first kept at least this far from 0 and 1.' }),
  }),
});

const Calibrated = builder.objectRef<NonNullable<Candidate['calibrated']>>('CalibratedCandidate').implement({
  description: 'A candidate with probabilities that were calibrated on training rows.',
  fields: (t) => ({
    calibration: t.expose('calibration', {
      type: CalibrationType,
      nullable: true,
      description: 'That of the fold with the median intercept. Null without a positive class.',
    }),
    metrics: t.expose('metrics', { type: ProbabilityEstimates, description: 'On the test rows.' }),
    curve: t.expose('curve', {
      type: [CalibrationPointType],
      description: 'The calibration curve afterwards.',
    }),
  }),
});

const Status = enumOf(
  'CandidateStatus',
  'PARTIAL has met only some folds: it is still running, or the budget dropped it.',
  ['complete', 'partial', 'failed'] as const,
);

export const CandidateType = builder.objectRef<Candidate>('Candidate').implement({
  description: 'A recipe with a model.',
  fields: (t) => ({
    id: t.exposeInt('id', { description: 'Its number within the comparison.' }),
    method: t.exposeString('method', { description: "Its steps' methods, joined by `+`." }),
    name: t.exposeString('name', {
      description: 'Tells its recipe from the others, as in `smote at ratio 0.5`.',
    }),
    ratio: t.exposeFloat('ratio', {
      nullable: true,
      description: 'The ratio of a single step that takes one.',
    }),
    recipe: t.expose('recipe', {
      type: 'JSON',
      description: 'Its steps, scaling and seed, with every default filled in.',
    }),
    model: t.exposeString('model', { description: "The model's name." }),
    params: t.expose('params', { type: 'JSON', description: "The model's parameters." }),
    isBaseline: t.exposeBoolean('isBaseline', {
      description: 'No resampling, on a model that does none inside.',
    }),
    status: t.expose('status', { type: Status, description: 'How far it came.' }),
    failure: t.expose('failure', {
      type: WarningType,
      nullable: true,
      description: 'Why it failed, if it did.',
    }),
    metrics: t.expose('metrics', {
      type: Estimates,
      description: 'On raw probabilities, with decisions at 0.5.',
    }),
    versusBaseline: t.expose('versusBaseline', {
      type: DifferenceType,
      nullable: true,
      description: 'Null for the best baseline itself, and when there is none.',
    }),
    tuned: t.expose('tuned', {
      type: Tuned,
      nullable: true,
      description: 'Null unless it was tuned for a positive class.',
    }),
    calibrated: t.expose('calibrated', {
      type: Calibrated,
      nullable: true,
      description: 'Null unless it was tuned.',
    }),
    curves: t.expose('curves', { type: CurvesType, description: 'Averaged over the folds.' }),
    warnings: t.expose('warnings', { type: [WarningType], description: 'What did not go quite as asked.' }),
  }),
});
