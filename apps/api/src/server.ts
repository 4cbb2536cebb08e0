import { InputError } from '@ballast/core';
import type { Platform } from '@ballast/services';
import cookies from '@fastify/cookie';
import rateLimit from '@fastify/rate-limit';
import fastify from 'fastify';
import { graphqlRoutes } from './graphql/routes.ts';
import { requireCredentials } from './http/authentication.ts';
import { downloadRoutes } from './http/downloads.ts';
import { answerErrorsAsJson } from './http/errors.ts';
import { graphiqlRoutes } from './http/graphiql.ts';
import { healthRoutes } from './http/health.ts';
import { signInRoutes } from './http/sign-in.ts';
import { uploadRoutes } from './http/uploads.ts';
import type { ApiSettings } from './settings.ts';

const ROUTES = [healthRoutes, signInRoutes, graphiqlRoutes, graphqlRoutes, uploadRoutes, downloadRoutes];

export interface RunningApi {
  url: string;
  stop(): Promise<void>;
}

export async function startApi(platform: Platform, settings: ApiSettings): Promise<RunningApi> {
  // Fastify's own log stays off, since its lines hold URLs, and those of sign-in and download links are secrets.
  const app = fastify({ forceCloseConnections: true, routerOptions: { maxParamLength: 4000 } });
  answerErrorsAsJson(app, platform);
  app.addHook('onRequest', async (_request, reply) => {
    reply.headers({ 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' });
  });
  await app.register(cookies);
  requireCredentials(app, platform, settings);
  await app.register(rateLimit, {
    max: settings.requestsPerMinute,
    timeWindow: 60_000,
    keyGenerator: ({ actor, ip }) => actor?.id ?? ip,
    errorResponseBuilder: (_request, { max, after }) =>
      new InputError('RATE_LIMITED', `You are over the limit of ${max} requests a minute. Wait ${after}.`),
  });
  for (const routes of ROUTES) await app.register(routes, { platform, settings });

  const { host, port } = settings;
  try {
    await app.listen({ host, port });
  } catch (error) {
    await app.close();
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (syscall === undefined) throw error;
    const cause = code === 'EADDRINUSE' ? 'another program is using it' : code;
    throw new InputError(
      'PORT_UNAVAILABLE',
      `Cannot listen on port ${port} of ${host}: ${cause}. Choose another with --port or --host.`,
    );
  }
  const url = app.listeningOrigin.replace('//0.0.0.0', '//127.0.0.1').replace('//[::]', '//[::1]');
  return { url: settings.publicUrl ?? url, stop: () => app.close() };
}
