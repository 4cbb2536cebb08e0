import { type Execution, parseOptions } from '@ballast/core';
import { type ReadSettings, type Source, openSource } from '@ballast/formats';
import { type Limits, limitsSchema } from './options.ts';
import { TemporaryFiles } from './temporary-files.ts';

/** A file or a stream of its bytes. `name` stands for it in messages. */
export type FileSource =
  | string
  | { path: string; name: string }
  | { stream: AsyncIterable<Uint8Array>; name: string };

export interface RunOptions extends Execution {
  limits?: Partial<Limits>;
  /** Where temporary files go. The default is the system's folder for them. */
  scratchDir?: string;
}

export interface Job {
  limits: Limits;
  execution: Execution;
  files: TemporaryFiles;
}

export async function runJob<Result>(run: RunOptions, work: (job: Job) => Promise<Result>): Promise<Result> {
  const { threads, signal, onProgress } = run;
  const limits = parseOptions(limitsSchema, run.limits ?? {}, { subject: 'the limits', field: 'limits' });
  const files = new TemporaryFiles(run.scratchDir);
  signal?.throwIfAborted();
  try {
    return await work({ limits, execution: { threads, signal, onProgress }, files });
  } catch (error) {
    // Streams and timers wrap the reason in an error of their own.
    signal?.throwIfAborted();
    throw error;
  } finally {
    files.remove();
  }
}

export function pathOf(input: FileSource): string | undefined {
  return typeof input === 'string' ? input : 'path' in input ? input.path : undefined;
}

export function openInput(
  input: FileSource,
  settings: ReadSettings,
  job: Job,
  headOnly = false,
): Promise<Source> {
  const name = typeof input === 'string' ? input : input.name;
  const content = typeof input === 'string' ? input : 'path' in input ? input.path : input.stream;
  const { limits, execution, files } = job;
  return openSource(content, {
    name,
    settings,
    limits,
    signal: execution.signal,
    scratchPath: files.scratchPath,
    headOnly,
  });
}
