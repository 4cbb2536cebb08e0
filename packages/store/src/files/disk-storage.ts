import { link, mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { FileKey, FileStorage } from './storage.ts';

async function flush(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

/** Files are renamed in and linked out, so local paths must be on the same file system as `folder`. */
export function diskStorage(folder: string): FileStorage {
  const pathOf = ({ teamId, hash }: FileKey): string => join(folder, teamId, hash);
  return {
    async put(key, localPath) {
      const path = pathOf(key);
      await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      await flush(localPath, 'r+');
      await rename(localPath, path);
      // Windows cannot flush a folder.
      if (process.platform !== 'win32') await flush(dirname(path), 'r');
    },
    fetch: (key, localPath) => link(pathOf(key), localPath),
    read: async (key) => (await open(pathOf(key))).createReadStream({ highWaterMark: 2 ** 20 }),
    remove: (key) => rm(pathOf(key), { force: true }),
  };
}
