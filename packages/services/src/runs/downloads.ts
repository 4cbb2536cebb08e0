import type { Readable } from 'node:stream';
import type { OutputFormat } from '@ballast/engine';
import type { Actor } from '../access/actor.ts';
import { notFound } from '../inputs.ts';
import { convertOutput, formatNamed } from '../kinds/convert.ts';
import { kindOf } from '../kinds/list.ts';
import type { Platform } from '../platform.ts';
import { requireRun } from './queries.ts';

export interface OutputChoice {
  runId: string;
  output: string;
  format: OutputFormat;
}

export interface Download {
  mediaType: string;
  bytes: number;
  hash: string;
  open(): Promise<Readable>;
}

/** A name for the file that is safe in a URL, a header and any file system. */
export function downloadName(datasetName: string, { output, format }: OutputChoice): string {
  const words = datasetName.match(/[\p{L}\p{N}]+/gu) ?? [];
  const stem = Array.from(words.join('-')).slice(0, 50).join('') || 'dataset';
  return `${stem}-${output === 'data' ? 'balanced' : output}${formatNamed(format).extension}`;
}

/** For any format but the stored one, this waits for a worker to convert the file. */
export async function prepareDownload(
  platform: Platform,
  actor: Actor,
  { runId, output, format }: OutputChoice,
  signal: AbortSignal,
): Promise<Download> {
  const { tables, files } = platform.store;
  const run = await requireRun(platform, actor, runId);
  const stored = await tables.RunOutput.first({ runId, name: output });
  const conversion = { output, format, options: kindOf(run).outputOptions?.(run, output) };
  const file =
    stored && stored.format !== format
      ? await convertOutput(platform, actor, run, conversion, signal)
      : stored;
  if (!file) throw notFound('output', 'runId');
  const { bytes, hash } = file;
  return { mediaType: formatNamed(format).mediaType, bytes, hash, open: () => files.read(file) };
}
