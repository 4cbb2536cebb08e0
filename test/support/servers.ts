import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import getPort from 'get-port';
import { startEmbeddedPostgres } from '../../packages/store/src/embedded/index.ts';
import { openStore } from '../../packages/store/src/index.ts';
import { Client } from './client.ts';
import { available } from './inputs.ts';
import { ADMIN_TOKEN, type Sandbox, findProgram } from './processes.ts';

const READY = /ready at (\S+)\n/;

export const SAMPLE = `{ runs(kind: BALANCE) { nodes {
  dataset { id name }
  result { ... on BalanceResult { before { label count } after { label count } downloadUrl } }
} } }`;

export const postmasterPid = (dataDir: string) =>
  Number.parseInt(readFileSync(join(dataDir, 'postgres/data/postmaster.pid'), 'utf8'));

export type Backend = 'PostgreSQL' | 'Redis';

export const hasRedis = () => available('redis-server', findProgram('redis-server') !== undefined);

export const queueBackends = (): Backend[] => (hasRedis() ? ['PostgreSQL', 'Redis'] : ['PostgreSQL']);

/** It keeps nothing on disk, so starting it again on the same port is a Redis that has lost everything. */
export async function startRedis(sandbox: Sandbox, port?: number) {
  port ??= await getPort({ host: '127.0.0.1' });
  const redis = sandbox.start('redis-server', ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '']);
  await redis.printed(/Ready to accept connections/);
  return { redis, port, url: `redis://127.0.0.1:${port}` };
}

export async function queueSettings(sandbox: Sandbox, backend: Backend) {
  return backend === 'Redis' ? { REDIS_URL: (await startRedis(sandbox)).url } : {};
}

export async function serve(sandbox: Sandbox, env: NodeJS.ProcessEnv = {}, args: string[] = []) {
  const server = sandbox.ballast(['serve', '--port', '0', ...args], env);
  const url = await server.printed(READY);
  const signInLink = await server.printed(/(\S+sign-in\S+)\n/);
  return { server, url, signInLink, admin: new Client(url, ADMIN_TOKEN) };
}

export async function startDatabase(sandbox: Sandbox) {
  const postgres = await startEmbeddedPostgres(join(sandbox.folder, 'outside-database'));
  sandbox.defer(() => postgres.stop());
  return postgres.url;
}

/** `migrate` and `api` on a database of their own, as in production. Workers are the test's to start. */
export async function deploy(sandbox: Sandbox, settings: NodeJS.ProcessEnv = {}) {
  const databaseUrl = await startDatabase(sandbox);
  const env = { DATABASE_URL: databaseUrl, BALLAST_SECRET_KEY: 'a-key-for-signing-links', ...settings };
  await sandbox.ballast(['migrate'], env).printed(/up to date/);
  const api = sandbox.ballast(['api', '--port', '0'], env);
  const store = await openStore({
    databaseUrl,
    dataDir: join(sandbox.folder, '.ballast'),
    onError: () => {},
  });
  sandbox.defer(() => store.close());
  const url = await api.printed(READY);
  async function startWorker() {
    const worker = sandbox.ballast(['worker'], env);
    await worker.printed(/ready/);
    return worker;
  }
  return { api, url, databaseUrl, store, startWorker, admin: new Client(url, ADMIN_TOKEN) };
}

export type Deployment = Awaited<ReturnType<typeof deploy>>;
