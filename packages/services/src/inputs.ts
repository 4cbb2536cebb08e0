import { InputError } from '@ballast/core';
import * as z from 'zod';

const LONGEST_NAME = 200;

/** A name that PostgreSQL, a header and a terminal can all hold. */
const nameSchema = z
  .string()
  .trim()
  .min(1, 'is missing')
  .max(LONGEST_NAME, `is longer than ${LONGEST_NAME} characters`)
  .refine((name) => name.isWellFormed() && !/\p{Cc}/u.test(name), 'holds a control character');

export function parseName(value: unknown, field: string): string {
  const { data, error } = nameSchema.safeParse(value);
  if (data !== undefined) return data;
  throw new InputError('BAD_PARAMETER', `${field} ${error.issues[0].message}. Give another.`, field);
}

const idSchema = z.uuid();

/** PostgreSQL refuses a malformed id, which to a user is just one that names nothing. */
export function isId(id: string): boolean {
  return idSchema.safeParse(id).success;
}

/** The same words serve for another team's record, so that they give nothing away. */
export function notFound(what: string, field: string): InputError {
  return new InputError('NOT_FOUND', `Your team has no such ${what}. Check the id.`, field);
}
