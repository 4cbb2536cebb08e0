export { COLUMN_TYPES, type ColumnType, INPUT_FORMATS, type InputFormat } from './column-types.ts';
export { OUTPUT_FORMATS, type OutputFormat, outputFormatOfPath } from './output-formats.ts';
