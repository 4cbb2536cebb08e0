import { type Job, type JobsOptions, runMigrations } from 'bullmq';
import { Client } from 'pg';
import { type QueueLocation, openBackend } from './backend.ts';
import { type Errands, openErrands } from './errands.ts';
import { awaitChildren, childOptions } from './flow.ts';

export type { QueueLocation };

/** Someone is waiting on a short job, so it never stands behind a long one. */
export const LANES = ['long', 'short'] as const;
export type Lane = (typeof LANES)[number];

/** A job is only a reminder: the run's record says what to do, and whether it is still wanted. */
interface JobData {
  runId: string;
}

export interface Consumer {
  /** Takes no more jobs, and waits for those in hand. */
  close(): Promise<void>;
}

export interface JobQueue {
  /** A run that already has a job, waiting or active, gets no second one. */
  add(lane: Lane, runIds: readonly string[]): Promise<void>;
  /**
   * A job is delivered at least once. If `handle` throws, it is delivered again shortly. If it returns the ids of runs,
   * those become the job's children, and it is delivered again when they have ended.
   */
  consume(
    lane: Lane,
    concurrency: number,
    handle: (runId: string) => Promise<string[] | void>,
  ): Promise<Consumer>;
  errands: Errands;
  ping(): Promise<void>;
  close(): Promise<void>;
}

const JOB_OPTIONS = {
  attempts: 5,
  backoff: { type: 'exponential', delay: 500 },
  removeOnComplete: true,
  removeOnFail: true,
};

// The run's record counts lost attempts, so BullMQ need not give up on a stalled job.
const STALL_OPTIONS = { lockDuration: 15_000, stalledInterval: 5000, maxStalledCount: 1000 };

/** Prepares PostgreSQL to hold jobs. It is done with Redis too, so that REDIS_URL can be unset later. */
export async function migrateQueue(databaseUrl: string): Promise<void> {
  const client = new Client({ connectionString: databaseUrl });
  await client.connect();
  await runMigrations(client).finally(() => client.end());
}

export async function openQueue(
  location: QueueLocation,
  onError: (error: unknown) => void,
): Promise<JobQueue> {
  const backend = await openBackend(location, onError);
  const { Queue, Worker } = backend.classes;
  const nameOf = (lane: Lane): string => `ballast-${lane}`;
  const producerOf = (lane: Lane) =>
    new Queue<JobData>(nameOf(lane), { connection: backend.producerConnection }).on('error', onError);
  const producers = { long: producerOf('long'), short: producerOf('short') };
  const [errands] = await Promise.all([
    openErrands(backend, onError),
    ...LANES.map((lane) => producers[lane].waitUntilReady()),
  ]);

  async function add(lane: Lane, runIds: readonly string[], options?: JobsOptions): Promise<void> {
    await producers[lane].addBulk(
      runIds.map((runId) => ({
        name: 'run',
        data: { runId },
        opts: { ...JOB_OPTIONS, ...options, jobId: runId },
      })),
    );
  }

  return {
    errands,
    add,
    async consume(lane, concurrency, handle) {
      async function take(job: Job<JobData>, token?: string): Promise<void> {
        const children = await handle(job.data.runId);
        if (!children) return;
        await add(lane, children, childOptions(job));
        await awaitChildren(job, token!);
      }
      const worker = new Worker<JobData>(nameOf(lane), take, {
        connection: backend.consumerConnection,
        concurrency,
        ...STALL_OPTIONS,
      }).on('error', onError);
      await worker.waitUntilReady();
      return { close: () => worker.close() };
    },
    async ping() {
      await producers.short.isPaused();
    },
    async close() {
      await Promise.all([errands, ...Object.values(producers)].map((producer) => producer.close()));
      backend.close();
    },
  };
}
