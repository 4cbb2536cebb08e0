import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import type { Logger } from 'pino';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
const PATIENCE_MILLISECONDS = 10_000;

export interface Lifetime {
  /** Aborts when the process is told to stop. */
  signal: AbortSignal;
  /** Parts stop in the reverse of the order in which they were added. */
  onStop(part: string, stop: () => unknown): void;
}

/** Starts a server's parts, and stops those that did start when a signal comes or a later one fails. */
export async function runUntilStopped(
  log: Logger,
  start: (lifetime: Lifetime) => Promise<void>,
): Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  // The handlers stay, since a launcher such as npx passes on a Ctrl-C that the terminal has already sent.
  for (const name of STOP_SIGNALS) process.on(name, () => stopping.abort());
  // Output that nobody reads any more is no reason to die with the database running.
  process.stdout.on('error', () => {});
  const parts: { part: string; stop: () => unknown }[] = [];
  try {
    await start({ signal, onStop: (part, stop) => parts.unshift({ part, stop }) });
    if (!signal.aborted) await once(signal, 'abort');
  } finally {
    for (const { part, stop } of parts) {
      // A part that waits for a service that is down must not keep the others running.
      const patience = new AbortController();
      const tooLate = delay(PATIENCE_MILLISECONDS, undefined, { signal: patience.signal }).then(() => {
        throw new Error('It took too long.');
      });
      await Promise.race([Promise.try(stop), tooLate])
        .catch((err: unknown) => log.error({ err }, `The ${part} did not stop cleanly`))
        .finally(() => patience.abort());
    }
    setTimeout(() => process.exit(), 1000).unref();
  }
}
