import type { Backend } from './backend.ts';

const NAME = 'ballast-errands';
const CONCURRENCY = 16;

/** Like a job, an errand is only a reminder to look at a record. A sweep makes up for one that is lost. */
export type ErrandKind = 'schedule' | 'delivery';

export interface Timer {
  scheduleId: string;
  cron: string;
  timeZone: string;
}

/** Work that waits on the database or the network, and needs no process of its own. */
export interface Errands {
  /** With `unlessQueued`, a record whose errand is waiting or in hand gets no second one. */
  add(kind: ErrandKind, ids: readonly string[], options?: { unlessQueued: boolean }): Promise<void>;
  consume(handle: (kind: ErrandKind, id: string) => Promise<void>): Promise<{ close(): Promise<void> }>;
  /** Adds a `schedule` errand at each of its times, once however many workers there are. */
  setTimer(timer: Timer): Promise<void>;
  removeTimer(scheduleId: string): Promise<void>;
  timers(): Promise<Timer[]>;
  close(): Promise<void>;
}

const JOB_OPTIONS = { removeOnComplete: true, removeOnFail: true };

export async function openErrands(backend: Backend, onError: (error: unknown) => void): Promise<Errands> {
  const { Queue, Worker } = backend.classes;
  const queue = new Queue<{ id: string }>(NAME, { connection: backend.producerConnection });
  await queue.on('error', onError).waitUntilReady();
  return {
    async add(kind, ids, options) {
      if (ids.length === 0) return;
      const optionsOf = (id: string) => ({ ...JOB_OPTIONS, jobId: options?.unlessQueued ? id : undefined });
      await queue.addBulk(ids.map((id) => ({ name: kind, data: { id }, opts: optionsOf(id) })));
    },
    async consume(handle) {
      const worker = new Worker<{ id: string }>(NAME, (job) => handle(job.name as ErrandKind, job.data.id), {
        connection: backend.consumerConnection,
        concurrency: CONCURRENCY,
      });
      await worker.on('error', onError).waitUntilReady();
      return { close: () => worker.close() };
    },
    async setTimer({ scheduleId, cron, timeZone }) {
      const template = { name: 'schedule', data: { id: scheduleId }, opts: JOB_OPTIONS };
      await queue.upsertJobScheduler(scheduleId, { pattern: cron, tz: timeZone }, template);
    },
    async removeTimer(scheduleId) {
      await queue.removeJobScheduler(scheduleId);
    },
    async timers() {
      const schedulers = await queue.getJobSchedulers();
      return schedulers.map(({ key, pattern = '', tz = '' }) => ({
        scheduleId: key,
        cron: pattern,
        timeZone: tz,
      }));
    },
    close: () => queue.close(),
  };
}
