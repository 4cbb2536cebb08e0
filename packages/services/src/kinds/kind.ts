import type { ReadOptions, TableOptions } from '@ballast/engine';
import type { Tables } from '@ballast/store';
import type { Actor } from '../access/actor.ts';
import { notFound } from '../inputs.ts';
import type { Platform } from '../platform.ts';
import type { Job, JobKindName, JobOutcome, JobOutput } from '../runs/job.ts';
import type { Run, RunLane, RunOf } from '../runs/run.ts';
import type { Once } from '../runs/start.ts';
import type { RunKindName, RunShapes } from './shapes.ts';

export interface RunSource {
  hash: string;
  filename: string;
  options?: TableOptions;
}

/** What a kind works with while a worker holds its run. */
export interface Attempt {
  platform: Platform;
  signal: AbortSignal;
  /** Says which part of the run's progress the next jobs make. */
  stage(from: number, to: number): void;
  /** Computes one job in a child process. */
  compute<Kind extends JobKindName>(
    kind: Kind,
    request: Job<Kind>['request'],
    source: RunSource,
    others?: Record<string, RunSource | undefined>,
  ): Promise<JobOutcome<Kind>>;
  /** Saves a part of the work before the run ends, or ends the attempt if the run is no longer this worker's. */
  save(work: (tables: Tables) => Promise<void>): Promise<void>;
}

/** What sets one kind of run apart. Queueing, progress, cancelling, faults and outputs are common to all. */
export interface RunKind<Kind extends RunKindName> {
  name: Kind;
  lane: RunLane;
  /** It only starts parts and reads their results, so any worker may take it further while it is running. */
  isFlow?: boolean;
  /** Does the work. After a crash it is called again, and must end as a first try would. */
  perform: (
    attempt: Attempt,
    run: RunOf<Kind>,
  ) => Promise<{ result: RunShapes[Kind]['result']; outputs: JobOutput[] }>;
  /** Updates other records in the transaction that ends the run, however it ends. */
  settle?: (tables: Tables, run: RunOf<Kind>) => Promise<void>;
  /** Starts the same work again. */
  restart?: (platform: Platform, actor: Actor, run: RunOf<Kind>, once: Once) => Promise<Run>;
  /** How to read one of its outputs, where that cannot be told from the file. */
  outputOptions?: (run: RunOf<Kind>, output: string) => ReadOptions | undefined;
}

/** The work of a kind that is one job on one file. */
export function oneJob<Kind extends JobKindName>(
  source: (tables: Tables, run: RunOf<Kind>) => Promise<RunSource>,
): (attempt: Attempt, run: RunOf<Kind>) => Promise<JobOutcome<Kind>> {
  return async (attempt, run) =>
    attempt.compute(
      run.kind,
      run.request as Job<Kind>['request'],
      await source(attempt.platform.store.tables, run),
    );
}

/** The source of every kind that works on a dataset's version. */
export async function versionSource(tables: Tables, run: { versionId: string | null }): Promise<RunSource> {
  const version = run.versionId && (await tables.DatasetVersion.first({ id: run.versionId }));
  if (!version) throw notFound('version of this dataset', 'versionId');
  return { hash: version.hash, filename: version.filename, options: version.options as TableOptions };
}
