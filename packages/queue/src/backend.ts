import { InputError } from '@ballast/core';
import {
  type BackendClasses,
  type IQueueBackend,
  createPostgresBackend,
  createRedisBackend,
  withBackend,
} from 'bullmq';

export interface QueueLocation {
  databaseUrl: string;
  /** Without it, jobs are kept in PostgreSQL. */
  redisUrl?: string;
}

export interface Backend {
  classes: BackendClasses<IQueueBackend, unknown>;
  producerConnection: unknown;
  consumerConnection: unknown;
  close(): void;
}

const CONNECTIONS_PER_POOL = 3;

function postgresBackend(connectionString: string): Backend {
  const connection = { connectionString, max: CONNECTIONS_PER_POOL };
  return {
    classes: withBackend(createPostgresBackend) as Backend['classes'],
    producerConnection: connection,
    consumerConnection: connection,
    close() {},
  };
}

async function redisBackend(url: string, onError: (error: unknown) => void): Promise<Backend> {
  const { Redis } = await import('ioredis');
  // While Redis is away a producer fails at once, and leaves its run to the sweep. A consumer waits.
  const producer = new Redis(url, { lazyConnect: true, enableOfflineQueue: false, maxRetriesPerRequest: 0 });
  let cause = 'no answer';
  producer.on('error', ({ message, code }: NodeJS.ErrnoException) => (cause = message || String(code)));
  await producer.connect().catch(() => {
    producer.disconnect();
    throw new InputError(
      'QUEUE_UNREACHABLE',
      `Cannot connect to Redis (${cause}). Check REDIS_URL, and that the server is running.`,
    );
  });
  const consumer = new Redis(url, { lazyConnect: true, maxRetriesPerRequest: null }).on('error', onError);
  return {
    classes: withBackend(createRedisBackend) as Backend['classes'],
    producerConnection: producer,
    consumerConnection: consumer,
    close() {
      producer.disconnect();
      consumer.disconnect();
    },
  };
}

export async function openBackend(
  { databaseUrl, redisUrl }: QueueLocation,
  onError: (error: unknown) => void,
): Promise<Backend> {
  return redisUrl === undefined ? postgresBackend(databaseUrl) : redisBackend(redisUrl, onError);
}
