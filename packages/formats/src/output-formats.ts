/** Every format that Ballast writes. `layout` is the format before any gzip. */
export const OUTPUT_FORMATS = [
  { name: 'csv', extension: '.csv', mediaType: 'text/csv; charset=utf-8', layout: 'csv' },
  { name: 'tsv', extension: '.tsv', mediaType: 'text/tab-separated-values; charset=utf-8', layout: 'tsv' },
  { name: 'parquet', extension: '.parquet', mediaType: 'application/vnd.apache.parquet', layout: 'parquet' },
  { name: 'jsonl', extension: '.jsonl', mediaType: 'application/jsonl', layout: 'jsonl' },
  {
    name: 'xlsx',
    extension: '.xlsx',
    mediaType: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
    layout: 'xlsx',
  },
  { name: 'csv_gz', extension: '.csv.gz', mediaType: 'application/gzip', layout: 'csv' },
  { name: 'tsv_gz', extension: '.tsv.gz', mediaType: 'application/gzip', layout: 'tsv' },
  { name: 'jsonl_gz', extension: '.jsonl.gz', mediaType: 'application/gzip', layout: 'jsonl' },
] as const;

export type OutputFormat = (typeof OUTPUT_FORMATS)[number]['name'];
export type OutputLayout = (typeof OUTPUT_FORMATS)[number]['layout'];

export function outputFormatOfPath(path: string): OutputFormat | undefined {
  const lowerCase = path.toLowerCase().replace(/\.ndjson(?=(\.gz)?$)/, '.jsonl');
  return OUTPUT_FORMATS.find(({ extension }) => lowerCase.endsWith(extension))?.name;
}
