export { lockFolder } from './folder-lock.ts';
export { type EmbeddedPostgres, startEmbeddedPostgres } from './postgres.ts';
export { keptSecret } from './secret-file.ts';
