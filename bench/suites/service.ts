import { readFileSync } from 'node:fs';
import { startEmbeddedPostgres } from '../../packages/store/src/embedded/index.ts';
import { Client } from '../../test/support/client.ts';
import { ADMIN_TOKEN, Sandbox, type TestProcess } from '../../test/support/processes.ts';
import type { Runs, Suite } from '../case.ts';
import { csvFile } from '../data.ts';
import { timeQueries, timeQueriesBesideJobs } from '../service/dashboard.ts';
import { seedTeam } from '../service/seed.ts';
import { SHAPES } from '../shapes.ts';
import { BALLAST, repeat, timeProcess } from '../timing.ts';

const WARM_STARTS = 5;
const LARGE_TEAM = '10,000 datasets, 100,000 runs';

function inSandbox<Value>(work: (sandbox: Sandbox) => Promise<Value>): Promise<Value> {
  const sandbox = new Sandbox();
  return work(sandbox).finally(() => sandbox.close());
}

async function serve(
  sandbox: Sandbox,
  env: NodeJS.ProcessEnv = {},
): Promise<{ server: TestProcess; admin: Client }> {
  const [node, ballast] = BALLAST;
  const server = sandbox.start(node, [ballast, 'serve', '--port', '0'], {
    BALLAST_ADMIN_TOKEN: ADMIN_TOKEN,
    ...env,
  });
  return { server, admin: new Client(await server.printed(/ready at (\S+)\n/), ADMIN_TOKEN) };
}

async function addSmallDataset(admin: Client): Promise<string> {
  return admin.dataset({ labelColumn: 'Class' }, readFileSync(await csvFile('small'), 'utf8'));
}

async function smallJob(sandbox: Sandbox): Promise<Runs> {
  const { admin } = await serve(sandbox);
  const datasetId = await addSmallDataset(admin);
  return repeat(async () => (await admin.balance(datasetId)).status);
}

async function warmServe(sandbox: Sandbox): Promise<Runs> {
  await (await serve(sandbox)).server.stop();
  const seconds = [];
  while (seconds.length < WARM_STARTS) {
    const start = performance.now();
    const { server, admin } = await serve(sandbox);
    if (!(await fetch(`${admin.url}/readyz`)).ok) throw new Error('The server is not ready.');
    seconds.push((performance.now() - start) / 1000);
    await server.stop();
  }
  return { seconds };
}

async function timeLargeTeam(sandbox: Sandbox): Promise<{ idle: Runs; busy: Runs }> {
  const postgres = await startEmbeddedPostgres(`${sandbox.folder}/database`);
  sandbox.defer(() => postgres.stop());
  const { admin } = await serve(sandbox, { DATABASE_URL: postgres.url });
  const datasetId = await addSmallDataset(admin);
  await admin.balance(datasetId);
  await admin.mutate('datasetUpdate', { datasetId, tags: ['first'] }, '');
  await seedTeam(postgres.url, datasetId);
  return { idle: await timeQueries(admin), busy: await timeQueriesBesideJobs(admin) };
}

/** Both of its rows come from one server, since the second one's target is three times the first. */
let largeTeam: { idle: Runs; busy: Runs } | undefined;

export default {
  title: 'Service',
  cases: [
    { work: '`ballast --help`', data: 'none', ours: () => timeProcess([...BALLAST, '--help']), target: 0.2 },
    {
      work: 'Warm `ballast serve` to ready',
      data: 'the sample',
      ours: () => inSandbox(warmServe),
      target: 3,
    },
    {
      work: '`smote` over GraphQL, submitted to succeeded',
      data: SHAPES.small.about,
      ours: () => inSandbox(smallJob),
      target: 0.25,
    },
    {
      work: 'Slowest dashboard query, p95, idle',
      data: LARGE_TEAM,
      ours: async () => (largeTeam ??= await inSandbox(timeLargeTeam)).idle,
      target: 0.05,
    },
    {
      work: 'Slowest dashboard query, p95, while jobs run',
      data: LARGE_TEAM,
      ours: async () => (largeTeam ??= await inSandbox(timeLargeTeam)).busy,
      get target() {
        return largeTeam && 3 * largeTeam.idle.seconds[0];
      },
    },
  ],
} satisfies Suite;
