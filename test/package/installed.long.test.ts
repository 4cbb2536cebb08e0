// What a user gets from the committed tree, on the system's own Node and npm.
import { execFile } from 'node:child_process';
import { copyFileSync, globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { Client, textAt } from '../support/client.ts';
import { caseFile } from '../support/inputs.ts';
import { ADMIN_TOKEN, Sandbox } from '../support/processes.ts';

const ROOT = join(import.meta.dirname, '../..');
const PATH = process.env.PATH.split(delimiter)
  .filter((folder) => !folder.includes('node_modules'))
  .join(delimiter);
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^(npm_|pnpm_|NODE_PATH|INIT_CWD|VITEST)/i.test(name),
);
const env = { ...Object.fromEntries(inherited), PATH };

const run = async (cwd, program, ...args) =>
  (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;

const LIBRARY_USE = `
import { Table, resample } from 'ballast';
const labels = Array.from({ length: 30_000 }, (_, row) => +(row % 5 === 0));
const values = Float64Array.from({ length: 8 * labels.length }, (_, cell) => Math.sin(cell * cell));
const { after } = await resample(Table.fromMatrix({ values, columns: 8, labels }), { method: 'smote', threads: 2 });
console.log(JSON.stringify(after));
`;

const sandbox = new Sandbox();
const clone = join(sandbox.folder, 'clone');
beforeAll(() => run(sandbox.folder, 'git', 'clone', '--quiet', ROOT, clone));
afterAll(() => sandbox.close());

async function packed() {
  await run(clone, 'npx', '-y', 'pnpm@12.31.0', 'pack');
  return globSync(join(clone, 'ballast-*.tgz'))[0];
}

describe.each([
  ['the packed tarball', packed],
  ['a git URL', () => `git+file://${clone}`],
])('installed from %s', (name, sourceOf) => {
  const project = join(sandbox.folder, name);
  const ballast = join(project, 'node_modules/.bin/ballast');

  beforeAll(async () => {
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
    await run(project, 'npm', 'install', await sourceOf());
  });

  test('ballast balance writes its file', async () => {
    copyFileSync(caseFile('hundred-and-ten.csv'), join(project, 'in.csv'));
    await run(
      project,
      ballast,
      'balance',
      'in.csv',
      '--label',
      'label',
      '--method',
      'smote',
      '--out',
      'out.csv',
    );
    expect(readFileSync(join(project, 'out.csv'), 'utf8').match(/,rare\r?$/gm)).toHaveLength(100);
  });

  test('the library runs on threads, and lets the process end', async () => {
    const after = JSON.parse(await run(project, 'node', '--input-type=module', '--eval', LIBRARY_USE));
    expect(after.map(({ count }) => count)).toEqual([24_000, 24_000]);
  });

  test("the library's types check its options", async () => {
    const call = (params) => `await resample(table, { method: 'near-miss', params: ${params} });`;
    const source = `import { Table, resample } from 'ballast';\ndeclare const table: Table;\n${call('{ version: 2 }')}\n${call("{ version: 'two' }")}`;
    writeFileSync(join(project, 'use.ts'), source);
    const check = run(
      project,
      join(ROOT, 'node_modules/.bin/tsc'),
      '--noEmit',
      '--strict',
      '--module',
      'nodenext',
      '--skipLibCheck',
      'use.ts',
    );
    await expect(check).rejects.toMatchObject({ stdout: expect.stringMatching(/^use\.ts\(4,/) });
  });

  test('ballast serve serves the balanced sample and GraphiQL, and stops on Ctrl-C', async () => {
    const args = ['serve', '--port', '0', '--data-dir', join(project, 'data')];
    const server = sandbox.start(ballast, args, { PATH, BALLAST_ADMIN_TOKEN: ADMIN_TOKEN });
    const url = await server.printed(/ready at (\S+)\n/);
    const query = '{ runs(kind: BALANCE) { nodes { result { ... on BalanceResult { downloadUrl } } } } }';
    const [{ result }] = (await new Client(url, ADMIN_TOKEN).data(query)).runs.nodes;
    expect((await textAt(result.downloadUrl)).trim().split('\n')).toHaveLength(1 + 2 * 576);
    expect(await (await fetch(`${url}/graphiql`)).text()).toContain('<script');
    expect(await server.stop('SIGINT')).toBe(0);
  });
});
