import { InputError } from '@ballast/core';
import type * as z from 'zod';
import type { IncomingFile } from '../datasets/uploads.ts';
import type { AllowLists } from '../outside/hosts.ts';

export interface Pull {
  allowed: AllowLists;
  signal: AbortSignal;
  /** Stores the bytes. A reader calls it once, and holds its connection open until it has returned. */
  receive(file: IncomingFile): Promise<void>;
}

/** One kind of place that data comes from. */
export interface SourceKind<Schema extends z.ZodObject = z.ZodObject> {
  schema: Schema;
  /** Says where it is, without any secret. */
  locate(settings: z.output<Schema>): string;
  /** Refuses what the allow lists rule out. */
  check(settings: z.output<Schema>, allowed: AllowLists): void | Promise<void>;
  read(settings: z.output<Schema>, pull: Pull): Promise<void>;
}

/** How long a source may stay silent. */
export const SILENCE_MILLISECONDS = 300_000;

/** The source answered, and the same call would get the same answer. */
export function refused(cause: string): InputError {
  return new InputError('SOURCE_REFUSED', `The source could not be read (${cause}). Check its settings.`);
}

/** Another try may succeed. */
export function unavailable(cause: string): InputError {
  return new InputError('SOURCE_UNAVAILABLE', `The source is not available (${cause}). Try again later.`);
}

export function failureOfStatus(status: number, cause: string): InputError {
  return status >= 500 || status === 408 || status === 429 ? unavailable(cause) : refused(cause);
}
