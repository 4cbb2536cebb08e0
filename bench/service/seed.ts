import { Client } from 'pg';

const DATASETS = 10_000;
const RUNS = 100_000;

/** Rows are copies of a real one, with these columns changed, so that they follow any change of the schema. */
function copies(table: string, original: string, count: number, changes: string): string {
  return `INSERT INTO ${table}
    SELECT copy.* FROM (SELECT ${table} AS original FROM ${table} WHERE ${original} LIMIT 1) one, generate_series(1, ${count}) n,
      json_populate_record(original, json_build_object(${changes})) copy;`;
}

/** Below every real id, and in the order of `number`. */
const idOf = (kind: number, number = 'n'): string =>
  `'00000000-000${kind}-7000-8000-' || lpad(to_hex(${number}), 12, '0')`;

/** Fills a database that holds one audited and balanced dataset with 10,000 datasets and 100,000 runs. */
export async function seedTeam(databaseUrl: string, datasetId: string): Promise<void> {
  const [dataset, version, run] = [1, 2, 3].map((kind) => idOf(kind));
  const ownerOfRun = `n % ${DATASETS} + 1`;
  const original = `"datasetId" = '${datasetId}'`;
  const client = new Client({ connectionString: databaseUrl });
  await client.connect();
  await client
    .query(`
    -- The copies are sound, and checking their foreign keys would take most of the time.
    SET session_replication_role = replica;
    ${copies(
      'datasets',
      `id = '${datasetId}'`,
      DATASETS,
      `'id', ${dataset}, 'name', 'dataset ' || n, 'auditedVersionId', ${version},
       'status', CASE WHEN n % 10 = 0 THEN 'FAILED' ELSE 'PASSED' END,
       'grade', (ARRAY['balanced', 'imbalanced', 'severe', 'extreme'])[n % 4 + 1],
       'trouble', (n % 10 = 0)::int * 10000 + n % 7 * 10 + n % 4`,
    )}
    ${copies('dataset_versions', original, DATASETS, `'id', ${version}, 'datasetId', ${dataset}`)}
    ${copies('audits', `"versionId" IN (SELECT id FROM dataset_versions WHERE ${original})`, DATASETS, `'versionId', ${version}`)}
    ${copies('tags', original, DATASETS, `'datasetId', ${dataset}, 'name', 'tag ' || n % 50`)}
    ${copies(
      'runs',
      `${original} AND kind = 'balance'`,
      RUNS,
      `'id', ${run}, 'datasetId', ${idOf(1, ownerOfRun)}, 'versionId', ${idOf(2, ownerOfRun)}`,
    )}
    ${copies('run_outputs', `name = 'data'`, RUNS, `'runId', ${run}`)}
    ANALYZE;`)
    .finally(() => client.end());
}
