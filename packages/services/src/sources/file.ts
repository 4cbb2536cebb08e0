import { constants, glob, open, realpath, stat } from 'node:fs/promises';
import { basename, isAbsolute, normalize, relative, sep } from 'node:path';
import { InputError, quote } from '@ballast/core';
import * as z from 'zod';
import type { AllowLists } from '../outside/hosts.ts';
import { type SourceKind, refused, unavailable } from './kind.ts';

const schema = z
  .strictObject({
    path: z
      .string()
      .max(4000)
      .refine((path) => isAbsolute(path) && !path.includes('\0'), 'it must be an absolute path')
      .describe('An absolute path or glob. Of several matches, the one that changed last is taken.'),
  })
  .describe('A file under an allowed folder.');

function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return !isAbsolute(way) && way.split(sep)[0] !== '..';
}

/** Each folder as it was given, and with its links resolved. */
async function spellingsOf(folders: string[]): Promise<string[]> {
  return [...folders, ...(await Promise.all(folders.map((folder) => realpath(folder).catch(() => folder))))];
}

async function requireAllowed(
  { folders, closedFolder }: AllowLists,
  path: string,
  shown: string,
): Promise<void> {
  const holdsPath = (folder: string): boolean => isInside(folder, path);
  if ((await spellingsOf(folders)).some(holdsPath) && !(await spellingsOf([closedFolder])).some(holdsPath))
    return;
  throw new InputError(
    'FOLDER_NOT_ALLOWED',
    `${quote(shown)} leads outside the allowed folders. Ask an admin to add its folder to BALLAST_ALLOWED_FOLDERS.`,
    'settings.file.path',
  );
}

async function newestMatch(pattern: string, allowed: AllowLists, signal: AbortSignal) {
  // A name such as `rows[1].csv` is not a glob if there is such a file.
  const matches = (await stat(pattern).catch(() => undefined)) ? [pattern] : glob(pattern);
  let newest;
  for await (const match of matches) {
    signal.throwIfAborted();
    const path = await realpath(match).catch(() => undefined);
    if (path === undefined) continue;
    await requireAllowed(allowed, path, pattern);
    const status = await stat(path);
    const lead = newest ? status.mtimeMs - newest.status.mtimeMs : 1;
    if (status.isFile() && (lead > 0 || (lead === 0 && match > newest!.match)))
      newest = { match, path, status };
  }
  if (!newest) throw refused(`no file matches ${quote(pattern)}`);
  return newest;
}

export const fileSource: SourceKind<typeof schema> = {
  schema,
  locate: ({ path }) => path,
  check: ({ path }, allowed) => requireAllowed(allowed, normalize(path), path),

  async read({ path: pattern }, pull) {
    const { match, path, status } = await newestMatch(normalize(pattern), pull.allowed, pull.signal);
    const flags = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;
    const file = await open(path, flags).catch(({ code }: NodeJS.ErrnoException) => {
      throw refused(`${quote(basename(match))}: ${code}`);
    });
    /** It must be the file that was checked, whole: not one swapped in since, nor one still being written. */
    async function requireUnchanged(): Promise<void> {
      const { dev, ino, size, mtimeMs } = await file.stat();
      const isSame =
        dev === status.dev && ino === status.ino && size === status.size && mtimeMs === status.mtimeMs;
      if (!isSame || (await realpath(path)) !== path) throw unavailable('the file changed while it was read');
    }
    async function* content(): AsyncGenerator<Uint8Array> {
      await requireUnchanged();
      yield* file.createReadStream({ autoClose: false, highWaterMark: 2 ** 20, signal: pull.signal });
      await requireUnchanged();
    }
    await pull
      .receive({ filename: basename(match), content: content(), declaredBytes: status.size })
      .finally(() => file.close());
  },
};
