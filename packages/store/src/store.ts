import { join } from 'node:path';
import retry from 'p-retry';
import { Pool } from 'pg';
import { Changes } from './changes.ts';
import { type Tables, connectDatabase, violates } from './database.ts';
import { diskStorage } from './files/disk-storage.ts';
import { Files } from './files/files.ts';
import { Scratch } from './files/scratch.ts';

export interface StoreOptions {
  databaseUrl: string;
  dataDir: string;
  /** Hears of lost connections, which are made again when needed. */
  onError: (error: unknown) => void;
}

export interface Store {
  tables: Tables;
  /** After a deadlock, `work` is called again. */
  transaction<Value>(work: (tables: Tables) => Promise<Value>): Promise<Value>;
  files: Files;
  scratch: Scratch;
  changes: Changes;
  ping(): Promise<void>;
  close(): Promise<void>;
}

export async function openStore({ databaseUrl, dataDir, onError }: StoreOptions): Promise<Store> {
  const pool = new Pool({ connectionString: databaseUrl, connectionTimeoutMillis: 20_000 });
  // The pool reports for idle connections only. One in use fails its query, and must not end the process too.
  pool.on('error', onError).on('connect', (client) => client.on('error', () => {}));
  const database = connectDatabase(pool);
  const changes = new Changes(databaseUrl, pool, onError);
  await changes.listen();
  return {
    tables: database.orm.public,
    transaction: (work) =>
      retry(() => database.transaction(({ orm }) => work(orm.public)), {
        retries: 3,
        minTimeout: 10,
        shouldRetry: ({ error }) => violates(error, 'deadlock'),
      }),
    files: new Files(database, diskStorage(join(dataDir, 'files'))),
    scratch: new Scratch(join(dataDir, 'scratch')),
    changes,
    async ping() {
      await pool.query('SELECT 1');
    },
    async close() {
      await changes.close();
      await database.close();
      await pool.end();
    },
  };
}
