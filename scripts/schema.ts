// `write` regenerates the GraphQL schema file and Prisma's contract. `check` fails if either has drifted.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { printSchema } from 'graphql';
import { schema } from '../apps/api/src/schema/schema.ts';
import { startEmbeddedPostgres } from '../packages/store/src/embedded/index.ts';
import { migrateDatabase } from '../packages/store/src/index.ts';

const GENERATED = ['schema.graphql', 'prisma/contract.json', 'prisma/contract.d.ts'];

function prisma(...args: string[]): void {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['scripts/prisma.ts', ...args], {
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`prisma ${args[0]} ${args[1]} failed:\n${stdout}${stderr}`);
}

function write(): void {
  writeFileSync('schema.graphql', `${printSchema(schema)}\n`);
  prisma('contract', 'emit');
}

function checkGeneratedFiles(): void {
  const before = GENERATED.map((path) => ({ path, text: readFileSync(path, 'utf8') }));
  write();
  const stale = before.filter(({ path, text }) => readFileSync(path, 'utf8') !== text);
  for (const { path, text } of stale) writeFileSync(path, text);
  if (stale.length === 0) return;
  throw new Error(`Out of date: ${stale.map(({ path }) => path).join(', ')}. Run \`pnpm schema:write\`.`);
}

/** Prisma's own check of the migrations misses a change of the contract that has no migration. */
async function checkMigrations(): Promise<void> {
  prisma('migration', 'check');
  const folder = mkdtempSync(join(tmpdir(), 'ballast-schema-'));
  const postgres = await startEmbeddedPostgres(folder);
  try {
    await migrateDatabase(postgres.url);
    prisma('db', 'verify', '--db', postgres.url);
  } finally {
    await postgres.stop();
    rmSync(folder, { recursive: true });
  }
}

process.chdir(join(import.meta.dirname, '..'));
if (process.argv[2] === 'write') {
  write();
} else {
  checkGeneratedFiles();
  await checkMigrations();
  console.log('The GraphQL schema, the Prisma contract and the migrations agree with the source.');
}
