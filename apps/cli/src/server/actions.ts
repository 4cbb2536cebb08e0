import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { signInUrl } from '@ballast/api';
import { type Platform, SIGN_IN_MINUTES, issueSignInCode } from '@ballast/services';
import { requireMigratedDatabase } from '@ballast/store';
import { keptSecret, lockFolder, startEmbeddedPostgres } from '@ballast/store/embedded';
import { type Environment, readEnvironment } from '../environment.ts';
import { runUntilStopped } from './lifetime.ts';
import { createLog } from './log.ts';
import {
  type Server,
  addApi,
  addChildren,
  addFirstAdmin,
  addWorker,
  migrateAll,
  openPlatform,
  readyMessage,
} from './parts.ts';
import { addSampleOnce } from './sample.ts';
import { type ServerOptions, prepareDataFolder, required, serviceUrl } from './settings.ts';

async function runServer(
  given: ServerOptions,
  environment: Environment,
  start: (server: Server) => Promise<void>,
): Promise<void> {
  const log = createLog(environment.BALLAST_LOG_LEVEL);
  const options = { ...given, dataDir: await prepareDataFolder(given.dataDir) };
  await runUntilStopped(log, (lifetime) => start({ options, environment, log, lifetime }));
}

async function addEmbeddedDatabase({ options: { dataDir }, lifetime }: Server): Promise<string> {
  const postgres = await startEmbeddedPostgres(join(dataDir, 'postgres'));
  lifetime.onStop('database', () => postgres.stop());
  // No other process shares this database, so whatever is here was left by a killed server.
  await rm(join(dataDir, 'scratch'), { recursive: true, force: true, maxRetries: 5 });
  return postgres.url;
}

function outsideDatabase(environment: Environment): string {
  return required('DATABASE_URL', serviceUrl(environment, 'DATABASE_URL'));
}

async function joinPlatform(server: Server, databaseUrl: string, secretKey: string): Promise<Platform> {
  await requireMigratedDatabase(databaseUrl);
  return openPlatform(server, databaseUrl, secretKey);
}

export function serve(options: ServerOptions): Promise<void> {
  const environment = readEnvironment();
  const outsideUrl = serviceUrl(environment, 'DATABASE_URL');
  return runServer(options, environment, async (server) => {
    const { dataDir } = server.options;
    server.lifetime.onStop('folder lock', lockFolder(dataDir));
    const children = addChildren(server);
    const databaseUrl = outsideUrl ?? (await addEmbeddedDatabase(server));
    await migrateAll(databaseUrl);
    const secretKey = environment.BALLAST_SECRET_KEY ?? (await keptSecret(join(dataDir, 'secret-key')));
    const platform = await openPlatform(server, databaseUrl, secretKey);
    await addWorker(server, platform, children);
    const admin = await addFirstAdmin(server, platform);
    await addSampleOnce(platform, admin, dataDir, server.lifetime.signal);
    const code = await issueSignInCode(platform, admin);
    const url = await addApi(server, platform);
    console.log(`${readyMessage(server, url)}
Sign in with this link. It works once, within ${SIGN_IN_MINUTES} minutes:

  ${signInUrl(url, code)}

Ctrl-C stops the server.`);
  });
}

/** It prints no sign-in link, since its output is likely to be collected as a log. */
export function api(options: ServerOptions): Promise<void> {
  const environment = readEnvironment();
  const databaseUrl = outsideDatabase(environment);
  const secretKey = required('BALLAST_SECRET_KEY', environment.BALLAST_SECRET_KEY);
  return runServer(options, environment, async (server) => {
    const platform = await joinPlatform(server, databaseUrl, secretKey);
    await addFirstAdmin(server, platform);
    console.log(readyMessage(server, await addApi(server, platform)));
  });
}

export function worker(options: ServerOptions): Promise<void> {
  const environment = readEnvironment();
  const databaseUrl = outsideDatabase(environment);
  const secretKey = required('BALLAST_SECRET_KEY', environment.BALLAST_SECRET_KEY);
  return runServer(options, environment, async (server) => {
    const children = addChildren(server);
    await addWorker(server, await joinPlatform(server, databaseUrl, secretKey), children);
    console.log('The worker is ready.');
  });
}

export async function migrate(): Promise<void> {
  await migrateAll(outsideDatabase(readEnvironment()));
  console.log('The database is up to date.');
}
