import * as z from 'zod';
import { METHODS, type MethodName } from '../catalogue/catalogue.ts';
import { memberName } from '../catalogue/describe.ts';
import type { Method } from '../catalogue/method.ts';
import { InputError, quote, quoteList } from '../problems.ts';
import { SCALINGS, type Scaling } from '../space/metric.ts';
import type { HoldoutOptions } from '../split/holdout.ts';
import { parseOptions } from './parse-options.ts';

export interface Step {
  method: MethodName;
  params: Record<string, unknown>;
}

/** What to do to a table, with every default filled in. It is plain JSON. */
export interface Recipe {
  steps: Step[];
  seed: number;
  scaling: Scaling;
  holdout?: HoldoutOptions;
}

type StepOf<M> =
  M extends Method<infer Name, infer Params> ? { method: Name; params?: z.input<Params> } : never;

/** A method's name with its own parameters. */
export type StepInput = StepOf<(typeof METHODS)[number]>;

const MOST_STEPS = 20;

const recipeSchema = z.strictObject({
  steps: z.array(z.record(z.string(), z.unknown())).min(1).max(MOST_STEPS),
  seed: z.int().default(0),
  scaling: z.enum(SCALINGS).default('standard'),
  holdout: z
    .strictObject({
      share: z.number().gt(0).lt(1),
      group: z.string().optional(),
      time: z.string().optional(),
    })
    .refine(
      ({ group, time }) => group === undefined || time === undefined,
      'give a group or a time column, not both',
    )
    .optional(),
});

const namedStepSchema = z.strictObject({
  method: z.string(),
  params: z.record(z.string(), z.unknown()).default({}),
});

export function methodOf(name: string, field?: string): Method {
  const method = METHODS.find((candidate) => candidate.name === name || memberName(candidate.name) === name);
  if (method) return method as Method;
  const names = METHODS.map((candidate) => candidate.name).join(', ');
  throw new InputError('UNKNOWN_METHOD', `There is no method ${quote(name)}. Choose one of ${names}.`, field);
}

/** The path of a step in a GraphQL input. */
export function stepField(index: number, method: string): string {
  return `steps.${index}.${memberName(method)}`;
}

/** A step is `{ method, params }`, or GraphQL's `{ smote: { ... } }`. Nulls count as left out. */
export function parseRecipe(input: unknown): Recipe {
  const { steps, ...settings } = parseOptions(recipeSchema, input, { subject: 'the recipe' });
  const parsed = steps.map(parseStep);
  const weighting = parsed.findIndex(({ method }) => method === 'class-weight');
  if (weighting >= 0 && weighting < parsed.length - 1) {
    throw new InputError(
      'BAD_RECIPE',
      'class-weight describes the finished table, so it must be the last step. Move it to the end.',
      `steps.${weighting}`,
    );
  }
  return { steps: parsed, ...settings };
}

function parseStep(step: Record<string, unknown>, index: number): Step {
  const field = `steps.${index}`;
  const members = Object.keys(step).filter((key) => step[key] !== null && step[key] !== undefined);
  if (!('method' in step) && members.length !== 1) {
    throw new InputError(
      'BAD_RECIPE',
      `Step ${index + 1} names ${members.length === 0 ? 'no method' : quoteList(members)}. Give each step one method, as in {"smote": {"neighbors": 5}}.`,
      field,
    );
  }
  const named = 'method' in step ? step : { method: members[0], params: step[members[0]] };
  const { method: name, params: given } = parseOptions(namedStepSchema, named, {
    subject: `step ${index + 1}`,
    field,
  });
  const method = methodOf(name, field);
  const paramsField = stepField(index, method.name);
  const params = parseOptions(method.params, given, { subject: method.name, field: paramsField });
  checkCounts(params, paramsField);
  return { method: method.name as MethodName, params };
}

function checkCounts({ ratio, classes, counts }: Record<string, unknown>, field: string): void {
  if (counts === undefined) return;
  const labels = (counts as { label: string }[]).map(({ label }) => label);
  const repeated = labels.find((label, index) => labels.indexOf(label) < index);
  if (repeated !== undefined) {
    throw new InputError(
      'BAD_PARAMETER',
      `counts names class ${quote(repeated)} twice. Name it once.`,
      `${field}.counts`,
    );
  }
  if (ratio !== 1 || classes !== undefined) {
    const other = classes === undefined ? 'ratio' : 'classes';
    throw new InputError(
      'BAD_PARAMETER',
      `counts and ${other} both say what to resample. Give only one.`,
      `${field}.counts`,
    );
  }
}
