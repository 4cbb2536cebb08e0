import { SESSION_SECONDS, signIn } from '@ballast/services';
import type { FastifyInstance } from 'fastify';
import { SESSION_COOKIE } from './authentication.ts';
import type { RouteOptions } from './route-options.ts';

const SPENT_LINK =
  'This sign-in link has been used, or has expired.\n' +
  'If you have signed in with this browser, open /graphiql. The server prints a new link each time it starts.\n';

export function signInUrl(origin: string, code: string): string {
  return `${origin}/sign-in?code=${code}`;
}

export async function signInRoutes(
  app: FastifyInstance,
  { platform, settings }: RouteOptions,
): Promise<void> {
  app.get<{ Querystring: { code?: unknown } }>(
    '/sign-in',
    // A HEAD request, such as a link checker's, must not spend the code.
    { config: { public: true }, exposeHeadRoute: false },
    async ({ query: { code } }, reply) => {
      const session = typeof code === 'string' && (await signIn(platform, code));
      if (!session) return reply.code(403).type('text/plain; charset=utf-8').send(SPENT_LINK);
      return reply
        .setCookie(SESSION_COOKIE, session, {
          path: '/',
          httpOnly: true,
          sameSite: 'strict',
          secure: settings.publicUrl?.startsWith('https:') ?? false,
          maxAge: SESSION_SECONDS,
        })
        .redirect('/', 303);
    },
  );
}
