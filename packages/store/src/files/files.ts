import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import type { Database, Tables } from '../database.ts';
import type { FileKey, FileStorage } from './storage.ts';

export interface StoredFile extends FileKey {
  bytes: number;
}

const COLLECT_BATCH = 1000;

/** A table that points at files must be named here. Until it is, its foreign key stops their deletion. */
function unreferenced({ File }: Tables) {
  return File.where((file) => file.uploads.none())
    .where((file) => file.versions.none())
    .where((file) => file.outputs.none());
}

/** Content-addressed files: a team's equal files share their bytes. */
export class Files {
  readonly #database: Database;
  readonly #storage: FileStorage;

  constructor(database: Database, storage: FileStorage) {
    this.#database = database;
    this.#storage = storage;
  }

  /** Takes over a complete local file. It is collected unless a record points at it within the grace period. */
  async add(teamId: string, localPath: string): Promise<StoredFile> {
    const sha256 = createHash('sha256');
    const content = createReadStream(localPath, { highWaterMark: 2 ** 20 });
    for await (const chunk of content) sha256.update(chunk as Buffer);
    const key = { teamId, hash: sha256.digest('hex') };
    // This waits for a collector that is deleting the same key, so the new bytes arrive after it.
    await this.#database.orm.public.File.upsert({ create: key, update: { unusedSince: null } });
    await this.#storage.put(key, localPath);
    return { ...key, bytes: content.bytesRead };
  }

  fetch(key: FileKey, localPath: string): Promise<void> {
    return this.#storage.fetch(key, localPath);
  }

  read(key: FileKey): Promise<Readable> {
    return this.#storage.read(key);
  }

  /** Notes which files nothing points at, and deletes those that an earlier call noted before `unusedBefore`. */
  async collect(now: Date, unusedBefore: Date): Promise<void> {
    const tables = this.#database.orm.public;
    await unreferenced(tables).where({ unusedSince: null }).updateAndCount({ unusedSince: now });
    const due = (from: Tables) => unreferenced(from).where((file) => file.unusedSince.lt(unusedBefore));
    for (const key of await due(tables).select('teamId', 'hash').limit(COLLECT_BATCH).all()) {
      await this.#database.transaction(async ({ orm }) => {
        if (await due(orm.public).where(key).deleteAndCount()) await this.#storage.remove(key);
      });
    }
  }
}
