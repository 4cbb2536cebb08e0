import { InputError, type Limits } from '@ballast/engine';
import { z } from 'zod';

const limit = z.coerce.number().int().positive().optional();

const environmentSchema = z.object({
  BALLAST_MAX_FILE_BYTES: limit,
  BALLAST_MAX_UNPACKED_BYTES: limit,
  BALLAST_MAX_COLUMNS: limit,
  BALLAST_MAX_CELL_LENGTH: limit,
  BALLAST_MAX_CLASSES: limit,
  BALLAST_MAX_OUTPUT_ROWS: limit,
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
    `${path.join('.')} is not valid (${message}). Correct or unset it.`,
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
