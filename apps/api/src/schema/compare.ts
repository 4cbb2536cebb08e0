import { type CompareOptions, compareOptionsSchema } from '@ballast/core';
import { applyComparison, startComparison } from '@ballast/services';
import type { InputShapeFromFields } from '@pothos/core';
import { Scaling } from './balance.ts';
import { builder } from './builder.ts';
import './compare-result.ts';
import { StepInput, recipeStep } from './methods.ts';
import { ModelInput, modelChoice } from './models.ts';
import { IDEMPOTENCY_KEY, type InputBuilder, defineMutation, onceBy } from './mutation.ts';
import { runPayload } from './run-control.ts';
import { optionFields } from './table-options.ts';
import { OutputFormatType } from './tables.ts';

const { recipes: RECIPES, models: MODELS, scaling: SCALING } = compareOptionsSchema.shape;

const RecipeInput = builder.inputType('RecipeInput', {
  description: 'A chain of methods with their parameters.',
  fields: (t) => ({
    steps: t.field({ type: [StepInput], required: true, description: 'The methods to apply, in order.' }),
  }),
});

function settingsFields(t: InputBuilder) {
  return {
    ...optionFields(t, compareOptionsSchema.omit({ recipes: true, models: true, scaling: true })),
    recipes: t.field({ type: [RecipeInput], description: RECIPES.description }),
    models: t.field({ type: [ModelInput], description: MODELS.description }),
    scaling: t.field({ type: Scaling, description: SCALING.description }),
  };
}

export const CompareActionInput = builder.inputType('CompareActionInput', {
  description: 'What to compare and how, as compareStart takes it.',
  fields: settingsFields,
});

export function compareOptions(
  input: InputShapeFromFields<ReturnType<typeof settingsFields>>,
): CompareOptions {
  return {
    ...input,
    recipes: input.recipes?.map(({ steps }) => steps.map(recipeStep)),
    models: input.models?.map(modelChoice),
    scaling: input.scaling ?? undefined,
  };
}

defineMutation('compareStart', {
  description: 'Starts a run that says whether rebalancing helps on a version of a dataset. For editors.',
  input: (t) => ({
    datasetId: t.id({ required: true, description: 'The dataset to compare on. A derived one is refused.' }),
    versionId: t.id({ description: 'One of its versions. The default is the latest.' }),
    ...settingsFields(t),
    idempotencyKey: t.string(IDEMPOTENCY_KEY),
  }),
  resolve({ datasetId, versionId, idempotencyKey, ...settings }, { platform, actor }) {
    const call = { datasetId, versionId: versionId ?? undefined, options: compareOptions(settings) };
    return startComparison(platform, actor, call, onceBy(idempotencyKey));
  },
  payload: runPayload,
});

defineMutation('compareApply', {
  description: "Starts a run that balances the compared version by the verdict's recipe. For editors.",
  input: (t) => ({
    runId: t.id({ required: true, description: 'A comparison that has succeeded.' }),
    candidateId: t.int({ description: "Another candidate whose recipe to apply, such as one model's pick." }),
    format: t.field({
      type: OutputFormatType,
      description: "The format to store. The default is balanceStart's.",
    }),
    idempotencyKey: t.string(IDEMPOTENCY_KEY),
  }),
  resolve({ runId, candidateId, format, idempotencyKey }, { platform, actor }) {
    const call = { runId, candidateId: candidateId ?? undefined, format: format ?? undefined };
    return applyComparison(platform, actor, call, onceBy(idempotencyKey));
  },
  payload: runPayload,
});
