export { type JobQueue, LANES, type Lane, type QueueLocation, migrateQueue, openQueue } from './queue.ts';
export type { ErrandKind, Timer } from './errands.ts';
