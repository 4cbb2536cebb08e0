import { type FoldOptions, InputError, KEY_COLUMN_OPTIONS, quote } from '@ballast/core';
import type { FileSource, Job } from '../job.ts';
import type { TableOptions } from '../options.ts';
import { findColumn } from './find-column.ts';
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
      const index = findColumn(source, name, option);
      if (index === findColumn(source, tableOptions.label, 'label'))
        throw new InputError(
          'BAD_COLUMN_ROLE',
          `Column ${quote(name)} is the label. Name another for ${option}.`,
          option,
        );
      options[option] = source.names[index];
      indices.set(option, index);
    }
    return { wanted: [...indices.values()], ordered: indices.get('time') };
  });
  refuseAbsentClass(loaded.warnings);
  return { loaded, options };
}
