import { Piscina } from 'piscina';

const IDLE_MILLISECONDS = 5000;

/**
 * A thread seldom collects garbage, so it keeps alive all the shared memory that it has seen.
 * After this many bytes the threads are replaced.
 */
const BYTES_BEFORE_RENEWAL = 512 * 2 ** 20;

let pool: Piscina | undefined;
let bytesShared = 0;

export async function helpOnThread(entry: URL, order: unknown): Promise<void> {
  pool ??= new Piscina({
    minThreads: 0,
    // The caller decides how many threads help; this only has to be out of its way.
    maxThreads: 256,
    idleTimeout: IDLE_MILLISECONDS,
    recordTiming: false,
    // The host program's flags, such as --input-type, can stop a thread from starting.
    execArgv: [],
  });
  await pool.run(order, { filename: entry.href });
}

export function noteSharedBytes(bytes: number): void {
  bytesShared += bytes;
}

/** Call between jobs. Threads that are still helping another job finish first. */
export function renewThreadsIfDue(): void {
  if (bytesShared < BYTES_BEFORE_RENEWAL) return;
  void pool?.close().catch(() => {});
  pool = undefined;
  bytesShared = 0;
}
