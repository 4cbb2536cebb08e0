import type { Source } from '@ballast/formats';
import type { Job } from '../job.ts';
import type { LoadedTable } from '../reading/load-table.ts';

/** The rows to write from: the input, or a temporary copy with the labels that the options made. */
export function sourceToWrite(
  { source, labelChange }: LoadedTable,
  { files, execution }: Job,
): Promise<Source> {
  return labelChange ? source.relabel(labelChange, files.scratchPath(), execution) : Promise.resolve(source);
}
