import { readFileSync } from 'node:fs';
import type { Answer, Client } from '../../test/support/client.ts';
import type { Runs } from '../case.ts';
import { csvFile } from '../data.ts';

const WARM_UP_ROUNDS = 15;
const ROUNDS = 60;
const BUSY_JOBS = 40;

const ROW =
  'id name tags status grade owner { name } audit { imbalanceRatio classes { label share } violations { message } }';
const RUN = 'id kind status progress createdAt startedBy { name } dataset { name } outputs { name bytes }';

/** What a dashboard's pages ask for. `id` is another dataset in each round. */
const queriesOf = (id: string): Record<string, string> => ({
  overview: `{ datasetRanking { nodes { ${ROW} } } datasetTotals { datasets byStatus { count } byGrade { count } } }`,
  filtered: `{ datasetRanking(tag: "tag 10", status: FAILED) { nodes { ${ROW} } } datasetTotals(tag: "tag 10") { datasets } }`,
  search: `{ datasetRanking(search: "et 777") { nodes { ${ROW} } } }`,
  dataset: `{ dataset(id: "${id}") {
    audit { findings { code message remedy } columns { name histogram { edges classes { counts } } } }
    versions { nodes { number audit { grade passed imbalanceRatio } } } runs { nodes { ${RUN} } } } }`,
  runs: `{ runs { nodes { ${RUN} } } failed: runs(status: FAILED) { nodes { id } } }`,
});

/** The 95th percentile of the slowest kind of query. */
export async function timeQueries(admin: Client): Promise<Runs> {
  const { datasetRanking } = await admin.data('{ datasetRanking(first: 100) { nodes { id } } }');
  const times: Record<string, number[]> = {};
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
    for (const [name, query] of Object.entries(queriesOf(datasetRanking.nodes[round].id))) {
      const start = performance.now();
      await admin.data(query);
      if (round >= WARM_UP_ROUNDS) (times[name] ??= []).push(performance.now() - start);
    }
  }
  const percentiles = Object.entries(times).map(
    ([name, each]) =>
      [name, each.toSorted((left, right) => left - right)[Math.ceil(0.95 * ROUNDS) - 1]] as const,
  );
  return {
    seconds: [Math.max(...percentiles.map(([, time]) => time)) / 1000],
    outcome: percentiles.map(([name, time]) => `${name} ${time.toFixed(1)} ms`).join(', '),
  };
}

/** The same, while the worker has all the jobs that it can take. */
export async function timeQueriesBesideJobs(admin: Client): Promise<Runs> {
  const datasetId = await admin.dataset(
    { labelColumn: 'Class' },
    readFileSync(await csvFile('card-50k'), 'utf8'),
  );
  let last: Answer;
  for (let job = 0; job < BUSY_JOBS; job++)
    last = await admin.startBalance(datasetId, { steps: [{ smoteEnn: {} }] });
  const runs = await timeQueries(admin);
  const { run } = await admin.data(`{ run(id: "${last.run.id}") { status } }`);
  if (run.status !== 'QUEUED') throw new Error('The worker ran out of jobs before the queries were timed.');
  return runs;
}
