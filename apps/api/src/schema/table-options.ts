// GraphQL inputs made from the engine's option schemas, so that a new option needs no change here.
import type { InputFieldMap, InputType } from '@pothos/core';
import * as z from 'zod';
import { type Types, builder, capitalized, enumOf } from './builder.ts';

type JsonSchema = z.core.JSONSchema.JSONSchema;
type InputBuilder = PothosSchemaTypes.InputFieldBuilder<Types, 'InputObject'>;

const SCALARS = { string: 'String', boolean: 'Boolean', integer: 'Int', number: 'Float' } as const;

/** Several inputs take the same option, and share its type. */
const namedTypes = new Map<string, InputType<Types>>();

/** An option's path in the engine, as GraphQL names it. */
export function graphqlFieldPath(path: string | undefined): string | undefined {
  return path === 'label' ? 'labelColumn' : path;
}

function typeOf(name: string, { type, enum: choices, properties, required }: JsonSchema): InputType<Types> {
  // What may be of several types, as a label may, is given as text.
  if (!choices && !properties) return SCALARS[type as keyof typeof SCALARS] ?? 'String';
  if (!namedTypes.has(name)) {
    namedTypes.set(
      name,
      choices
        ? enumOf(capitalized(name), `The choices for \`${name}\`.`, choices as string[])
        : builder.inputType(`${capitalized(name)}Input`, {
            description: `An entry of \`${name}\`.`,
            fields: (t) => fieldsOf(t, { properties, required }),
          }),
    );
  }
  return namedTypes.get(name)!;
}

function fieldsOf(t: InputBuilder, { properties, required = [] }: JsonSchema): InputFieldMap {
  const fields = Object.entries(properties as Record<string, JsonSchema>).map(([name, property]) => {
    const type = property.items ? [typeOf(name, property.items as JsonSchema)] : typeOf(name, property);
    const field = t.field({
      type: type as InputType<Types>,
      required: required.includes(name),
      description: property.description,
    });
    return [graphqlFieldPath(name), field];
  });
  return Object.fromEntries(fields) as InputFieldMap;
}

/** The fields are typed as none, since resolvers pass them on whole: see `engineOptions`. */
export function optionFields(t: InputBuilder, schema: z.ZodObject, { allOptional = false } = {}): object {
  const json = z.toJSONSchema(schema, { io: 'input' });
  return fieldsOf(t, allOptional ? { ...json, required: [] } : json);
}

/** The option fields of an input, by the engine's names. */
export function engineOptions(fields: object): object {
  const { labelColumn, ...options } = fields as { labelColumn?: unknown };
  return labelColumn === undefined ? options : { ...options, label: labelColumn };
}
