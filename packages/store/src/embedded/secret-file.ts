import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { link, readFile, rm, writeFile } from 'node:fs/promises';
import { InputError } from '@ballast/core';

/** The secret in a file that only its owner can read. It is generated if the file is absent. */
export async function keptSecret(path: string): Promise<string> {
  if (!existsSync(path)) {
    const draft = `${path}.${randomUUID()}`;
    await writeFile(draft, `${randomBytes(32).toString('hex')}\n`, { mode: 0o600, flush: true });
    // Unlike a rename, a link leaves alone the secret of a process that got there first.
    await link(draft, path)
      .catch((error: NodeJS.ErrnoException) => (error.code === 'EEXIST' ? undefined : Promise.reject(error)))
      .finally(() => rm(draft));
  }
  const secret = (await readFile(path, 'utf8')).trim();
  if (secret === '') throw new InputError('EMPTY_SECRET', `${path} is empty. Restore it, or delete it.`);
  return secret;
}
