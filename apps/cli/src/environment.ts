import { delimiter, isAbsolute } from 'node:path';
import { InputError, type Limits } from '@ballast/engine';
import { z } from 'zod';

const limit = z.coerce.number().int().positive().optional();

const listOf = (separator: string, entry: z.ZodType<string, string>) =>
  z
    .string()
    .default('')
    .transform((text) =>
      text
        .split(separator)
        .map((part) => part.trim())
        .filter(Boolean),
    )
    .pipe(z.array(entry));

const environmentSchema = z.object({
  BALLAST_MAX_FILE_BYTES: limit,
  BALLAST_MAX_UNPACKED_BYTES: limit,
  BALLAST_MAX_COLUMNS: limit,
  BALLAST_MAX_CELL_LENGTH: limit,
  BALLAST_MAX_CLASSES: limit,
  BALLAST_MAX_OUTPUT_ROWS: limit,

  DATABASE_URL: z.string().optional(),
  REDIS_URL: z.string().optional(),
  BALLAST_ADMIN_TOKEN: z
    .string()
    .trim()
    .regex(/^[ -~]+$/, 'a header can carry only ASCII')
    .optional(),
  BALLAST_SECRET_KEY: z.string().min(16, 'it needs at least 16 characters').optional(),
  BALLAST_PUBLIC_URL: z
    .url({ protocol: /^https?$/, abort: true })
    .refine((url) => new URL(url).pathname === '/', 'it must have no path')
    .transform((url) => new URL(url).origin)
    .optional(),
  BALLAST_ALLOWED_HOSTS: listOf(
    ',',
    z
      .string()
      .regex(
        /^((\*\.)?[\w.-]+|\[[\da-f:]+\])(:\d+)?$/i,
        'give hosts such as a.example.com or *.example.com:8443',
      ),
  ),
  BALLAST_ALLOWED_FOLDERS: listOf(delimiter, z.string().refine(isAbsolute, 'give absolute paths')),
  BALLAST_LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  BALLAST_MAX_REQUESTS_PER_MINUTE: limit.default(60_000),
  BALLAST_MAX_QUERY_DEPTH: limit.default(15),
  BALLAST_MAX_QUERY_RECORDS: limit.default(25_000),
});

export type Environment = z.output<typeof environmentSchema>;

/** A variable that is set to nothing counts as not set. */
export function readEnvironment(): Environment {
  const variables = Object.entries(process.env).filter(([, value]) => value !== '');
  const { data, error } = environmentSchema.safeParse(Object.fromEntries(variables));
  if (data) return data;
  const [{ path, message }] = error.issues;
  throw new InputError(
    'BAD_ENVIRONMENT',
    `${String(path[0])} is not valid (${message}). Correct or unset it.`,
  );
}

export function limitsOf(environment: Environment): Partial<Limits> {
  return {
    fileBytes: environment.BALLAST_MAX_FILE_BYTES,
    unpackedBytes: environment.BALLAST_MAX_UNPACKED_BYTES,
    columns: environment.BALLAST_MAX_COLUMNS,
    cellLength: environment.BALLAST_MAX_CELL_LENGTH,
    classes: environment.BALLAST_MAX_CLASSES,
    outputRows: environment.BALLAST_MAX_OUTPUT_ROWS,
  };
}
