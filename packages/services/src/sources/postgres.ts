import { Client, DatabaseError, type QueryConfig, types } from 'pg';
import * as z from 'zod';
import { requireAllowedHost } from '../outside/hosts.ts';
import { type SourceKind, refused, unavailable } from './kind.ts';

const BATCH_ROWS = 2000;
const QUERY_MILLISECONDS = 3600_000;
/** The classes of SQLSTATE for a lost connection, a conflict, a lack of resources, and a shutdown. */
const PASSING_STATES = /^(08|40|53|57P)/;

const schema = z
  .strictObject({
    host: z
      .string()
      .regex(/^([\w.-]+|\[[\da-f:]+\])$/i, 'it must be a host name or an address')
      .refine((host) => URL.canParse(`postgresql://${host}`), 'it must be a host name or an address')
      .describe('A host name or an address, with IPv6 in brackets.'),
    port: z.int().min(1).max(65_535).default(5432).describe('The default is 5432.'),
    database: z.string().min(1).describe('The database.'),
    user: z.string().min(1).describe('A role that may only read.'),
    password: z.string().default('').describe("The role's password."),
    tls: z
      .boolean()
      .default(true)
      .describe("Encrypt, and verify the server's certificate. The default is true."),
    query: z
      .string()
      .trim()
      .min(1)
      .describe('One SELECT. Give it an ORDER BY, so that unchanged rows make an unchanged file.'),
  })
  .describe('The rows of a read-only PostgreSQL query.');

type Settings = z.output<typeof schema>;

const urlOf = ({ host, port }: Settings): URL => new URL(`postgresql://${host}:${port}`);

/** Cells stay the text that PostgreSQL prints, so that no number or date is rounded on the way. */
const AS_TEXT = {
  getTypeParser: (type: unknown) => (text: string) =>
    type === types.builtins.BOOL ? `${text === 't'}` : text,
} as typeof types;

async function* csvOf(client: Client, query: string): AsyncGenerator<Uint8Array> {
  const { stringify } = await import('csv-stringify/sync');
  await client.query(
    `BEGIN READ ONLY; SET LOCAL statement_timeout = ${QUERY_MILLISECONDS}; SET LOCAL TimeZone = 'UTC';
     SET LOCAL DateStyle = 'ISO'; SET LOCAL extra_float_digits = 3; SET LOCAL client_encoding = 'UTF8'`,
  );
  // A cursor takes only a query, and the extended protocol only one statement, so none can end the transaction.
  await client.query({
    text: `DECLARE pulled NO SCROLL CURSOR FOR ${query}`,
    queryMode: 'extended',
  } as QueryConfig);
  for (let isFirst = true; ; isFirst = false) {
    const { rows, fields } = await client.query({
      text: `FETCH ${BATCH_ROWS} FROM pulled`,
      rowMode: 'array',
    });
    yield Buffer.from(stringify(isFirst ? [fields.map(({ name }) => name), ...rows] : rows));
    if (rows.length < BATCH_ROWS) return;
  }
}

export const postgresSource: SourceKind<typeof schema> = {
  schema,
  locate: (settings) => `${urlOf(settings).href}/${settings.database}: ${settings.query}`,
  check: (settings, allowed) => requireAllowedHost(allowed, urlOf(settings), 'settings.postgres.host'),

  async read({ host, port, database, user, password, tls, query }, pull) {
    const client = new Client({
      host: host.replaceAll(/[[\]]/g, ''),
      port,
      database,
      user,
      // Given as a blank, it would be looked up in the server's environment and password file.
      password: () => password,
      ssl: tls,
      types: AS_TEXT,
      application_name: 'ballast',
      connectionTimeoutMillis: 10_000,
      keepAlive: true,
    });
    // A lost connection also fails the query in hand.
    client.on('error', () => {});
    pull.signal.addEventListener('abort', () => void client.end());
    try {
      await client.connect();
      await pull.receive({ filename: 'query.csv', content: csvOf(client, query) });
    } catch (error) {
      if (!(error instanceof DatabaseError)) throw error;
      throw (PASSING_STATES.test(error.code ?? '') ? unavailable : refused)(error.message);
    } finally {
      await client.end();
    }
  },
};
