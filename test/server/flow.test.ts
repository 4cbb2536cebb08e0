import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Client, textAt } from '../support/client.ts';
import { hasPublicDatasets, publicDataset } from '../support/inputs.ts';
import { Sandbox } from '../support/processes.ts';
import { queueBackends, queueSettings, serve } from '../support/servers.ts';

const REGISTER = `mutation ($uploadId: ID!) {
  datasetRegister(input: { name: "fraud", uploadId: $uploadId, labelColumn: "class" }) {
    dataset { id }
    run { id }
    userErrors { code message field }
  }
}`;
const BALANCE = `mutation ($datasetId: ID!) {
  balanceStart(input: { datasetId: $datasetId, steps: [{ smote: { neighbors: 5 } }], seed: 1 }) {
    run { id }
    userErrors { code message field }
  }
}`;
const RUN = `query ($id: ID!) {
  run(id: $id) {
    status
    failure { code message }
    result { ... on BalanceResult { before { label count } after { label count } downloadUrl(format: CSV) } }
  }
}`;
const DATASETS =
  'query { datasets(first: 20) { edges { node { id name } } pageInfo { hasNextPage endCursor } } }';

describe.runIf(hasPublicDatasets()).for(queueBackends())('with the queue on %s', (backend) => {
  it('takes mammography from upload to download, and keeps it over a restart', async () => {
    const sandbox = new Sandbox();
    onTestFinished(() => sandbox.close());
    const settings = await queueSettings(sandbox, backend);
    const { server, admin, url } = await serve(sandbox, settings);
    expect((await fetch(`${url}/readyz`)).status).toBe(200);

    const file = readFileSync(publicDataset('clean/mammography.csv.gz'));
    const uploadId = await admin.upload(file, 'mammography.csv.gz');
    const { datasetRegister } = await admin.data(REGISTER, { uploadId });
    expect(await admin.until(datasetRegister.run.id)).toMatchObject({ status: 'SUCCEEDED' });
    const { balanceStart } = await admin.data(BALANCE, { datasetId: datasetRegister.dataset.id });
    const { id } = balanceStart.run;
    await admin.until(id);

    const { run } = await admin.data(RUN, { id });
    expect(run).toMatchObject({
      status: 'SUCCEEDED',
      failure: null,
      result: {
        before: [{ count: 10_923 }, { count: 260 }],
        after: [{ count: 10_923 }, { count: 10_923 }],
      },
    });
    const csv = await textAt(run.result.downloadUrl);
    expect(csv.startsWith(gunzipSync(file).toString())).toBe(true);
    const rowsByLabel = Map.groupBy(csv.trimEnd().split('\n').slice(1), (line) => line.split(',').at(-1));
    expect([...rowsByLabel.values()].map((rows) => rows.length)).toEqual([10_923, 10_923]);

    const stranger = new Client(url);
    expect((await stranger.send(RUN, { id })).status).toBe(401);
    expect((await stranger.send(DATASETS)).status).toBe(401);

    expect(await server.stop()).toBe(0);
    expect(server.stderr).toBe('');
    const restarted = await serve(sandbox, settings);
    const { datasets } = await restarted.admin.data(DATASETS);
    expect(datasets.edges).toMatchObject([{ node: { name: 'fraud' } }, { node: { name: 'balance-scale' } }]);
    expect(await textAt((await restarted.admin.data(RUN, { id })).run.result.downloadUrl)).toBe(csv);
  });
});
