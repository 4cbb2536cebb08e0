import type * as z from 'zod';
import type { About, Warner } from '../catalogue/method.ts';
import type { Warning } from '../problems.ts';
import type { FeatureColumn } from '../table/column.ts';
import type { Table } from '../table/table.ts';
import type { Execution } from '../threads/blocks.ts';
import type { TrainingSet } from './training-set.ts';

export interface DataSize {
  rows: number;
  columns: number;
  classes: number;
  /** The rows of the smallest class. */
  rareRows: number;
}

/** What a model is fitted with. It has at least two classes, numbered as in `training.classes`. */
export interface FitContext extends Warner {
  readonly training: TrainingSet;
  /** Row and class weights multiplied, one for each training row. Undefined when all are 1. */
  readonly weights: Float64Array | undefined;
  readonly seed: number;
  readonly execution: Execution;
}

/** Rows to score. The columns and their category codes are those of the training table. */
export interface Queries {
  readonly features: readonly FeatureColumn[];
  readonly rows: Int32Array;
}

/** Probabilities come row by row, one for each of the training set's classes. */
export interface Predictor {
  predict(queries: Queries, execution: Execution): Promise<Float64Array>;
  outOfBag?(execution: Execution): Promise<Float64Array>;
}

export interface Model<
  Name extends string = string,
  Params extends z.ZodObject = z.ZodObject,
> extends About<Name> {
  /** Every field is described, and has a default or is optional. */
  readonly params: Params;
  /** It balances the classes by itself, so it is a remedy and not a baseline. */
  readonly resamplesInside: boolean;
  /** Rough seconds for one fit with default parameters on one thread. Only for choosing among models. */
  cost(size: DataSize): number;
  fit(context: FitContext, params: z.output<Params>): Promise<Predictor>;
}

export function defineModel<Name extends string, Params extends z.ZodObject>(
  model: Model<Name, Params>,
): Model<Name, Params> {
  return model;
}

/** Probabilities come row by row, one for each of the training table's `labels.names`. */
export interface FittedModel {
  readonly warnings: readonly Warning[];
  /** For `rows` (by default all) of a table with the training table's columns. Its labels are never read. */
  probabilities(table: Table, options?: Execution & { rows?: Int32Array }): Promise<Float64Array>;
  /** For each of the training set's `rows`, from the members that did not see it. Only bagged models have this. */
  outOfBag?(execution?: Execution): Promise<Float64Array>;
}
