// The model catalogue, and the model input that is generated from it.
import { type ModelDescription, describeModels, memberName } from '@ballast/core';
import { builder } from './builder.ts';
import { MethodParameter, oneOfInput, recipeStep } from './methods.ts';

const MODELS = describeModels().map((model) => ({ ...model, member: memberName(model.name) }));

export const ModelInput = oneOfInput(
  'ModelInput',
  'One model with its parameters, such as `{ randomForest: {} }`.',
  MODELS,
);

/** A model as a comparison's options take it. */
export function modelChoice(choice: typeof ModelInput.$inferInput): {
  model: string;
  params: Record<string, unknown>;
} {
  const [[member, params]] = Object.entries(recipeStep(choice));
  return { model: MODELS.find((model) => model.member === member)!.name, params };
}

const Model = builder.objectRef<ModelDescription & { member: string }>('Model').implement({
  description: 'A classifier that a comparison can fit.',
  fields: (t) => ({
    name: t.exposeString('name', { description: 'Its name on the command line and in results.' }),
    member: t.exposeString('member', { description: 'Its field in ModelInput.' }),
    summary: t.exposeString('summary', { description: 'What it does.' }),
    reference: t.exposeString('reference', { nullable: true, description: 'The paper that defines it.' }),
    resamplesInside: t.exposeBoolean('resamplesInside', {
      description: 'It balances the classes by itself, so it is a remedy and not a baseline.',
    }),
    parameters: t.expose('parameters', { type: [MethodParameter], description: 'What can be set.' }),
  }),
});

builder.queryField('models', (t) =>
  t.field({ type: [Model], description: 'Every model that a comparison can name.', resolve: () => MODELS }),
);
