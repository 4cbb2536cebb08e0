import type * as z from 'zod';
import type { FeatureColumn } from '../table/column.ts';
import type { ClassCount } from '../table/labels.ts';
import type { StepContext } from './step.ts';

export type Family = 'none' | 'over-sampling' | 'under-sampling' | 'cleaning' | 'combined';

export interface About<Name extends string> {
  readonly name: Name;
  readonly summary: string;
  /** The paper that defines the method. */
  readonly reference?: string;
}

export interface Warner {
  warn(code: string, message: string): void;
}

/** Rows per class after a step; null where only running it can tell. */
export type Forecast = (number | null)[];

export interface Method<
  Name extends string = string,
  Params extends z.ZodObject = z.ZodObject,
> extends About<Name> {
  readonly family: Family;
  /** Every field is described, and has a default or is optional. */
  readonly params: Params;
  /** Refuses a table that the method does not apply to. */
  check?(this: void, table: { features: readonly FeatureColumn[] }): void;
  /** Checks the parameters against the classes, given in label order, and says what will become of each. */
  forecast(classes: readonly ClassCount[], params: z.output<Params>, warner: Warner): Forecast;
  /** For a method that makes rows and then removes some, the rows per class in between. */
  peak?(classes: readonly ClassCount[], params: z.output<Params>): Forecast;
  run(step: StepContext, params: z.output<Params>): Promise<void>;
}
