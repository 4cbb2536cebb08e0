import { InputError } from '@ballast/core';
import { type ControlClient, createPostgresControlClient } from '@prisma/orm-postgres/control';
import { Client } from 'pg';
import contract from '../../../prisma/contract.json' with { type: 'json' };
import { findInstallation } from './installation.ts';

const MIGRATION_LOCK = 0xba11a57;

/** Only one process at a time gets in. */
async function withSchemaLock(url: string, work: (control: ControlClient) => Promise<void>): Promise<void> {
  const lockHolder = new Client({ connectionString: url, connectionTimeoutMillis: 10_000 });
  await lockHolder.connect().catch(({ message, code }: NodeJS.ErrnoException) => {
    throw new InputError(
      'DATABASE_UNREACHABLE',
      `Cannot connect to PostgreSQL (${message || code}). Check DATABASE_URL, and that the server is running.`,
    );
  });
  const control = createPostgresControlClient();
  try {
    await lockHolder.query('SELECT pg_advisory_lock($1)', [MIGRATION_LOCK]);
    await control.connect(url);
    await work(control);
  } finally {
    await control.close();
    await lockHolder.end();
  }
}

async function isCurrent(control: ControlClient): Promise<boolean> {
  return (await control.readSignature())?.storageHash === contract.storage.storageHash;
}

export function migrateDatabase(url: string): Promise<void> {
  return withSchemaLock(url, async (control) => {
    if (await isCurrent(control)) return;
    const { root, migrationsDir } = findInstallation();
    const invocation = { cwd: root, configPath: undefined, dbGiven: true };
    const outcome = await control.migrate({ contract, migrationsDir, invocation });
    if (outcome.ok) return;
    throw new InputError(
      'MIGRATION_FAILED',
      `The database could not be migrated (${outcome.failure.message}). ` +
        'Ballast needs a database of its own, which no later release has used.',
    );
  });
}

export function requireMigratedDatabase(url: string): Promise<void> {
  return withSchemaLock(url, async (control) => {
    if (await isCurrent(control)) return;
    throw new InputError(
      'MIGRATION_NEEDED',
      'The database does not have the schema of this release. Run `ballast migrate` first.',
    );
  });
}
