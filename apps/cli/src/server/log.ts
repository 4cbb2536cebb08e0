import { type Logger, destination, pino, stdTimeFunctions } from 'pino';

/** Drivers hang their clients and commands on errors, passwords included, so only these members are logged. */
function describeError(error: unknown): unknown {
  if (!(error instanceof Error)) return String(error);
  const { message, code, stack, cause } = error as NodeJS.ErrnoException;
  return { message, code, stack, cause: cause === undefined ? undefined : describeError(cause) };
}

/** JSON lines on standard error. */
export function createLog(level: string): Logger {
  return pino(
    { level, timestamp: stdTimeFunctions.isoTime, serializers: { err: describeError } },
    destination({ fd: 2, sync: true }),
  );
}
