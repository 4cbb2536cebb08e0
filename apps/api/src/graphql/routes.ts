import { ApolloServer } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { fastifyApolloHandler } from '@as-integrations/fastify';
import type { FastifyInstance } from 'fastify';
import type { RouteOptions } from '../http/route-options.ts';
import { schema } from '../schema/schema.ts';
import { type Context, createContext } from './context.ts';
import { PARSE_OPTIONS, formatError, limitRules } from './guards.ts';
import { subscriptionHandler } from './subscriptions.ts';

export async function graphqlRoutes(app: FastifyInstance, options: RouteOptions): Promise<void> {
  const { platform, settings } = options;
  const apollo = new ApolloServer<Context>({
    schema,
    logger: platform.log,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    persistedQueries: false,
    parseOptions: PARSE_OPTIONS,
    validationRules: limitRules(settings),
    formatError: (formatted, error) => formatError(formatted, error, platform),
    plugins: [
      ApolloServerPluginCacheControlDisabled(),
      // These three would reach Apollo's servers.
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  app.addHook('onClose', () => apollo.stop());
  app.route({
    method: ['GET', 'POST'],
    url: '/graphql',
    handler: fastifyApolloHandler(apollo, {
      context: async (request, reply) => createContext(options, request, reply),
    }),
  });
  app.post('/graphql/stream', subscriptionHandler(options));
}
