export { looseName } from './column-names.ts';
export { COLUMN_TYPES, type ColumnType, INPUT_FORMATS, type InputFormat } from './column-types.ts';
export { openSource } from './open-source.ts';
export { OUTPUT_FORMATS, type OutputFormat, outputFormatOfPath } from './output-formats.ts';
export { optionName, pastLimit } from './refusals.ts';
export type {
  Batch,
  ColumnProfile,
  ColumnRequest,
  LabelChange,
  PlanFeature,
  PlanOrder,
  ReadSettings,
  Source,
} from './source.ts';
export { type Destination, writeRows, writeTable } from './write-table.ts';
export type { Rows } from './writers/rows.ts';
export { levelOf } from './values/level-set.ts';
export { isNotAvailable } from './values/missing.ts';
