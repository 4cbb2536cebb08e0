import { type FoldOptions, KEY_COLUMN_OPTIONS } from '@ballast/core';
import type { FileSource, Job } from '../job.ts';
import type { TableOptions } from '../options.ts';
import { findKeyColumn } from './find-column.ts';
import { refuseAbsentClass } from './labels.ts';
import { type LoadedTable, loadTable } from './load-table.ts';

/** Loads a table with its columns of folds, groups, times and weights, and gives the options their exact names. */
export async function loadForFolds<Options extends FoldOptions>(
  input: FileSource,
  tableOptions: TableOptions,
  given: Options,
  job: Job,
): Promise<{ loaded: LoadedTable; options: Options }> {
  const options = { ...given };
  const loaded = await loadTable(input, tableOptions, job, (source) => {
    const indices = new Map<string, number>();
    for (const option of KEY_COLUMN_OPTIONS) {
      const name = given[option];
      if (typeof name !== 'string') continue;
      const index = findKeyColumn(source, name, tableOptions.label, option);
      options[option] = source.names[index];
      indices.set(option, index);
    }
    return { wanted: [...indices.values()], ordered: indices.get('time') };
  });
  refuseAbsentClass(loaded.warnings);
  return { loaded, options };
}
