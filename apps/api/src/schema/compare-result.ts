import type { Comparison, FoldSummary, Verdict } from '@ballast/core';
import type { CompareResult } from '@ballast/engine';
import { standingsOf } from '@ballast/services';
import { type Types, builder } from './builder.ts';
import { CandidateType, DifferenceType } from './candidates.ts';
import { RunType } from './runs.ts';
import { ClassCountType, ColumnType, WarningType } from './tables.ts';

/** They are worked out from every finished unit. */
const LIVE_STANDINGS_RECORDS = 200;

function verdictFields(t: PothosSchemaTypes.ObjectFieldBuilder<Types, Verdict>) {
  return {
    candidate: t.exposeInt('candidate', { description: 'The id of the candidate to use.' }),
    method: t.exposeString('method', { description: 'Its method, which is `none` unless a remedy wins.' }),
    model: t.exposeString('model', { description: 'Its model.' }),
    threshold: t.exposeFloat('threshold', {
      nullable: true,
      description: "For the model's raw probability. Null without a positive class.",
    }),
    beatsBaseline: t.exposeBoolean('beatsBaseline', {
      description: 'Whether a remedy beats no resampling by more than chance would.',
    }),
    baseline: t.exposeInt('baseline', {
      nullable: true,
      description: 'The id of the best candidate without resampling.',
    }),
    challenger: t.exposeInt('challenger', {
      nullable: true,
      description: 'The id of the remedy that was held against it.',
    }),
    difference: t.expose('difference', {
      type: DifferenceType,
      nullable: true,
      description: 'Between those two.',
    }),
    message: t.exposeString('message', { description: 'What to do, in plain words.' }),
  };
}

const ModelVerdict = builder.objectRef<Verdict>('ModelVerdict').implement({
  description: 'Whether rebalancing helps one model.',
  fields: verdictFields,
});

const VerdictType = builder.objectRef<Verdict>('ComparisonVerdict').implement({
  description: 'Whether rebalancing helps.',
  fields: (t) => ({
    ...verdictFields(t),
    byModel: t.field({
      type: [ModelVerdict],
      description: 'The same question for each model alone.',
      resolve: (verdict) => (verdict as Comparison['verdict']).byModel,
    }),
  }),
});

const Fold = builder.objectRef<FoldSummary>('Fold').implement({
  description: 'A split into training and test rows.',
  fields: (t) => ({
    name: t.exposeString('name', { description: 'Its name.' }),
    trainRows: t.expose('trainRows', { type: 'SafeInt', description: 'Before resampling.' }),
    testRows: t.expose('testRows', { type: 'SafeInt', description: 'These are never resampled.' }),
    testPositives: t.expose('testPositives', {
      type: 'SafeInt',
      nullable: true,
      description: 'Null without a positive class.',
    }),
    scored: t.exposeBoolean('scored', {
      description: 'False if either side lacks the classes to learn or to score.',
    }),
  }),
});

const Split = builder.objectRef<Comparison['split']>('Split').implement({
  description: 'The folds that every candidate meets.',
  fields: (t) => ({
    description: t.exposeString('description', { description: 'How the rows were split.' }),
    folds: t.expose('folds', { type: [Fold], description: 'In the order of every list by fold.' }),
  }),
});

builder.objectRef<{ result: CompareResult }>('CompareResult').implement({
  description: 'A finished comparison.',
  fields: (t) => ({
    verdict: t.field({
      type: VerdictType,
      description: 'What to do.',
      resolve: ({ result }) => result.verdict,
    }),
    candidates: t.field({
      type: [CandidateType],
      description: 'Best first.',
      resolve: ({ result }) => result.candidates,
    }),
    rankBy: t.string({
      description: 'The field of `metrics` that decided the verdict.',
      resolve: ({ result }) => result.rankBy,
    }),
    thresholdGoal: t.string({
      description: 'What thresholds were tuned for, in words.',
      resolve: ({ result }) => result.thresholdGoal,
    }),
    classes: t.field({
      type: [ClassCountType],
      description: 'Largest first.',
      resolve: ({ result }) => result.classes,
    }),
    positive: t.string({
      nullable: true,
      description: 'The class to find. Null when the metrics are macro averages.',
      resolve: ({ result }) => result.positive,
    }),
    prevalence: t.float({
      nullable: true,
      description: 'The true class rate, if one was given.',
      resolve: ({ result }) => result.prevalence,
    }),
    split: t.field({ type: Split, description: 'The folds.', resolve: ({ result }) => result.split }),
    columns: t.field({
      type: [ColumnType],
      description: 'The columns, as they were read.',
      resolve: ({ result }) => result.columns,
    }),
    fits: t.int({ description: 'How many models were fitted.', resolve: ({ result }) => result.fits }),
    seed: t.int({ description: 'The seed that was used.', resolve: ({ result }) => result.seed }),
    warnings: t.field({
      type: [WarningType],
      description: 'What deserves a look.',
      resolve: ({ result }) => result.warnings,
    }),
  }),
});

builder.objectField(RunType, 'standings', (t) =>
  t.field({
    type: [CandidateType],
    nullable: true,
    description:
      "A comparison's candidates so far, best first. Empty after a failure or cancellation, and null for other runs.",
    resolve(run, _args, { platform, budget }) {
      if (run.kind !== 'compare') return null;
      if (run.status === 'RUNNING') budget.spend(LIVE_STANDINGS_RECORDS);
      return standingsOf(platform, run);
    },
  }),
);
