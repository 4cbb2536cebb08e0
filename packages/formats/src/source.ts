import type { Cells, Execution, Plan, Warning } from '@ballast/core';
import type { ColumnType, InputFormat } from './column-types.ts';
import type { ScannedRows } from './delimited/batches.ts';
import type { DateOrder } from './values/date-text.ts';
import type { DecimalMark } from './values/number-text.ts';

export type SeparatorName = 'comma' | 'semicolon' | 'tab' | 'pipe' | 'spaces';

/** What settles an ambiguous file. */
export interface ReadSettings {
  header?: boolean;
  skipLines?: number;
  sheet?: string;
  separator?: SeparatorName;
  decimalMark?: DecimalMark;
  dateOrder?: DateOrder;
  /** A column that the caller expects, which helps to find the sheet and the header. */
  label?: string;
}

export interface FileLimits {
  fileBytes: number;
  unpackedBytes: number;
  columns: number;
  cellLength: number;
}

export interface ReadContext {
  /** The file's name in messages. */
  name: string;
  settings: ReadSettings;
  limits: FileLimits;
  signal?: AbortSignal;
  /** A fresh path for a temporary file, which the caller removes. */
  scratchPath: () => string;
  /** Only the start of the file is wanted, as for a preview. */
  headOnly?: boolean;
}

export interface ColumnRequest {
  index: number;
  /** `numbers` and `codes` overrule what the cells look like. */
  readAs: 'found' | 'numbers' | 'codes';
  /** Past this many different texts, a column is free text and gets no codes. */
  mostLevels: number;
  /** Where the values go, in shared memory. Without it, the column is only described. */
  cells?: Cells;
}

/** What a writer must know to keep a column's values in another format. */
export interface ColumnStorage {
  type: ColumnType;
  /** Some integers are too large for a float to hold. */
  wide?: boolean;
  /** Timestamps are instants in UTC, not readings of a local clock. */
  utc?: boolean;
  nanoseconds?: boolean;
}

export interface ColumnProfile extends ColumnStorage {
  /** What the request's cells now hold. They hold nothing of use for `text` and `opaque`. */
  content: 'numbers' | 'booleans' | 'dates' | 'codes' | 'text' | 'opaque' | 'nothing';
  missing: number;
  /** The text of each code, in order of appearance. For `text`, only the first few. */
  levels?: string[];
  singlePrecision?: boolean;
  hasInfinities?: boolean;
  /** Every date reads both day first and month first, and the cells hold the former. */
  ambiguousDates?: boolean;
  warnings?: Warning[];
}

/** Numbers are floats with NaN for a missing cell. Anything else is text in one spelling, or null. */
export type BatchColumn = Float64Array | (string | null)[];
export type Batch = BatchColumn[];

/** A table's feature, as the writer of new rows needs it. */
export interface PlanFeature {
  index: number;
  cells: Cells;
  /** For a category or boolean, an input row that has each code. Its cell is copied. */
  exampleRows?: Int32Array;
  hasMissing: boolean;
}

export interface PlanOrder {
  plan: Plan;
  features: readonly PlanFeature[];
  /** Columns that stay empty in new rows. */
  blankColumns: readonly number[];
}

/** New text for some cells of the label column. */
export interface LabelChange {
  column: number;
  /** Each row's code, as `readColumns` gave it. */
  codes: Float64Array;
  /** The new label for each code that changes. Null empties the cell. */
  labels: ReadonlyMap<number, string | null>;
}

/** An opened table. It is either delimited UTF-8 text or Parquet: other formats are first rewritten as the former. */
export interface Source {
  readonly format: InputFormat;
  readonly names: readonly string[];
  /** Names as the file has them, before blank and repeated ones were replaced. Absent without a header. */
  readonly headerCells?: readonly string[];
  readonly rowCount: number;
  readonly warnings: Warning[];
  /** The layouts in which `writePlan` is already the finished output. */
  readonly nativeLayouts: readonly string[];
  /** The options that read delimited output of this source back. */
  readonly textSettings: ReadSettings;
  readColumns(requests: readonly ColumnRequest[], execution: Execution): Promise<ColumnProfile[]>;
  storage(execution: Execution): Promise<ColumnStorage[]>;
  /** Needs every column to have been read, or `storage`. Unless `typed`, a text file's cells keep their spelling. */
  batches(purpose: 'typed' | 'verbatim' | 'display'): Iterable<Batch>;
  /** The same rows for threads, where they can start at any row. */
  scannedRows?(): ScannedRows;
  writePlan(order: PlanOrder, path: string, execution: Execution): Promise<void>;
  /** Opens what `writePlan` wrote, with this source's column types. */
  reopen(path: string): Promise<Source>;
  /** Copies every row to `path` with the new labels, and opens that. The label column's type may differ. */
  relabel(change: LabelChange, path: string, execution: Execution): Promise<Source>;
}
