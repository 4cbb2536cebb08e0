export { type Row, type Tables, toJson, violates } from './database.ts';
export type { StoredFile } from './files/files.ts';
export { migrateDatabase, requireMigratedDatabase } from './schema-version.ts';
export { type Store, openStore } from './store.ts';
export { or } from '@prisma/orm-postgres/orm-client';
