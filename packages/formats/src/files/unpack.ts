import { createReadStream, createWriteStream, statSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { Gunzip } from 'node:zlib';
import { InputError, quote } from '@ballast/core';
import { brokenFile, messageOf, pastLimit } from '../refusals.ts';
import type { ReadContext } from '../source.ts';
import { readBytes } from './file-bytes.ts';

/** A regular file. `cut` says that it is only the start of the input. */
export interface LocalFile {
  path: string;
  cut: boolean;
}

export const STREAM_CHUNK = { highWaterMark: 2 ** 20 };
const HEAD_BYTES = 4 * 2 ** 20;
const BOMB_RATE = 100;
const BOMB_EVIDENCE_BYTES = 2 ** 27;

const SIGNATURES = [
  ['gzip', /^1f8b/],
  ['parquet', /^50415231/],
  ['zip', /^504b0304/],
  ['an old or password-protected Excel workbook', /^d0cf11e0/],
  ['an Arrow (Feather) file', /^4152524f5731/],
  ['packed with zstd', /^28b52ffd/],
  ['packed with xz', /^fd377a585a00/],
  ['packed with bzip2', /^425a683.314159/],
] as const;

export function containerOf(start: Buffer): (typeof SIGNATURES)[number][0] | undefined {
  const hex = start.toString('hex', 0, 8);
  return SIGNATURES.find(([, signature]) => signature.test(hex))?.[0];
}

/** Saves a stream, refusing it once it passes the limit. A preview keeps only the start of a text. */
async function save(
  chunks: AsyncIterable<Uint8Array>,
  limit: 'fileBytes' | 'unpackedBytes',
  context: ReadContext,
): Promise<LocalFile> {
  const file = { path: context.scratchPath(), cut: false };
  async function* bounded(): AsyncGenerator<Uint8Array> {
    let size = 0;
    let mayCut = false;
    for await (const chunk of chunks) {
      if (size === 0) mayCut = Boolean(context.headOnly) && !containerOf(Buffer.from(chunk.subarray(0, 8)));
      file.cut = mayCut && size >= HEAD_BYTES;
      if (file.cut) return;
      size += chunk.length;
      if (size > context.limits[limit]) throw tooLarge(limit, context);
      yield chunk;
    }
  }
  await pipeline(bounded, createWriteStream(file.path), { signal: context.signal });
  return file;
}

export function tooLarge(limit: 'fileBytes' | 'unpackedBytes', { name, limits }: ReadContext): InputError {
  return pastLimit(
    `${quote(name)} ${limit === 'fileBytes' ? 'is larger' : 'unpacks to more'} than`,
    limit,
    limits,
  );
}

/** Refuses early a file that swells as no real table does, and at that rate would end past the limit. */
async function* unlessBomb(
  unpacked: Gunzip,
  packedSize: number,
  context: ReadContext,
): AsyncGenerator<Buffer> {
  let size = 0;
  for await (const chunk of unpacked as AsyncIterable<Buffer>) {
    size += chunk.length;
    const rate = size / unpacked.bytesWritten;
    if (size > BOMB_EVIDENCE_BYTES && rate > BOMB_RATE && rate * packedSize > context.limits.unpackedBytes) {
      throw tooLarge('unpackedBytes', context);
    }
    yield chunk;
  }
}

async function gunzip(path: string, context: ReadContext): Promise<LocalFile> {
  const { createGunzip } = await import('node:zlib');
  const packed = createReadStream(path, STREAM_CHUNK);
  const unpacked = createGunzip({ chunkSize: STREAM_CHUNK.highWaterMark });
  packed.on('error', (error) => unpacked.destroy(error));
  try {
    return await save(
      unlessBomb(packed.pipe(unpacked), statSync(path).size, context),
      'unpackedBytes',
      context,
    );
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).code?.startsWith('Z_')) throw error;
    throw brokenFile(context.name, `its gzip data is cut short or damaged (${messageOf(error)})`);
  } finally {
    packed.destroy();
  }
}

const OPENING_FAULTS: Record<string, string | undefined> = {
  ENOENT: 'does not exist. Check the path.',
  ENOTDIR: 'does not exist. Check the path.',
  ENAMETOOLONG: 'is too long a name. Check the path.',
  EISDIR: 'is a folder. Name a file in it.',
  EACCES: 'may not be read by this user. Check its permissions.',
};

async function localCopy(
  input: string | AsyncIterable<Uint8Array>,
  context: ReadContext,
): Promise<LocalFile> {
  if (typeof input !== 'string') return save(input, 'fileBytes', context);
  try {
    const status = statSync(input);
    if (!status.isFile()) return await save(createReadStream(input), 'fileBytes', context);
    if (status.size > context.limits.fileBytes) throw tooLarge('fileBytes', context);
    const isLongText = !containerOf(readBytes(input, 0, 8)) && status.size > HEAD_BYTES;
    if (context.headOnly && isLongText)
      return await save(createReadStream(input, STREAM_CHUNK), 'fileBytes', context);
    return { path: input, cut: false };
  } catch (error) {
    const { code = '', path = input } = error as NodeJS.ErrnoException;
    const fault = path === input && OPENING_FAULTS[code];
    throw fault ? new InputError('FILE_NOT_READABLE', `${quote(context.name)} ${fault}`) : error;
  }
}

/** Turns a path, a pipe or a stream, gzipped or not, into a plain file that threads can read at any offset. */
export async function unpack(
  input: string | AsyncIterable<Uint8Array>,
  context: ReadContext,
): Promise<LocalFile> {
  const file = await localCopy(input, context);
  return containerOf(readBytes(file.path, 0, 8)) === 'gzip' ? gunzip(file.path, context) : file;
}
