import { fstatSync } from 'node:fs';
import { constants } from 'node:os';
import { quote } from '@ballast/core';
import {
  type FileSource,
  InputError,
  type ReadOptions,
  type RunOptions,
  type TableOptions,
  readOptionsSchema,
  tableOptionsSchema,
} from '@ballast/engine';
import { limitsOf, readEnvironment } from '../environment.ts';

export interface ReadFlags extends ReadOptions {
  threads?: number;
  json?: boolean;
}

export interface TableFlags extends ReadFlags, Omit<TableOptions, 'mapLabel'> {
  mapLabel?: string[];
}

/** Splits `A=B`. Labels such as `<=50K` hold the sign too, so one that follows `<`, `>` or `!` is passed over. */
export function splitPair(text: string, flag: string, form: string): [string, string] {
  const at = text.search(/(?<![<>!\\])=/);
  if (at < 0) throw new InputError('BAD_PARAMETER', `${flag} takes ${form}, not ${quote(text)}.`);
  return [text.slice(0, at).replaceAll('\\=', '='), text.slice(at + 1).replaceAll('\\=', '=')];
}

export function picked(flags: object, schema: { shape: object }): object {
  return Object.fromEntries(Object.entries(flags).filter(([name]) => name in schema.shape));
}

export function readOptionsOf(flags: ReadFlags): ReadOptions {
  return picked(flags, readOptionsSchema);
}

export function tableOptionsOf(flags: TableFlags): TableOptions {
  const mapLabel = flags.mapLabel
    ?.map((pair) => splitPair(pair, '--map-label', 'FROM=TO'))
    .map(([from, to]) => ({ from, to }));
  return { ...picked(flags, tableOptionsSchema), label: flags.label, mapLabel };
}

export function inputOf(file: string): FileSource {
  if (file !== '-') return file;
  const name = 'standard input';
  // As a path, a redirected file is read in place, and cannot be named as the output unnoticed.
  if (process.platform === 'linux' && fstatSync(0).isFile()) return { path: '/dev/stdin', name };
  if (process.stdin.isTTY)
    throw new InputError('FILE_NOT_READABLE', 'Standard input is a terminal. Pipe a file in, or name one.');
  return { stream: process.stdin, name };
}

/** Runs an engine function with the environment's limits, and with a progress bar on a terminal. */
export async function withRunOptions<Result>(
  { threads }: ReadFlags,
  work: (run: RunOptions) => Promise<Result>,
): Promise<Result> {
  const limits = limitsOf(readEnvironment());
  // The engine removes its temporary files on exit, which a signal's default action would skip.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
  if (!process.stderr.isTTY) return work({ threads, limits });
  const { SingleBar, Presets } = await import('cli-progress');
  const bar = new SingleBar(
    { format: '{bar} {percentage}%', clearOnComplete: true, linewrap: true },
    Presets.shades_classic,
  );
  bar.start(1, 0);
  try {
    return await work({ threads, limits, onProgress: (share) => bar.update(share) });
  } finally {
    bar.stop();
  }
}
