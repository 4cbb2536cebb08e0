import type { Limits, OutputFormat, TableOptions } from '@ballast/engine';
import type { RunKindName, RunShapes } from '../kinds/shapes.ts';

/** All that a child process needs to compute a run. It has no other access to the store. */
export interface Job<Kind extends RunKindName = RunKindName> {
  kind: Kind;
  request: RunShapes[Kind]['request'];
  /** The file to work on, with the name that stands for it in messages. */
  source: { path: string; name: string };
  /** How to read it, if it is a dataset's version. */
  table?: TableOptions;
  /** A folder for outputs and temporary files, which is removed afterwards. */
  folder: string;
  limits: Limits;
}

export interface JobOutput {
  name: string;
  format: OutputFormat;
  path: string;
}

export interface JobOutcome<Kind extends RunKindName = RunKindName> {
  result: RunShapes[Kind]['result'];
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
