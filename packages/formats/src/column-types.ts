/**
 * How a column is stored, which is what another format must keep. A `number` is a 64-bit float,
 * and a `decimal` has digits that a float would lose.
 */
export const COLUMN_TYPES = [
  'integer',
  'number',
  'decimal',
  'boolean',
  'date',
  'timestamp',
  'text',
  'nested',
  'binary',
  'empty',
] as const;

export type ColumnType = (typeof COLUMN_TYPES)[number];

/** JSON holds these without quotes. */
export const BARE_IN_JSON: ReadonlySet<ColumnType> = new Set([
  'integer',
  'number',
  'decimal',
  'boolean',
  'nested',
]);

export const INPUT_FORMATS = ['csv', 'parquet', 'jsonl', 'json', 'xlsx', 'arff'] as const;

/** `csv` is any delimited text, and `arff` includes KEEL. */
export type InputFormat = (typeof INPUT_FORMATS)[number];
