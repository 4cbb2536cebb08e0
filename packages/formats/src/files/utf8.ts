import { isUtf8 } from 'node:buffer';
import { createReadStream, createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { InputError, quote } from '@ballast/core';
import type { ReadContext } from '../source.ts';
import { readInto } from './file-bytes.ts';
import { type LocalFile, STREAM_CHUNK } from './unpack.ts';

const WINDOW_BYTES = 2 ** 18;

/** The first stretch of the file that needs decoding. It can lie far in, after megabytes of plain ASCII. */
function firstForeignStretch({ path, cut }: LocalFile): Buffer | undefined {
  const window = Buffer.allocUnsafeSlow(WINDOW_BYTES);
  for (let position = 0; ;) {
    const bytes = readInto(path, position, window);
    const isLast = bytes.length < WINDOW_BYTES;
    // Stop before the last character, which the window may have split.
    const lastStart = bytes.findLastIndex((byte) => byte >> 6 !== 0b10);
    const end = (isLast && !cut) || lastStart <= 0 ? bytes.length : lastStart;
    if (!isUtf8(bytes.subarray(0, end))) return bytes;
    if (isLast) return undefined;
    position += end;
  }
}

export function notATable(name: string, what = 'not text'): InputError {
  return new InputError(
    'UNSUPPORTED_FORMAT',
    `${quote(name)} is ${what}. Save it as CSV, Parquet, JSON Lines or xlsx; gzip is fine too.`,
  );
}

/** The readers work on UTF-8 bytes in place, so only a file in another encoding is copied. */
export async function asUtf8(file: LocalFile, context: ReadContext): Promise<LocalFile> {
  const sample = firstForeignStretch(file);
  if (!sample) return file;
  const [{ detect }, { default: iconv }] = await Promise.all([import('chardet'), import('iconv-lite')]);
  // As in browsers, Latin-1 means its superset: a euro sign may come after the sample.
  const encoding = detect(sample)?.replace(/^ISO-8859-1$/, 'windows-1252') ?? '';
  if (!iconv.encodingExists(encoding)) throw notATable(context.name);
  const path = context.scratchPath();
  await pipeline(
    createReadStream(file.path, STREAM_CHUNK),
    iconv.decodeStream(encoding),
    createWriteStream(path),
    {
      signal: context.signal,
    },
  );
  return { ...file, path };
}
