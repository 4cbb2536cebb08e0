import { readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { Client } from '../support/client.ts';
import { Sandbox, canInspectProcesses, isRunning } from '../support/processes.ts';
import { SAMPLE, postmasterPid, serve, startDatabase } from '../support/servers.ts';

let sandbox: Sandbox;
beforeEach(() => {
  sandbox = new Sandbox();
});
afterEach(() => sandbox.close());

/** The code of a command's refusal, or all that it printed if that was not one line and exit status 2. */
async function refusalOf(args: string[], env?: NodeJS.ProcessEnv) {
  const refused = sandbox.ballast(args, env);
  return (
    ((await refused.ended) === 2 && /^error: .*\[(\w+)\]\n$/.exec(refused.stderr)?.[1]) || refused.stderr
  );
}

describe.runIf(canInspectProcesses())('ballast serve', () => {
  it('starts with a sample below a private folder with an awkward name, and stops everything on Ctrl-C', async () => {
    const dataDir = join(sandbox.folder, `my "data" $HOME's [1]`, 'ballast é');
    const { server, url } = await serve(sandbox, { BALLAST_ADMIN_TOKEN: '' }, ['--data-dir', dataDir]);
    const tokenFile = join(dataDir, 'admin-token');
    const token = readFileSync(tokenFile, 'utf8').trim();
    expect(statSync(tokenFile).mode & 0o777).toBe(0o600);
    expect(server.stdout).toContain(tokenFile);
    expect(server.stdout).not.toContain(token);

    const admin = new Client(url, token);
    const [{ dataset, result }] = (await admin.data(SAMPLE)).runs.nodes;
    expect(result).toMatchObject({
      before: [
        { label: 'rest', count: 576 },
        { label: 'B', count: 49 },
      ],
      after: [{ count: 576 }, { count: 576 }],
    });
    const under = await admin.balance(dataset.id, { steps: [{ randomUnder: {} }], format: 'PARQUET' });
    expect(under.result.after).toMatchObject([{ count: 49 }, { count: 49 }]);
    await admin.mutate('datasetDelete', { datasetId: dataset.id }, '');

    expect(await refusalOf(['serve', '--port', '0', '--data-dir', dataDir])).toBe('DATA_FOLDER_IN_USE');
    expect(await refusalOf(['serve', '--port', new URL(url).port])).toBe('PORT_UNAVAILABLE');
    expect(readdirSync(join(sandbox.folder, '.ballast/postgres/data'))).not.toContain('postmaster.pid');
    expect((await fetch(`${url}/readyz`)).status).toBe(200);

    const parts = [postmasterPid(dataDir), ...server.childPids()];
    expect(await server.stop('SIGINT')).toBe(0);
    expect(server.stderr).toBe('');
    await expect.poll(() => parts.filter(isRunning)).toEqual([]);

    const again = await serve(sandbox, {}, ['--data-dir', dataDir]);
    expect((await again.admin.data('{ datasets { nodes { id } } }')).datasets.nodes).toEqual([]);
    expect((await new Client(again.url, token).send('{ me { id } }')).status).toBe(401);
  });
});

it('names what is wrong with its settings', async () => {
  writeFileSync(join(sandbox.folder, 'a-file'), '');
  expect(await refusalOf(['serve', '--data-dir', 'a-file'])).toBe('BAD_DATA_FOLDER');
  expect(await refusalOf(['worker'])).toBe('BAD_ENVIRONMENT');
  const outside = {
    DATABASE_URL: await startDatabase(sandbox),
    BALLAST_SECRET_KEY: 'a-key-for-signing-links',
  };
  expect(await refusalOf(['worker'], outside)).toBe('MIGRATION_NEEDED');
});
