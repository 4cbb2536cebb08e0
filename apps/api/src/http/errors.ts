import { InputError } from '@ballast/core';
import { type Platform, describeFault } from '@ballast/services';
import type { FastifyError, FastifyInstance } from 'fastify';

const STATUS_OF_CODE: Record<string, number> = {
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  BAD_LINK: 403,
  NOT_FOUND: 404,
  LIMIT_EXCEEDED: 413,
  RATE_LIMITED: 429,
  INTERNAL_ERROR: 500,
  JOB_CRASHED: 500,
  WORKER_LOST: 500,
  NOT_READY: 503,
  NO_ANSWER: 503,
  DISK_FULL: 507,
};

export interface PublicError {
  message: string;
  extensions: { code: string; field?: string };
}

/** What a client may be told of an error. The details of our own faults go only to the log. */
export function publicError(error: unknown, { log }: Platform): PublicError {
  if (error instanceof InputError) {
    return { message: error.message, extensions: { code: error.code, field: error.field } };
  }
  log.error({ err: error }, 'A request failed');
  const { code, message } = describeFault(error);
  return { message, extensions: { code } };
}

/** Every route reports errors in the shape that GraphQL does. */
export function answerErrorsAsJson(app: FastifyInstance, platform: Platform): void {
  app.setNotFoundHandler(() => {
    throw new InputError('NOT_FOUND', 'There is no such route. GraphQL is at POST /graphql.');
  });
  app.setErrorHandler<FastifyError>((error, request, reply) => {
    // A client that hangs up in the middle of its request is no fault of ours.
    const status = request.raw.errored ? 400 : (error.statusCode ?? 500);
    const answer =
      status < 500
        ? { message: error.message, extensions: { code: 'BAD_REQUEST' } }
        : publicError(error, platform);
    const { code } = answer.extensions;
    // Otherwise the rest of the file would still be received, only to be thrown away.
    if (code === 'LIMIT_EXCEEDED') reply.header('connection', 'close');
    return reply.code(status < 500 ? status : (STATUS_OF_CODE[code] ?? 400)).send({ errors: [answer] });
  });
}
