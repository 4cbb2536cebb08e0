// The method catalogue, and the step input that is generated from it.
import { type MethodDescription, type ModelDescription, describeMethods } from '@ballast/core';
import type { InputType } from '@pothos/core';
import { type Types, builder, capitalized, enumOf } from './builder.ts';

const METHODS = describeMethods();

type Parameter = ModelDescription['parameters'][number];

/** A method or a model. */
interface Entry {
  name: string;
  member: string;
  summary: string;
  parameters: Parameter[];
}

/** GraphQL has no empty input type, so a method without parameters has this field. */
const PLACEHOLDER = '_';

const ClassCountInput = builder.inputType('ClassCountInput', {
  description: 'The size that a class should have.',
  fields: (t) => ({
    label: t.string({ required: true, description: 'The class.' }),
    count: t.int({ required: true, description: 'Its rows.' }),
  }),
});

const LabelWeightInput = builder.inputType('LabelWeightInput', {
  description: 'How much the rows of a class count.',
  fields: (t) => ({
    label: t.string({ required: true, description: 'The class.' }),
    weight: t.float({ required: true, description: 'The weight of each.' }),
  }),
});

const PARAMETER_TYPES = {
  integer: 'Int',
  number: 'Float',
  boolean: 'Boolean',
  labels: ['String'],
  counts: [ClassCountInput],
  weights: [LabelWeightInput],
};

function parameterType(method: Entry, { name, type, choices }: Parameter): unknown {
  if (type !== 'choice') return PARAMETER_TYPES[type];
  const enumName = capitalized(method.member) + capitalized(name);
  return enumOf(enumName, `The choices for \`${name}\` of ${method.name}.`, choices!);
}

function parametersInput(method: Entry): InputType<Types> {
  const types = method.parameters.map((parameter) => parameterType(method, parameter) as InputType<Types>);
  return builder.inputType(`${capitalized(method.member)}Input`, {
    description: `The parameters of ${method.name}.`,
    fields(t) {
      const fields = method.parameters.map(({ name, description, default: defaultValue }, index) => [
        name,
        t.field({ type: types[index], description, defaultValue }),
      ]);
      const placeholder = t.boolean({ description: 'Has no effect: this method takes `{}`.' });
      return fields.length > 0 ? Object.fromEntries(fields) : { [PLACEHOLDER]: placeholder };
    },
  });
}

type Step = Record<string, Record<string, unknown>>;

/** An input with a member for each entry, of which exactly one is given. */
export function oneOfInput(
  name: string,
  description: string,
  entries: Entry[],
): PothosSchemaTypes.InputObjectRef<Types, Step> {
  const inputs = entries.map(parametersInput);
  const input = builder.inputRef<Step, false>(name);
  builder.inputType(input, {
    description,
    isOneOf: true,
    fields: (t) =>
      Object.fromEntries(
        entries.map(({ member, summary }, index) => [
          member,
          t.field({ type: inputs[index], required: false, description: summary }),
        ]),
      ) as never,
  });
  return input;
}

export const StepInput = oneOfInput(
  'StepInput',
  'One method with its parameters, such as `{ smote: { neighbors: 5 } }`.',
  METHODS,
);

/** A step as a recipe takes it. */
export function recipeStep(step: Step): Step {
  const [[member, { [PLACEHOLDER]: _placeholder, ...parameters }]] = Object.entries(step);
  return { [member]: parameters };
}

export const MethodParameter = builder.objectRef<Parameter>('MethodParameter').implement({
  description: 'A parameter of a method or a model.',
  fields: (t) => ({
    name: t.exposeString('name', { description: 'Its name.' }),
    description: t.exposeString('description', { description: 'What it sets.' }),
    type: t.exposeString('type', {
      description: 'integer, number, boolean, choice, labels, counts or weights.',
    }),
    choices: t.exposeStringList('choices', { nullable: true, description: 'The values of a choice.' }),
    default: t.expose('default', {
      type: 'JSON',
      nullable: true,
      description: 'Its value if it is left out.',
    }),
  }),
});

const Method = builder.objectRef<MethodDescription>('Method').implement({
  description: 'A way to rebalance a table.',
  fields: (t) => ({
    name: t.exposeString('name', { description: 'Its name on the command line and in stored recipes.' }),
    member: t.exposeString('member', { description: 'Its field in StepInput.' }),
    family: t.exposeString('family', { description: 'Such as over-sampling or cleaning.' }),
    summary: t.exposeString('summary', { description: 'What it does.' }),
    reference: t.exposeString('reference', { nullable: true, description: 'The paper that defines it.' }),
    parameters: t.expose('parameters', { type: [MethodParameter], description: 'What can be set.' }),
  }),
});

builder.queryField('methods', (t) =>
  t.field({ type: [Method], description: 'Every method that a step can name.', resolve: () => METHODS }),
);
