import { join } from 'node:path';
import {
  type OutputFormat,
  type RunOptions,
  type TableOptions,
  auditFile,
  balanceFile,
  convertFile,
  inspectFile,
  previewFile,
} from '@ballast/engine';
// Only types: a job's process must not load the store.
import type { Job, JobOutcome, JobOutput, JobKindName } from '@ballast/services';
import { foldsJob, planJob, scoreJob, unitJob } from './evaluation-jobs.ts';

type JobFunction<Kind extends JobKindName> = (job: Job<Kind>, run: RunOptions) => Promise<JobOutcome<Kind>>;

function outputOf({ folder }: Job, name: string, format: OutputFormat): JobOutput {
  return { name, format, path: join(folder, `output-${name}`) };
}

/** A column has one role, so these lose any other that would let them count in distances. */
function ignoring(table: TableOptions, names: string[] = []): TableOptions {
  const { id = [], ignore = [], categorical = [], numeric = [] } = table;
  const isKept = (name: string): boolean => !names.includes(name);
  return {
    ...table,
    ignore: [...ignore, ...names.filter((name) => !id.includes(name))],
    categorical: categorical.filter(isKept),
    numeric: numeric.filter(isKept),
  };
}

const JOBS: { [Kind in JobKindName]: JobFunction<Kind> } = {
  async preview({ source, request }, run) {
    return { result: await previewFile(source, request.options, run), outputs: [] };
  },

  async import({ source, request }, run) {
    return { result: await inspectFile(source, request.options, run), outputs: [] };
  },

  async audit({ source, table, request, others: { baseline, test } }, run) {
    const files = {
      input: source,
      baseline: baseline?.file,
      baselineTable: baseline?.table,
      test: test?.file,
    };
    // The verdict is left out: it is for the dataset's policy to give.
    const {
      passed: _passed,
      violations: _violations,
      accepted: _accepted,
      unusedAcceptances: _unused,
      trouble: _trouble,
      ...report
    } = await auditFile({ ...files, table: table!, ...request }, run);
    return { result: report, outputs: [] };
  },

  async balance(job, run) {
    const { recipe, format, provenance, rowWeights, blankIds, ignore } = job.request;
    const targets = {
      out: outputOf(job, 'data', format),
      holdoutOut: recipe.holdout ? outputOf(job, 'holdout', format) : undefined,
      provenance: provenance ? outputOf(job, 'provenance', 'csv') : undefined,
      weightsOut: rowWeights ? outputOf(job, 'weights', 'csv') : undefined,
    };
    const result = await balanceFile(
      { input: job.source, table: ignoring(job.table!, ignore), recipe, blankIds, ...targets },
      run,
    );
    return { result, outputs: Object.values(targets).filter((target) => target !== undefined) };
  },

  plan: planJob,
  unit: unitJob,
  score: scoreJob,
  folds: foldsJob,

  async convert(job, run) {
    const { output, format, options } = job.request;
    const target = outputOf(job, output, format);
    return { result: await convertFile(job.source, target, { ...run, read: options }), outputs: [target] };
  },
};

export function computeJob<Kind extends JobKindName>(
  job: Job<Kind>,
  run: RunOptions,
): Promise<JobOutcome<Kind>> {
  return JOBS[job.kind](job, run);
}
