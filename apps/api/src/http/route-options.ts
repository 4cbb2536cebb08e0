import type { Platform } from '@ballast/services';
import type { FastifyReply } from 'fastify';
import type { ApiSettings } from '../settings.ts';

/** What each group of routes is registered with. */
export interface RouteOptions {
  platform: Platform;
  settings: ApiSettings;
}

/** Aborts once the answer has been sent, or the client has gone. */
export function whileConnected(reply: FastifyReply): AbortSignal {
  const connection = new AbortController();
  if (reply.raw.closed) connection.abort();
  reply.raw.once('close', () => connection.abort());
  return connection.signal;
}
