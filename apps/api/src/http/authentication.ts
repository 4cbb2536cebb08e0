import { InputError } from '@ballast/core';
import { type Actor, type Platform, authenticate } from '@ballast/services';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { ApiSettings } from '../settings.ts';

declare module 'fastify' {
  interface FastifyRequest {
    actor: Actor | null;
  }
  interface FastifyContextConfig {
    /** The route needs no token. Every other one does. */
    public?: boolean;
  }
}

export const SESSION_COOKIE = 'ballast_session';

function secretOf(
  { headers, cookies, host }: FastifyRequest,
  { publicUrl }: ApiSettings,
): string | undefined {
  const { authorization, origin } = headers;
  if (authorization !== undefined) return /^Bearer +(.+)$/i.exec(authorization)?.[1];
  // SameSite does not tell ports apart, so a page from another local server would be sent the cookie too.
  const isOwnPage = origin === undefined || origin === publicUrl || URL.parse(origin)?.host === host;
  return isOwnPage ? cookies[SESSION_COOKIE] : undefined;
}

export function requireCredentials(app: FastifyInstance, platform: Platform, settings: ApiSettings): void {
  app.decorateRequest('actor', null);
  app.addHook('onRequest', async (request) => {
    const secret = !request.routeOptions.config.public && secretOf(request, settings);
    if (secret) request.actor = await authenticate(platform, secret);
  });
  // Strangers are refused in a later hook, so that the rate limit counts them too.
  app.addHook('preParsing', async (request, reply) => {
    if (request.actor || request.routeOptions.config.public) return;
    reply.header('www-authenticate', 'Bearer');
    throw new InputError(
      'UNAUTHENTICATED',
      'This needs a valid token. Send the header "Authorization: Bearer TOKEN", or open a sign-in link.',
    );
  });
}
