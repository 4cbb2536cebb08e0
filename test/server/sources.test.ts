import { createHash } from 'node:crypto';
import { mkdirSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import getPort from 'get-port';
import { Client as Postgres } from 'pg';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { type Answer, type Client, codesOf } from '../support/client.ts';
import { listen } from '../support/loopback.ts';
import { Sandbox } from '../support/processes.ts';
import { hasS3, startS3 } from '../support/s3.ts';
import { serve, startDatabase } from '../support/servers.ts';

const CSV = 'x,label\n1,a\n2,b\n';
const SECRET = 'a-secret-of-the-source';

const sandbox = new Sandbox();
const [allowedFolder, otherFolder] = ['allowed', 'allowed-not'].map((name) => join(sandbox.folder, name));
const dataDir = join(allowedFolder, 'data');
const forbidden = await listen();
const mirror = await listen((_request, response) => response.end(CSV));
const redirects: Record<string, string> = {
  '/mirror': mirror.url,
  '/forbidden': forbidden.url,
  '/loop': '/loop',
};
const web = await listen(({ url }, response) => {
  if (redirects[url]) return response.writeHead(302, { location: redirects[url] }).end();
  if (url === '/cut')
    return response.writeHead(200, { 'content-length': 1000 }).write(CSV, () => response.destroy());
  return response.writeHead(url.startsWith('/rows.csv') ? 200 : 404).end(CSV);
});
const s3Port = await getPort({ host: '127.0.0.1' });
let admin: Client;
let database: Postgres;
let connection: object;

beforeAll(async () => {
  for (const folder of [allowedFolder, otherFolder]) mkdirSync(folder);
  for (const { close } of [forbidden, mirror, web]) sandbox.defer(close);
  const DATABASE_URL = await startDatabase(sandbox);
  const { host, hostname, port, username: user, password, pathname } = new URL(DATABASE_URL);
  connection = {
    host: hostname,
    port: Number(port),
    user,
    password,
    database: pathname.slice(1),
    tls: false,
  };
  const BALLAST_ALLOWED_HOSTS = [web.host, mirror.host, host, `127.0.0.1:${s3Port}`].join(',');
  const settings = {
    DATABASE_URL,
    BALLAST_ALLOWED_HOSTS,
    BALLAST_ALLOWED_FOLDERS: allowedFolder,
    PGPASSWORD: password,
  };
  ({ admin } = await serve(sandbox, settings, ['--data-dir', dataDir]));
  database = new Postgres({ connectionString: DATABASE_URL });
  await database.connect();
  sandbox.defer(() => database.end());
});
afterAll(() => sandbox.close());

const create = (settings: object) =>
  admin.mutate('sourceCreate', { name: 'rows', settings }, 'source { id location }');

/** The hash of what was pulled, or the code of the refusal. */
async function pull(settings: object) {
  const created = await create(settings);
  if (!created.source) return codesOf(created)[0];
  const { run } = await admin.mutate('sourcePull', { sourceId: created.source.id });
  const { failure } = await admin.until(run.id);
  const { result } = (
    await admin.data(`{ run(id: "${run.id}") { result { ... on PullResult { sha256 } } } }`)
  ).run;
  return failure?.code ?? result.sha256;
}

const hashOf = (text: string) => createHash('sha256').update(text).digest('hex');

describe('a file', () => {
  const at = (path: string) => pull({ file: { path: `${allowedFolder}/${path}` } });

  it('is the newest match of a glob, or the one with exactly that name', async () => {
    for (const [name, seconds] of Object.entries({ 'day-1.csv': 3, 'day-2.csv': 2, 'day-[1].txt': 1 })) {
      writeFileSync(join(allowedFolder, name), name);
      utimesSync(join(allowedFolder, name), seconds, seconds);
    }
    expect(await at('day-*.csv')).toBe(hashOf('day-1.csv'));
    expect(await at('day-[1].txt')).toBe(hashOf('day-[1].txt'));
    expect(await at('night-*.csv')).toBe('SOURCE_REFUSED');
  });

  it('is never outside the allowed folder, nor in the data folder', async () => {
    writeFileSync(join(otherFolder, 'rows.csv'), CSV);
    symlinkSync(join(otherFolder, 'rows.csv'), join(allowedFolder, 'link.csv'));
    symlinkSync(otherFolder, join(allowedFolder, 'linked'));
    const paths = [
      'link.csv',
      'link.*',
      'linked/rows.csv',
      '../allowed-not/rows.csv',
      '{..,x}/allowed-not/*',
      'data/secret-key',
      '*/secret-key',
    ];
    for (const path of paths) expect([path, await at(path)]).toEqual([path, 'FOLDER_NOT_ALLOWED']);
  });
});

describe('a URL', () => {
  const headers = [{ name: 'x-key', value: SECRET }];
  const at = (path: string) => pull({ http: { url: web.url + path, headers } });

  it('is followed to an allowed host, which is not sent the headers', async () => {
    expect(await at('/mirror')).toBe(hashOf(CSV));
    expect([web, mirror].map(({ heard }) => heard.at(-1)!.headers['x-key'])).toEqual([SECRET, undefined]);
  });

  it('never reaches another host, directly or by a redirect', async () => {
    expect(await pull({ http: { url: forbidden.url } })).toBe('HOST_NOT_ALLOWED');
    expect(await at('/forbidden')).toBe('HOST_NOT_ALLOWED');
    expect(codesOf(await admin.mutate('webhookCreate', { name: 'hook', url: forbidden.url }, ''))).toEqual([
      'HOST_NOT_ALLOWED',
    ]);
    expect(forbidden.heard).toEqual([]);
  });

  it('fails on an error page, a loop, and a body that is cut short', async () => {
    expect(await Promise.all(['/gone', '/loop', '/cut'].map(at))).toEqual([
      'SOURCE_REFUSED',
      'SOURCE_REFUSED',
      'SOURCE_UNAVAILABLE',
    ]);
    expect(web.heard.filter(({ url }) => url === '/cut')).toHaveLength(3);
  });

  it('has its secrets neither shown nor stored as they are', async () => {
    const answers: Answer[] = [
      await create({ http: { url: `${web.url}/rows.csv?token=${SECRET}`, headers } }),
      await create({ http: { url: `http://me:${SECRET}@${web.host}` } }),
      await create({ http: { url: web.url, headers: [{ name: 'x-key', value: `${SECRET}\n` }] } }),
    ];
    expect(answers.map((answer) => answer.source?.location ?? codesOf(answer)[0])).toEqual([
      `${web.url}/rows.csv`,
      'BAD_PARAMETER',
      'BAD_PARAMETER',
    ]);
    expect(JSON.stringify([answers, (await database.query('SELECT * FROM sources')).rows])).not.toContain(
      SECRET,
    );
  });
});

describe('a PostgreSQL query', () => {
  const of = (query: string, changes = {}) => pull({ postgres: { ...connection, query, ...changes } });

  it('gives every row, with its cells as PostgreSQL has them', async () => {
    const cells = `9007199254740993 AS big, 0.10::numeric AS exact, true AS flag, NULL AS none, 'a,"b"' AS text`;
    const rows = Array.from(
      { length: 4000 },
      (_, row) => `${row + 1},9007199254740993,0.10,true,,"a,""b"""\n`,
    );
    expect(await of(`SELECT n, ${cells} FROM generate_series(1, 4000) n ORDER BY n;`)).toBe(
      hashOf(`n,big,exact,flag,none,text\n${rows.join('')}`),
    );
  });

  it('cannot write', async () => {
    await database.query(`CREATE TABLE kept AS SELECT 1 AS n;
      CREATE FUNCTION empty_kept() RETURNS int LANGUAGE sql AS 'DELETE FROM kept RETURNING n'`);
    for (const query of [
      'DELETE FROM kept RETURNING n',
      'SELECT 1; COMMIT; DELETE FROM kept',
      'SELECT empty_kept()',
    ])
      expect(await of(query)).toBe('SOURCE_REFUSED');
    expect((await database.query('SELECT n FROM kept')).rowCount).toBe(1);
  });

  it("does not borrow the server's password", async () => {
    expect(await of('SELECT 1', { password: '' })).toMatch(/^SOURCE_/);
  });
});

it.runIf(hasS3())('reads an S3 object, with the right key only', async () => {
  const s3 = await startS3(sandbox, s3Port, { bucket: 'rows', key: 'day 1/rows.csv', body: CSV });
  expect(await pull({ s3 })).toBe(hashOf(CSV));
  expect(await pull({ s3: { ...s3, secretAccessKey: 'wrong' } })).toBe('SOURCE_REFUSED');
  expect(await pull({ s3: { ...s3, key: 'absent.csv' } })).toBe('SOURCE_REFUSED');
  expect(await pull({ s3: { ...s3, endpoint: forbidden.url } })).toBe('HOST_NOT_ALLOWED');
});

it('repeats no credential when it refuses the shape of some settings', async () => {
  const refusalOf = async (settings: object) => {
    const query = 'mutation ($input: SourceCreateInput!) { sourceCreate(input: $input) { source { id } } }';
    return JSON.stringify(await admin.answer(query, { input: { name: 'rows', settings } }));
  };
  const refusals = await Promise.all([
    refusalOf({ postgres: { ...connection, password: `${SECRET}; ${SECRET}` } }),
    refusalOf({ postgres: { ...connection, query: 'SELECT 1', password: [SECRET] } }),
    refusalOf({ http: { url: web.url, headers: { authorization: SECRET } } }),
    refusalOf({ http: { url: web.url, headers: [`authorization: ${SECRET}`] } }),
  ]);
  expect(refusals[0]).toMatch(/input\.settings\.postgres.*query.*was not provided/);
  for (const refusal of refusals) {
    expect(refusal).toContain('got an invalid value at');
    expect(refusal).not.toContain(SECRET);
  }
});
