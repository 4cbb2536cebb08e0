import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import {
  type BalanceSummary,
  type ExportOptions,
  InputError,
  type Warning,
  planFoldExport,
  planOfRows,
  portion,
  quote,
} from '@ballast/core';
import { OUTPUT_FORMATS, type OutputFormat } from '@ballast/formats';
import { type FileSource, type RunOptions, runJob } from './job.ts';
import type { TableOptions } from './options.ts';
import { loadForFolds } from './reading/load-for-folds.ts';
import { Outputs } from './writing/outputs.ts';
import { planOrder } from './writing/plan-order.ts';
import { sourceToWrite } from './writing/relabel.ts';
import { type WrittenFile, writeOutput } from './writing/write-output.ts';

export interface FoldsRequest {
  input: FileSource;
  table: TableOptions;
  options?: ExportOptions;
  /** It is created if it does not exist. */
  outDir: string;
  format?: OutputFormat;
}

export interface WrittenFold extends Pick<BalanceSummary, 'after' | 'classWeights'> {
  name: string;
  train: WrittenFile & { path: string };
  test: WrittenFile & { path: string };
}

export interface FoldsResult {
  description: string;
  folds: WrittenFold[];
  seed: number;
  warnings: Warning[];
}

function createFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true });
  } catch (error) {
    const message = `The folder ${quote(path)} cannot be created (${(error as NodeJS.ErrnoException).code}). Choose another.`;
    throw new InputError('BAD_OUTPUT_PATH', message, 'outDir');
  }
}

/** Writes each fold's resampled training rows and untouched test rows. No file appears unless all are complete. */
export function exportFolds(request: FoldsRequest, run: RunOptions = {}): Promise<FoldsResult> {
  return runJob(run, async (job) => {
    const { input, outDir, format = 'csv' } = request;
    const reading = { ...job, execution: portion(job.execution, 0, 0.08) };
    const { loaded: read, options } = await loadForFolds(
      input,
      request.table,
      request.options ?? {},
      reading,
    );
    const { table, split, indices, warnings, planFold } = planFoldExport(read.table, options);
    const loaded = { ...read, table };
    const extension = OUTPUT_FORMATS.find(({ name }) => name === format)?.extension;
    createFolder(outDir);
    const outputs = new Outputs(input, job);
    const source = await sourceToWrite(loaded, { ...job, execution: portion(job.execution, 0.08, 0.1) });
    const folds: WrittenFold[] = [];
    for (const [place, index] of indices.entries()) {
      const execution = portion(
        portion(job.execution, 0.1, 1),
        place / indices.length,
        (place + 1) / indices.length,
      );
      const { plan, summary, testRows } = await planFold(index, {
        ...portion(execution, 0, 0.5),
        maxOutputRows: job.limits.outputRows,
      });
      const write = async (side: string, rows: typeof plan, from: number, to: number) => {
        // By number, since a fold's own name is users' text.
        const path = join(outDir, `fold-${index + 1}-${side}${extension}`);
        const destination = outputs.add({ path, format }, 'outDir');
        return {
          path,
          ...(await writeOutput(source, planOrder(loaded, rows), destination, portion(execution, from, to))),
        };
      };
      folds.push({
        name: split.folds[index].name,
        train: await write('train', plan, 0.5, 0.9),
        test: await write('test', planOfRows(table.rowCount, testRows), 0.9, 1),
        after: summary.after,
        classWeights: summary.classWeights,
      });
      warnings.push(...summary.warnings.filter(({ code }) => warnings.every((other) => other.code !== code)));
    }
    outputs.commit();
    return {
      description: split.description,
      folds,
      seed: split.seed,
      warnings: [...loaded.warnings, ...warnings],
    };
  });
}
