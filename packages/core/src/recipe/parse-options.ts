import * as z from 'zod';
import { InputError, quote, quoteList } from '../problems.ts';

interface Origin {
  /** What the options belong to, as a message names it. */
  subject: string;
  field?: string;
}

/** GraphQL sends an option that was left blank as null. */
function withoutNulls(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  const given = Object.entries(value).filter(([, member]) => member !== null && member !== undefined);
  return Object.fromEntries(given.map(([key, member]) => [key, withoutNulls(member)]));
}

function requirement(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case 'too_small':
      if (issue.origin === 'array') return 'must not be empty';
      return `must be ${issue.inclusive ? 'at least' : 'above'} ${issue.minimum}`;
    case 'too_big':
      if (issue.origin === 'array') return `must have at most ${issue.maximum} entries`;
      return `must be ${issue.inclusive ? 'at most' : 'below'} ${issue.maximum}`;
    case 'invalid_value':
      return `must be one of ${quoteList(issue.values.map(String))}`;
    case 'invalid_type':
      return `must be ${TYPE_NAMES[issue.expected] ?? `a ${issue.expected}`}`;
    default:
      return `is not valid: ${issue.message}`;
  }
}

const TYPE_NAMES: Record<string, string> = {
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
  record: 'an object',
};

/** Fills in defaults, or refuses with the first fault, its place and the values that would do. */
export function parseOptions<Schema extends z.ZodObject>(
  schema: Schema,
  input: unknown,
  origin: Origin,
): z.output<Schema> {
  const parsed = schema.safeParse(withoutNulls(input), { reportInput: true });
  if (parsed.success) return parsed.data;

  const [issue] = parsed.error.issues;
  const path = issue.path.map(String);
  const fieldOf = (...rest: string[]): string => [origin.field ?? [], path, rest].flat().join('.');
  if (issue.code === 'unrecognized_keys') {
    const known = Object.keys(schema.shape);
    const choice = known.length === 0 ? 'It takes none.' : `It takes ${known.join(', ')}.`;
    const message = `${quote([...path, issue.keys[0]].join('.'))} is not a parameter of ${origin.subject}. ${path.length === 0 ? choice : 'Leave it out.'}`;
    throw new InputError('BAD_PARAMETER', message, fieldOf(issue.keys[0]));
  }
  const given = issue.input;
  const shown =
    typeof given === 'string' ? quote(given) : typeof given === 'number' ? String(given) : undefined;
  const place = path.length === 0 ? 'it' : path.join('.');
  const message = `In ${origin.subject}, ${place} ${requirement(issue)}${shown ? `, not ${shown}` : ''}.`;
  throw new InputError('BAD_PARAMETER', message, fieldOf() || undefined);
}
