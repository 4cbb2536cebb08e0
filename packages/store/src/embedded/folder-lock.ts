import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { InputError } from '@ballast/core';

const SQLITE_BUSY = 5;

/**
 * Keeps other servers out of a data folder until the returned function is called.
 * SQLite is Node's only way to an operating-system file lock, which ends with its process however that dies.
 */
export function lockFolder(folder: string): () => void {
  const lock = new DatabaseSync(join(folder, 'server.lock'));
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    if ((error as { errcode?: number }).errcode !== SQLITE_BUSY) throw error;
    throw new InputError(
      'DATA_FOLDER_IN_USE',
      `Another Ballast server is using ${folder}. Stop it, or name another folder with --data-dir.`,
    );
  }
  return () => lock.close();
}
