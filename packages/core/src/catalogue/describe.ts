import * as z from 'zod';
import { METHODS, type MethodName } from './catalogue.ts';
import type { Family } from './method.ts';

export type ParameterType = 'integer' | 'number' | 'boolean' | 'choice' | 'labels' | 'counts';

export interface ParameterDescription<Type = ParameterType> {
  name: string;
  type: Type;
  choices?: string[];
  default?: number | boolean | string;
  description: string;
}

export interface MethodDescription {
  name: MethodName;
  /** Its name as a member of a GraphQL step. */
  member: string;
  family: Family;
  summary: string;
  reference?: string;
  parameters: ParameterDescription[];
}

export function memberName(method: string): string {
  return method.replaceAll(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}

function describeParameter(name: string, schema: z.ZodType): ParameterDescription {
  const json = z.toJSONSchema(schema, { io: 'input' });
  return {
    name,
    type: (json.parameterType ?? (json.enum ? 'choice' : json.type)) as ParameterType,
    ...(json.enum && { choices: json.enum as string[] }),
    ...(json.default !== undefined && { default: json.default as number | boolean | string }),
    description: json.description!,
  };
}

export function describeParameters(params: z.ZodObject): ParameterDescription[] {
  return Object.entries<z.ZodType>(params.shape).map(([name, schema]) => describeParameter(name, schema));
}

export function describeMethods(): MethodDescription[] {
  return METHODS.map(({ name, family, summary, reference, params }) => ({
    name,
    member: memberName(name),
    family,
    summary,
    reference,
    parameters: describeParameters(params),
  }));
}
