import { basename } from 'node:path';
import { type Table, evaluateUnit } from '@ballast/core';
import {
  type RunOptions,
  type WrittenFold,
  exportFolds,
  planFileComparison,
  readComparedTable,
  scoreFile,
} from '@ballast/engine';
import type { Job, JobOutcome, JobOutput } from '@ballast/services';

/** A process that takes several units of one comparison in a row reads the file once. */
let lastRead: { comparisonId: string; table: Table } | undefined;

export async function planJob(
  { source, table, request }: Job<'plan'>,
  run: RunOptions,
): Promise<JobOutcome<'plan'>> {
  const result = await planFileComparison({ input: source, table: table!, options: request.options }, run);
  return { result, outputs: [] };
}

export async function unitJob(job: Job<'unit'>, run: RunOptions): Promise<JobOutcome<'unit'>> {
  const { comparisonId, options, plan, unit } = job.request;
  if (lastRead?.comparisonId !== comparisonId) {
    // The old table may be collected while the new one is read.
    lastRead = undefined;
    const table = await readComparedTable({ input: job.source, table: job.table!, options }, run);
    lastRead = { comparisonId, table };
  }
  const context = { threads: run.threads, maxOutputRows: job.limits.outputRows };
  return { result: await evaluateUnit(lastRead.table, plan, unit, context), outputs: [] };
}

export async function scoreJob(
  { source, request }: Job<'score'>,
  run: RunOptions,
): Promise<JobOutcome<'score'>> {
  return { result: await scoreFile({ ...request, input: source }, run), outputs: [] };
}

export async function foldsJob(job: Job<'folds'>, run: RunOptions): Promise<JobOutcome<'folds'>> {
  const { source: input, table, request, folder: outDir } = job;
  const result = await exportFolds({ ...request, input, table: table!, outDir }, run);
  const outputs: JobOutput[] = [];
  const keep = ({ path, ...file }: WrittenFold['train']) => {
    const [name] = basename(path).split('.');
    outputs.push({ name, format: file.format, path });
    return { ...file, output: name };
  };
  const folds = result.folds.map((fold) => ({ ...fold, train: keep(fold.train), test: keep(fold.test) }));
  return { result: { ...result, folds }, outputs };
}
