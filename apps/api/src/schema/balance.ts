import { type ForecastCount, SCALINGS } from '@ballast/core';
import { type BalanceCall, type DryRun, dryRunBalance, startBalance } from '@ballast/services';
import type { InputShapeFromFields } from '@pothos/core';
import { ClassWeightType } from './balance-result.ts';
import { builder, enumOf } from './builder.ts';
import { StepInput, recipeStep } from './methods.ts';
import { IDEMPOTENCY_KEY, type InputBuilder, defineMutation, onceBy } from './mutation.ts';
import { runPayload } from './run-control.ts';
import { ClassCountType, OutputFormatType, WarningType } from './tables.ts';

export const Scaling = enumOf(
  'Scaling',
  'Whether numbers are standardised before distances are measured.',
  SCALINGS,
);

const HoldoutInput = builder.inputType('HoldoutInput', {
  description: 'A test set that is split off, untouched, before anything is resampled.',
  fields: (t) => ({
    share: t.float({ required: true, description: 'Its share of the labelled rows, between 0 and 1.' }),
    group: t.string({ description: 'Rows with the same value in this column stay on one side.' }),
    time: t.string({ description: 'The rows that are latest by this column are held out.' }),
  }),
});

function versionFields(t: InputBuilder) {
  return {
    datasetId: t.id({ required: true, description: 'The dataset to balance.' }),
    versionId: t.id({ description: 'One of its versions. The default is the latest.' }),
  };
}

function recipeFields(t: InputBuilder) {
  return {
    steps: t.field({ type: [StepInput], required: true, description: 'The methods to apply, in order.' }),
    seed: t.int({ description: 'The same version, recipe and seed give the same bytes. The default is 0.' }),
    scaling: t.field({ type: Scaling, description: 'The default is STANDARD.' }),
    holdout: t.field({ type: HoldoutInput, description: 'A test set to split off first.' }),
  };
}

function settingsFields(t: InputBuilder) {
  return {
    ...recipeFields(t),
    format: t.field({
      type: OutputFormatType,
      description:
        'The format to store. By default Parquet stays Parquet, JSON is JSONL, and the rest is CSV.',
    }),
    provenance: t.boolean({ description: 'Also write where each row came from. The default is true.' }),
    rowWeights: t.boolean({
      description: "Also write each output row's weight. By default, only after `classWeight`.",
    }),
    blankIds: t.boolean({ description: "Leave the ID cells of new rows blank, not as their parents'." }),
  };
}

type SettingsInput = InputShapeFromFields<ReturnType<typeof settingsFields>>;

export const BalanceActionInput = builder.inputType('BalanceActionInput', {
  description: 'A recipe and its outputs, as balanceStart takes them.',
  fields: settingsFields,
});

export function balanceSettings(input: SettingsInput): Omit<BalanceCall, 'datasetId'> {
  const { steps, seed, scaling, holdout } = input;
  return {
    recipe: { steps: steps.map(recipeStep), seed, scaling, holdout },
    format: input.format ?? undefined,
    provenance: input.provenance ?? undefined,
    rowWeights: input.rowWeights ?? undefined,
    blankIds: input.blankIds ?? undefined,
  };
}

function callOf(input: SettingsInput & InputShapeFromFields<ReturnType<typeof versionFields>>): BalanceCall {
  return { datasetId: input.datasetId, versionId: input.versionId ?? undefined, ...balanceSettings(input) };
}

defineMutation('balanceStart', {
  description: 'Starts a run that rebalances a version of a dataset. For editors.',
  input: (t) => ({ ...versionFields(t), ...settingsFields(t), idempotencyKey: t.string(IDEMPOTENCY_KEY) }),
  resolve: (input, { platform, actor }) =>
    startBalance(platform, actor, callOf(input), onceBy(input.idempotencyKey)),
  payload: runPayload,
});

const ClassForecast = builder.objectRef<ForecastCount>('ClassForecast').implement({
  description: 'The size that a class will have.',
  fields: (t) => ({
    label: t.exposeString('label', { description: 'The class.' }),
    count: t.expose('count', {
      type: 'SafeInt',
      nullable: true,
      description: 'Null where only a run can tell, as after cleaning or a holdout.',
    }),
  }),
});

const BalanceDryRun = builder.objectRef<DryRun>('BalanceDryRun').implement({
  description: 'What a recipe would do.',
  fields: (t) => ({
    before: t.expose('before', { type: [ClassCountType], description: 'The classes now, largest first.' }),
    after: t.expose('after', { type: [ClassForecast], description: 'The same classes afterwards.' }),
    classWeights: t.expose('classWeights', {
      type: [ClassWeightType],
      description: 'Weights that would balance the output. Empty if a count is unknown.',
    }),
    warnings: t.expose('warnings', { type: [WarningType], description: 'What would not go as asked.' }),
    recipe: t.expose('recipe', { type: 'JSON', description: 'The recipe with every default filled in.' }),
  }),
});

const BalanceDryRunInput = builder.inputType('BalanceDryRunInput', {
  description: 'A version and a recipe, as balanceStart takes them.',
  fields: (t) => ({ ...versionFields(t), ...recipeFields(t) }),
});

builder.queryField('balanceDryRun', (t) =>
  t.field({
    type: BalanceDryRun,
    nullable: true,
    description: 'Answers at once, from the class counts alone. It refuses what balanceStart would refuse.',
    args: { input: t.arg({ type: BalanceDryRunInput, required: true }) },
    resolve: (_root, { input }, { platform, actor }) => dryRunBalance(platform, actor, callOf(input)),
  }),
);
