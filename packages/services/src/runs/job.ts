import type { AuditReport, CompareOptions, ComparisonPlan, Unit, UnitResult } from '@ballast/core';
import type { Limits, OutputFormat, TableOptions } from '@ballast/engine';
import type { RunShapes } from '../kinds/shapes.ts';

/** A job takes and gives what its run does, except where the run is more than one job, or none. */
interface JobShapes extends Omit<RunShapes, 'audit' | 'pull' | 'compare' | 'unit'> {
  unit: {
    request: { comparisonId: string; options: CompareOptions; plan: ComparisonPlan; unit: Unit };
    result: UnitResult;
  };
  audit: { request: { slices: string[] }; result: AuditReport };
}

export type JobKindName = keyof JobShapes;

export interface JobFile {
  file: { path: string; name: string };
  table?: TableOptions;
}

/** All that a child process needs to compute a run. It has no other access to the store. */
export interface Job<Kind extends JobKindName = JobKindName> {
  kind: Kind;
  request: JobShapes[Kind]['request'];
  /** The file to work on, with the name that stands for it in messages. */
  source: { path: string; name: string };
  /** How to read it, if it is a dataset's version. */
  table?: TableOptions;
  /** Any further files, such as an audit's baseline. */
  others: Record<string, JobFile | undefined>;
  /** A folder for outputs and temporary files, which is removed afterwards. */
  folder: string;
  limits: Limits;
}

export interface JobOutput {
  name: string;
  format: OutputFormat;
  path: string;
}

export interface JobOutcome<Kind extends JobKindName = JobKindName> {
  result: JobShapes[Kind]['result'];
  outputs: JobOutput[];
}

export interface JobControl {
  /** When it aborts, the job must have stopped writing by the time that its promise rejects. */
  signal: AbortSignal;
  onProgress: (share: number) => void;
}

export type Compute = (job: Job, control: JobControl) => Promise<JobOutcome>;

/** The process that computed a job ended without an answer. */
export class JobCrash extends Error {
  override readonly name = 'JobCrash';
}
