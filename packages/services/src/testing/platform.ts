import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { limitsSchema } from '@ballast/engine';
import { migrateQueue, openQueue } from '@ballast/queue';
import { migrateDatabase, openStore } from '@ballast/store';
import { startEmbeddedPostgres } from '@ballast/store/embedded';
import { pino } from 'pino';
import { afterAll } from 'vitest';
import { ensureFirstAdmin } from '../access/members.ts';
import { receiveUpload } from '../datasets/uploads.ts';
import { registerDataset } from '../kinds/import.ts';
import type { Platform } from '../platform.ts';

/** A real store and queue for one test file, with no worker. */
export async function testPlatform() {
  const dataDir = mkdtempSync(join(tmpdir(), 'ballast-test-'));
  const postgres = await startEmbeddedPostgres(join(dataDir, 'postgres'));
  const databaseUrl = postgres.url;
  await migrateDatabase(databaseUrl);
  await migrateQueue(databaseUrl);
  const store = await openStore({ databaseUrl, dataDir, onError: console.error });
  const queue = await openQueue({ databaseUrl }, console.error);
  afterAll(async () => {
    await queue.close();
    await store.close();
    await postgres.stop();
    rmSync(dataDir, { recursive: true });
  });
  const log = pino({ level: 'silent' });
  const platform: Platform = {
    store,
    queue,
    limits: limitsSchema.parse({}),
    allowed: { hosts: [], folders: [], closedFolder: dataDir },
    secretKey: 'key',
    version: '1.2.3',
    log,
  };
  const admin = await ensureFirstAdmin(platform, 'token');
  const upload = (text: string) =>
    receiveUpload(platform, admin, { filename: 'a.csv', content: [Buffer.from(text)] });
  const register = async (name: string) =>
    registerDataset(platform, admin, {
      name,
      uploadId: (await upload(name)).id,
      options: { label: 'label' },
    });
  return { platform, admin, dataDir, upload, register };
}
