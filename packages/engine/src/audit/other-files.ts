// The baseline and the test set. Their columns may differ from the input's, which is for the audit to report.
import { type Column, InputError, type Table, type Warning } from '@ballast/core';
import { looseName } from '@ballast/formats';
import type { z } from 'zod';
import { type FileSource, type Job, openInput } from '../job.ts';
import type { tableOptionsSchema } from '../options.ts';
import { loadSource } from '../reading/load-table.ts';
import { readColumns } from '../reading/read-columns.ts';
import type { GivenRole } from '../reading/roles.ts';

type Options = z.output<typeof tableOptionsSchema>;

/** Says in a refusal which file it is about. */
function blame(name: string, field: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof InputError
      ? new InputError(error.code, `In the ${name}: ${error.message}`, field)
      : error;
  };
}

export function loadBaseline(
  file: FileSource,
  options: Options,
  job: Job,
  warnings: Warning[],
): Promise<Table> {
  return openInput(file, options, job)
    .then(async (source) => {
      const names = new Set(source.names.map(looseName));
      const [id, ignore, categorical, numeric] = [
        options.id,
        options.ignore,
        options.categorical,
        options.numeric,
      ].map((columns) => columns.filter((name) => names.has(looseName(name))));
      const loaded = await loadSource(source, { ...options, id, ignore, categorical, numeric }, job, () => ({
        wanted: 'all',
      }));
      for (const { code, message } of loaded.warnings)
        warnings.push({ code, message: `In the baseline: ${message}` });
      return loaded.table;
    })
    .catch(blame('baseline', 'baseline'));
}

/** Categories are read as categories again, however few rows the test set has. */
export function loadTestSet(
  file: FileSource,
  { features }: Table,
  options: Options,
  job: Job,
): Promise<{ columns: Column[]; rowCount: number }> {
  const categories = new Set(features.filter(({ role }) => role === 'category').map(({ name }) => name));
  const numeric = new Set(options.numeric.map(looseName));
  return openInput(file, options, job)
    .then(async (source) => {
      const roles = new Map<number, GivenRole>();
      for (const [index, name] of source.names.entries()) {
        if (categories.has(name)) roles.set(index, 'category');
        else if (numeric.has(looseName(name))) roles.set(index, 'number');
      }
      const { columns } = await readColumns(source, roles, undefined, job.execution);
      return {
        rowCount: source.rowCount,
        columns: columns
          .filter(({ profile }) => profile.content !== 'text' && profile.content !== 'opaque')
          .map(({ name, role, cells, profile }) => ({
            name,
            role,
            cells,
            ...(profile.content === 'codes' && { levels: profile.levels }),
          })),
      };
    })
    .catch(blame('test set', 'test'));
}
