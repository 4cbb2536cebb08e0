import { type Warning, cellAt, parseOptions } from '@ballast/core';
import type { InputFormat, Source } from '@ballast/formats';
import type { ColumnSummary } from './inspect.ts';
import { type FileSource, type RunOptions, openInput, runJob } from './job.ts';
import { type ReadOptions, readOptionsSchema } from './options.ts';
import { type ReadColumn, readColumns } from './reading/read-columns.ts';
import { givenRoles } from './reading/roles.ts';

export interface FilePreview {
  format: InputFormat;
  /** Types and roles as the start of the file shows them. */
  columns: Omit<ColumnSummary, 'missing'>[];
  /** The first rows as text, with long cells shortened; null is an empty cell. */
  rows: (string | null)[][];
  /** Columns that could be the label, likeliest first. */
  labelCandidates: string[];
  warnings: Warning[];
}

const SHOWN_ROWS = 20;
const SHOWN_CHARACTERS = 200;
const MOST_CANDIDATES = 10;
const MOST_CANDIDATE_CLASSES = 50;
const LABEL_NAME =
  /^(?:y|class|classes|label|labels|target|outcome|response)$|(?:^|[^a-z])(?:label|target|fraud|churn)$|^is_?fraud$/i;

function firstRows(source: Source): (string | null)[][] {
  const shown = (cell: string | number | null) => {
    const text = cell === null ? null : String(cell);
    return text && text.length > SHOWN_CHARACTERS
      ? `${text.slice(0, SHOWN_CHARACTERS).toWellFormed()}…`
      : text;
  };
  const rows = [];
  for (const batch of source.batches('display')) {
    for (let row = 0; row < batch[0].length; row++) {
      if (rows.push(batch.map((cells) => shown(cells[row]))) === SHOWN_ROWS) return rows;
    }
  }
  return rows;
}

function countValues({ cells }: ReadColumn, rowCount: number): number {
  const seen = new Set<number>();
  for (let row = 0; row < rowCount && seen.size <= MOST_CANDIDATE_CLASSES; row++)
    seen.add(cellAt(cells, row));
  seen.delete(NaN);
  return seen.size;
}

/** By name, then by place, then by fewest classes. The start of a sorted file may show only one class. */
function labelCandidates(columns: readonly ReadColumn[], rowCount: number): string[] {
  return columns
    .filter(({ role }) => role === 'category' || role === 'boolean' || role === 'number')
    .map((column) => {
      const likeliness =
        2 * Number(LABEL_NAME.test(column.name)) + Number(column.index === columns.length - 1);
      return { name: column.name, likeliness, values: countValues(column, rowCount) };
    })
    .filter(
      ({ likeliness, values }) =>
        values < Math.min(MOST_CANDIDATE_CLASSES, rowCount) && (values > 1 || likeliness > 0),
    )
    .sort((left, right) => right.likeliness - left.likeliness || left.values - right.values)
    .slice(0, MOST_CANDIDATES)
    .map(({ name }) => name);
}

/** Looks at the first few megabytes of a text file, or the first row group of a Parquet file. */
export function previewFile(
  input: FileSource,
  given: ReadOptions = {},
  run: RunOptions = {},
): Promise<FilePreview> {
  return runJob(run, async (job) => {
    const options = parseOptions(readOptionsSchema, given, { subject: 'the read options' });
    const source = await openInput(input, options, job, true);
    const { columns } = await readColumns(source, givenRoles(source, options), undefined, job.execution);
    return {
      format: source.format,
      columns: columns.map(({ name, role, profile }) => ({ name, type: profile.type, role })),
      rows: firstRows(source),
      labelCandidates: labelCandidates(columns, source.rowCount),
      warnings: [...source.warnings, ...columns.flatMap(({ profile }) => profile.warnings ?? [])],
    };
  });
}
