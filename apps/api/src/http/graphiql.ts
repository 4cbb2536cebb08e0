import staticFiles from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import type { RouteOptions } from './route-options.ts';

// The browser itself then refuses any request that would leave this server.
const CONTENT_POLICY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "font-src 'self' data:",
  "frame-ancestors 'none'",
].join('; ');

export async function graphiqlRoutes(app: FastifyInstance, { settings }: RouteOptions): Promise<void> {
  await app.register(staticFiles, { root: settings.graphiqlDir, serve: false });
  const config = { public: true };
  app.get('/', { config }, (_request, reply) => reply.redirect('/graphiql'));
  app.get('/graphiql', { config }, (_request, reply) =>
    reply.header('content-security-policy', CONTENT_POLICY).sendFile('index.html'),
  );
  app.get<{ Params: { name: string } }>('/graphiql/assets/:name', { config }, ({ params }, reply) =>
    reply.sendFile(`assets/${params.name}`, { maxAge: '365d', immutable: true }),
  );
}
