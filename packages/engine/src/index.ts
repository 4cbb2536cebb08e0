import type { ClassCount, ColumnRole, Execution, Table, Warning } from '@ballast/core';
import type { ColumnType, InputFormat, OutputFormat } from '@ballast/formats';
import type { Limits, ReadOptions, TableOptions } from './options.ts';

export { type ClassCount, type ColumnRole, InputError, Table, type Warning } from '@ballast/core';
export {
  COLUMN_TYPES,
  type ColumnType,
  INPUT_FORMATS,
  type InputFormat,
  OUTPUT_FORMATS,
  type OutputFormat,
} from '@ballast/formats';
export {
  type Limits,
  type ReadOptions,
  type TableOptions,
  limitsSchema,
  readOptionsSchema,
  tableOptionsSchema,
} from './options.ts';

/** A file to read. `name` stands for it in messages. */
export type FileSource = string | { path: string; name: string };
/** A file to write. A bare path takes its format from its extension. */
export type FileTarget = string | { path: string; format: OutputFormat };

export interface RunOptions extends Execution {
  limits?: Partial<Limits>;
  /** Where temporary files go. The default is the system's folder for them. */
  scratchDir?: string;
}

export interface ColumnSummary {
  name: string;
  type: ColumnType;
  role: ColumnRole | 'label';
  missing: number;
}

export interface FilePreview {
  format: InputFormat;
  columns: Omit<ColumnSummary, 'missing'>[];
  /** The first rows as text; null is an empty cell. */
  rows: (string | null)[][];
  /** Columns that could be the label, likeliest first. */
  labelCandidates: string[];
  warnings: Warning[];
}

export interface FileInspection {
  format: InputFormat;
  rows: number;
  /** Every column in the file's order, the label included. */
  columns: ColumnSummary[];
  classes: (ClassCount & { share: number })[];
  unlabelledRows: number;
  imbalanceRatio: number | null;
  warnings: Warning[];
}

export interface WrittenFile {
  format: OutputFormat;
  rows: number;
  /** The options that read this file back, such as for `convertFile`. */
  readOptions: ReadOptions;
}

export interface BalanceRequest {
  input: FileSource;
  table: TableOptions;
  /** What `parseRecipe` takes or returns. */
  recipe: unknown;
  out: FileTarget;
  provenance?: FileTarget;
  holdoutOut?: FileTarget;
  weightsOut?: FileTarget;
  /** Leave the ID cells of new rows blank, where they would repeat their parents'. */
  blankIds?: boolean;
}

export interface BalanceResult {
  before: ClassCount[];
  after: ClassCount[];
  classWeights: { label: string; weight: number }[];
  seed: number;
  warnings: Warning[];
  output: WrittenFile;
  holdoutOutput?: WrittenFile;
}

export interface BalancePreview {
  before: ClassCount[];
  after: { label: string; count: number | null }[];
  warnings: Warning[];
}

// Signatures only, so that callers can be written; the implementations follow.
export declare function previewFile(
  source: FileSource,
  options?: ReadOptions,
  run?: RunOptions,
): Promise<FilePreview>;
export declare function inspectFile(
  source: FileSource,
  options: TableOptions,
  run?: RunOptions,
): Promise<FileInspection>;
export declare function balanceFile(request: BalanceRequest, run?: RunOptions): Promise<BalanceResult>;
export declare function previewBalanceFile(
  request: Pick<BalanceRequest, 'input' | 'table' | 'recipe'>,
  run?: RunOptions,
): Promise<BalancePreview>;
export declare function convertFile(
  source: FileSource,
  target: FileTarget,
  run?: RunOptions & { read?: ReadOptions },
): Promise<WrittenFile>;
export declare function readTable(
  source: FileSource,
  options: TableOptions,
  run?: RunOptions & { passiveCells?: 'all' | readonly string[] },
): Promise<Table>;
