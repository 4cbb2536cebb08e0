import SchemaBuilder from '@pothos/core';
import type { Context } from '../graphql/context.ts';

export const builder = new SchemaBuilder<{
  Context: Context;
  DefaultFieldNullability: false;
  Scalars: {
    ID: { Input: string; Output: string };
    DateTime: { Input: never; Output: Date };
    SafeInt: { Input: never; Output: number };
    JSON: { Input: never; Output: unknown };
  };
}>({ defaultFieldNullability: false });

export type Types = typeof builder.$inferSchemaTypes;

builder.queryType({ description: "Reads. Each sees only the caller's team." });
builder.mutationType({ description: 'Changes. Each answers a refusal in its `userErrors`.' });
builder.subscriptionType({ description: 'Live updates, as server-sent events from POST /graphql/stream.' });

builder.scalarType('DateTime', {
  description: 'An instant in ISO 8601, in UTC.',
  serialize: (date) => date.toISOString(),
});
builder.scalarType('SafeInt', {
  description: 'A whole number up to 2^53 - 1, for counts of rows and bytes.',
  serialize: (count) => count,
});
builder.scalarType('JSON', { description: 'Any JSON value.', serialize: (value) => value });

export function capitalized(name: string): string {
  return name[0].toUpperCase() + name.slice(1);
}

/** An enum whose GraphQL names are the values in capitals: `over-sampling` is `OVER_SAMPLING`. */
export function enumOf<Value extends string>(
  name: string,
  description: string,
  values: readonly Value[],
): PothosSchemaTypes.EnumRef<Types, Value> {
  const nameOf = (value: string): string =>
    value
      .replaceAll(/(?<=[a-z])(?=[A-Z])/g, '_')
      .toUpperCase()
      .replaceAll(/\W/g, '_')
      .replace(/^\d/, '_$&');
  return builder.enumType(name, {
    description,
    values: Object.fromEntries(values.map((value) => [nameOf(value), { value }])),
  }) as unknown as PothosSchemaTypes.EnumRef<Types, Value>;
}
