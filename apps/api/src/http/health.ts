import { InputError } from '@ballast/core';
import type { FastifyInstance } from 'fastify';
import type { RouteOptions } from './route-options.ts';

export async function healthRoutes(app: FastifyInstance, { platform }: RouteOptions): Promise<void> {
  const config = { public: true, rateLimit: false } as const;
  app.get('/healthz', { config }, async () => ({ status: 'alive' }));
  app.get('/readyz', { config }, async () => {
    await Promise.all([platform.store.ping(), platform.queue.ping()]).catch(() => {
      throw new InputError('NOT_READY', 'The database or the queue does not answer.');
    });
    return { status: 'ready' };
  });
}
