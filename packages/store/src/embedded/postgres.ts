import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { chmod, readFile, readdir, rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '@ballast/core';
import getPort from 'get-port';
import retry from 'p-retry';
import { Client } from 'pg';
import { type Cluster, openCluster } from './cluster.ts';
import { keptSecret } from './secret-file.ts';

const MAJOR_VERSION = '18';
const HOST = '127.0.0.1';
const USER = 'ballast';
const START_RETRY_MILLISECONDS = 20_000;

export interface EmbeddedPostgres {
  url: string;
  stop(): Promise<void>;
}

async function createDatabase(cluster: Cluster): Promise<void> {
  for (const name of await readdir(cluster.folder)) {
    if (name.startsWith('new-')) await rm(join(cluster.folder, name), { recursive: true, maxRetries: 5 });
  }
  // The name is new each time, since the initdb of a killed server may still be writing.
  const unfinished = `new-${randomUUID()}`;
  await cluster.run('initdb', unfinished, [
    `--username=${USER}`,
    `--pwfile=${join(cluster.folderForPrograms, 'password')}`,
    '--auth=scram-sha-256',
    '--encoding=UTF8',
    // The built-in locale sorts and folds case alike on every machine that the folder may move to.
    '--locale-provider=builtin',
    '--builtin-locale=C.UTF-8',
    '--no-sync',
    '--no-instructions',
  ]);
  await rename(join(cluster.folder, unfinished), join(cluster.folder, 'data'));
}

async function checkVersion(dataDir: string): Promise<void> {
  const found = (await readFile(join(dataDir, 'PG_VERSION'), 'utf8')).trim();
  if (found === MAJOR_VERSION) return;
  throw new InputError(
    'DATABASE_VERSION',
    `${dataDir} belongs to PostgreSQL ${found}, and this release embeds PostgreSQL ${MAJOR_VERSION}. ` +
      'Run the release of Ballast that made it.',
  );
}

async function clusterNameAt(url: string): Promise<string | undefined> {
  const client = new Client({ connectionString: url, connectionTimeoutMillis: 2000 });
  try {
    await client.connect();
    return (await client.query<{ cluster_name: string }>('SHOW cluster_name')).rows[0].cluster_name;
  } catch {
    return undefined;
  } finally {
    await client.end();
  }
}

/** Starts the database in `folder`, or adopts the one that a killed server left running. Lock the folder first. */
export async function startEmbeddedPostgres(folder: string): Promise<EmbeddedPostgres> {
  const cluster = await openCluster(folder);
  const password = await keptSecret(join(folder, 'password'));
  await cluster.handOver('password');
  const dataDir = join(folder, 'data');
  if (!existsSync(dataDir)) await createDatabase(cluster);
  await checkVersion(dataDir);
  // A restored folder may have looser permissions than PostgreSQL accepts.
  await chmod(dataDir, 0o700);

  const urlAt = (port: number | string): string =>
    `postgresql://${USER}:${password}@${HOST}:${port}/postgres`;
  // A copy of a folder in use names the original's port and password, but has another inode.
  const { dev, ino } = await stat(dataDir, { bigint: true });
  const clusterName = `ballast-${dev}-${ino}`;

  async function adoptOrStart(): Promise<string> {
    const lockFile = await readFile(join(dataDir, 'postmaster.pid'), 'utf8').catch(() => '');
    const lastPort = lockFile.split('\n').at(3)?.trim();
    if (lastPort && (await clusterNameAt(urlAt(lastPort))) === clusterName) return urlAt(lastPort);
    const port = await getPort({ host: HOST });
    const settings = {
      port,
      listen_addresses: HOST,
      unix_socket_directories: '',
      cluster_name: clusterName,
      // Refused writes are routine, and their lines would quote users' values.
      log_min_messages: 'fatal',
      log_min_error_statement: 'panic',
      log_checkpoints: 'off',
    };
    const options = Object.entries(settings).map(([name, value]) => `-c ${name}=${value}`);
    await cluster.run('pg_ctl', 'data', ['start', '--wait', '--timeout=600', '-o', options.join(' ')]);
    return urlAt(port);
  }

  // The processes of a killed database hold on to its lock file and shared memory for a moment.
  const url = await retry(adoptOrStart, {
    retries: Infinity,
    factor: 1,
    minTimeout: 500,
    maxRetryTime: START_RETRY_MILLISECONDS,
  });
  return { url, stop: () => cluster.run('pg_ctl', 'data', ['stop', '--wait', '--mode=fast']) };
}
