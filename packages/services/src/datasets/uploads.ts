import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { InputError, counted } from '@ballast/core';
import type { Row, Tables } from '@ballast/store';
import { type Actor, authorize } from '../access/actor.ts';
import { isId, parseName } from '../inputs.ts';
import type { Platform } from '../platform.ts';

export type Upload = Row<'Upload'>;

export const UPLOAD_HOURS = 24;

export interface IncomingFile {
  filename: unknown;
  content: AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
  /** What the sender says is coming, so that a file that is too large is refused unread. */
  declaredBytes?: number;
}

export async function receiveUpload(platform: Platform, actor: Actor, file: IncomingFile): Promise<Upload> {
  authorize(actor, 'EDITOR');
  return storeUpload(platform, actor.teamId, file);
}

export async function storeUpload(
  { store, limits }: Platform,
  teamId: string,
  { filename: givenName, content, declaredBytes = 0 }: IncomingFile,
): Promise<Upload> {
  const baseName = typeof givenName === 'string' ? givenName.split(/[\\/]/).at(-1) : '';
  const filename = parseName(baseName, 'filename');

  function checkSize(bytes: number): void {
    if (bytes <= limits.fileBytes) return;
    throw new InputError(
      'LIMIT_EXCEEDED',
      `The file is over the limit of ${counted(limits.fileBytes, 'byte')}. ` +
        'Compress it, or ask an admin to raise BALLAST_MAX_FILE_BYTES.',
    );
  }

  async function* checkedContent(): AsyncGenerator<Uint8Array> {
    let bytes = 0;
    for await (const chunk of content) {
      checkSize((bytes += chunk.length));
      yield chunk;
    }
    if (bytes === 0) throw new InputError('EMPTY_FILE', 'The upload is empty. Send the file as the body.');
  }

  checkSize(declaredBytes);
  return store.scratch.use(async (folder) => {
    const path = join(folder, 'upload');
    await pipeline(checkedContent, createWriteStream(path, { highWaterMark: 2 ** 20 }));
    return store.tables.Upload.create({ ...(await store.files.add(teamId, path)), filename });
  });
}

export async function requireUpload({ Upload }: Tables, teamId: string, id: string): Promise<Upload> {
  const upload = isId(id) && (await Upload.first({ id, teamId }));
  if (upload) return upload;
  throw new InputError(
    'NOT_FOUND',
    `Your team has no such upload. Uploads are kept for ${UPLOAD_HOURS} hours: send the file again.`,
    'uploadId',
  );
}
