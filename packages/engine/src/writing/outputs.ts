import { type Stats, chmodSync, realpathSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError, quote } from '@ballast/core';
import { type Destination, OUTPUT_FORMATS, type OutputFormat, outputFormatOfPath } from '@ballast/formats';
import { type FileSource, type Job, pathOf } from '../job.ts';

/** A file to write. A bare path takes its format from its extension. */
export type FileTarget = string | { path: string; format: OutputFormat };

const CREATION_FAULTS: Record<string, string | undefined> = {
  ENOENT: 'its folder does not exist. Create the folder first',
  ENOTDIR: 'its folder is a file. Choose another path',
  EACCES: 'this user may not write in its folder. Choose another folder',
  EPERM: 'this user may not write in its folder. Choose another folder',
  EROFS: 'its folder is read-only. Choose another folder',
  ENAMETOOLONG: 'the name is too long. Choose a shorter one',
};

function formatOf(target: FileTarget, field: string, fallback: OutputFormat | undefined): OutputFormat {
  const format = typeof target === 'string' ? (outputFormatOfPath(target) ?? fallback) : target.format;
  if (format && OUTPUT_FORMATS.some(({ name }) => name === format)) return format;
  const known = OUTPUT_FORMATS.map(({ extension }) => extension).join(', ');
  const shown = quote(typeof target === 'string' ? target : target.format);
  throw new InputError(
    'UNKNOWN_OUTPUT_FORMAT',
    `${shown} names no format that Ballast writes. Use one of ${known}.`,
    field,
  );
}

function statusOfInput(input: FileSource): Stats | undefined {
  const path = pathOf(input);
  try {
    return path === undefined ? undefined : statSync(path);
  } catch {
    // The reader says what is wrong with it.
    return undefined;
  }
}

/** A job's outputs. Each is written under another name, and all take their places once all are complete. */
export class Outputs {
  readonly #job: Job;
  readonly #input: Stats | undefined;
  readonly #partialPaths = new Map<string, string>();

  constructor(input: FileSource, job: Job) {
    this.#job = job;
    this.#input = statusOfInput(input);
  }

  /** Checks a target before any work is done. */
  add(target: FileTarget, field: string, fallback?: OutputFormat): Destination {
    const format = formatOf(target, field, fallback);
    const path = typeof target === 'string' ? target : target.path;
    return { path: this.reserve(path, field), format, scratchPath: this.#job.files.scratchPath };
  }

  /** The same for a file that is not a table. Returns the path to write to. */
  reserve(path: string, field: string): string {
    const refusal = (reason: string) =>
      new InputError('BAD_OUTPUT_PATH', `${quote(path)} cannot be written: ${reason}.`, field);
    try {
      const existing = statSync(path, { throwIfNoEntry: false });
      if (existing && !existing.isFile()) throw refusal('it is not a regular file. Name a file');
      if (existing && existing.ino === this.#input?.ino && existing.dev === this.#input.dev) {
        throw new InputError(
          'OUTPUT_IS_INPUT',
          `${quote(path)} is the input, which is never overwritten. Name another file.`,
          field,
        );
      }
      const finalPath = existing ? realpathSync(path) : join(realpathSync(dirname(path)), basename(path));
      if (this.#partialPaths.has(finalPath))
        throw refusal('it is named for two outputs. Give each a file of its own');
      const partialPath = this.#job.files.pathBeside(finalPath);
      writeFileSync(partialPath, '', { flag: 'wx' });
      // A private file stays private when it is replaced.
      if (existing) chmodSync(partialPath, (existing.mode & 0o777) | 0o600);
      this.#partialPaths.set(finalPath, partialPath);
      return partialPath;
    } catch (error) {
      const fault = CREATION_FAULTS[(error as NodeJS.ErrnoException).code ?? ''];
      throw fault ? refusal(fault) : error;
    }
  }

  commit(): void {
    this.#job.execution.signal?.throwIfAborted();
    for (const [finalPath, partialPath] of this.#partialPaths) renameSync(partialPath, finalPath);
  }
}
