import { join } from 'node:path';
import { startApi } from '@ballast/api';
import { limitsSchema } from '@ballast/engine';
import { migrateQueue, openQueue } from '@ballast/queue';
import { type Actor, type Platform, ensureFirstAdmin } from '@ballast/services';
import { migrateDatabase, openStore } from '@ballast/store';
import { keptSecret } from '@ballast/store/embedded';
import { findInstallation } from '@ballast/store/installation';
import { Children, startWorker } from '@ballast/worker';
import type { Logger } from 'pino';
import { type Environment, limitsOf } from '../environment.ts';
import type { Lifetime } from './lifetime.ts';
import { type ServerOptions, serviceUrl } from './settings.ts';

/** What the parts of one server process are made from. */
export interface Server {
  options: ServerOptions;
  environment: Environment;
  log: Logger;
  lifetime: Lifetime;
}

export async function migrateAll(databaseUrl: string): Promise<void> {
  await migrateDatabase(databaseUrl);
  await migrateQueue(databaseUrl);
}

export async function openPlatform(
  server: Server,
  databaseUrl: string,
  secretKey: string,
): Promise<Platform> {
  const { options, environment, log, lifetime } = server;
  const onError = (err: unknown): void => log.warn({ err }, 'A connection failed');
  const store = await openStore({ databaseUrl, dataDir: options.dataDir, onError });
  lifetime.onStop('store', () => store.close());
  const queue = await openQueue({ databaseUrl, redisUrl: serviceUrl(environment, 'REDIS_URL') }, onError);
  lifetime.onStop('queue', () => queue.close());
  const limits = limitsSchema.parse(limitsOf(environment));
  const allowed = {
    hosts: environment.BALLAST_ALLOWED_HOSTS,
    folders: environment.BALLAST_ALLOWED_FOLDERS,
    closedFolder: options.dataDir,
  };
  return { store, queue, limits, allowed, secretKey, version: findInstallation().version, log };
}

/** Call it early: the first child then loads while the database starts. */
export function addChildren({ options, lifetime }: Server): Children {
  const children = new Children(options.threads);
  lifetime.onStop('job processes', () => children.close());
  return children;
}

export async function addWorker(
  { options, lifetime }: Server,
  platform: Platform,
  children: Children,
): Promise<void> {
  const worker = await startWorker(platform, children, options);
  lifetime.onStop('worker', () => worker.stop());
}

const adminTokenFile = ({ options }: Server): string => join(options.dataDir, 'admin-token');

export async function addFirstAdmin(server: Server, platform: Platform): Promise<Actor> {
  const token = server.environment.BALLAST_ADMIN_TOKEN ?? (await keptSecret(adminTokenFile(server)));
  return ensureFirstAdmin(platform, token);
}

/** Starts the API, and returns its URL. */
export async function addApi(server: Server, platform: Platform): Promise<string> {
  const { options, environment, lifetime } = server;
  const api = await startApi(platform, {
    host: options.host,
    port: options.port,
    publicUrl: environment.BALLAST_PUBLIC_URL,
    graphiqlDir: findInstallation().graphiqlDir,
    requestsPerMinute: environment.BALLAST_MAX_REQUESTS_PER_MINUTE,
    queryDepth: environment.BALLAST_MAX_QUERY_DEPTH,
    queryRecords: environment.BALLAST_MAX_QUERY_RECORDS,
  });
  lifetime.onStop('API', () => api.stop());
  return api.url;
}

export function readyMessage(server: Server, url: string): string {
  const token = server.environment.BALLAST_ADMIN_TOKEN
    ? 'as set in BALLAST_ADMIN_TOKEN'
    : adminTokenFile(server);
  return `Ballast is ready at ${url}

  GraphQL      ${url}/graphql
  Admin token  ${token}
  Data folder  ${server.options.dataDir}
`;
}
