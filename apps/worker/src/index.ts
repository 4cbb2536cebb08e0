export { Children } from './children.ts';
export { type RunningWorker, type WorkerSettings, startWorker } from './worker.ts';
