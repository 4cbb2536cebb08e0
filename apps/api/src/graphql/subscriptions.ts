import type { FastifyReply, FastifyRequest } from 'fastify';
import {
  type ExecutionResult,
  GraphQLError,
  OperationTypeNode,
  getOperationAST,
  parse,
  specifiedRules,
  validate,
} from 'graphql';
import { createHandler } from 'graphql-sse/lib/use/fastify';
import type { RouteOptions } from '../http/route-options.ts';
import { schema } from '../schema/schema.ts';
import { createContext } from './context.ts';
import { PARSE_OPTIONS, formatError, limitRules } from './guards.ts';

/** Serves subscriptions as server-sent events, one on each connection. */
export function subscriptionHandler(
  options: RouteOptions,
): (request: FastifyRequest, reply: FastifyReply) => Promise<void> {
  const rules = [...specifiedRules, ...limitRules(options.settings)];
  const handle = createHandler<Record<string, unknown>>({
    // Without a stream token there is no shared stream, which another member could join.
    authenticate: () => null,
    validate: (_schema, document) => validate(schema, document, rules),
    onSubscribe({ raw, context: { reply } }, { query, operationName, variables }) {
      let document;
      try {
        document = parse(query, PARSE_OPTIONS);
      } catch (error) {
        return { data: null, errors: [error as GraphQLError] };
      }
      if (getOperationAST(document, operationName)?.operation !== OperationTypeNode.SUBSCRIPTION) {
        return {
          data: null,
          errors: [new GraphQLError('This route takes one subscription. Send the rest to /graphql.')],
        };
      }
      const contextValue = { ...createContext(options, raw, reply) };
      return { schema, document, operationName, variableValues: variables, contextValue };
    },
    onNext(_context, _request, result) {
      const errors = result.errors?.map((error) => formatError(error.toJSON(), error, options.platform));
      return { ...result, errors } as ExecutionResult;
    },
  });
  return (request, reply) => {
    // The library takes any other value for a call to a shared stream, and answers with an empty 404.
    request.headers.accept = 'text/event-stream';
    return handle(request, reply.hijack());
  };
}
