import { Piscina } from 'piscina';
import { packLargeViews } from './large-views.ts';

const IDLE_MILLISECONDS = 5000;

let pool: Piscina | undefined;

/** Gives what the entry returns, which must `unpackLargeViews` its order. An abort ends the thread. */
export function helpOnThread<Result = void>(
  entry: URL,
  order: unknown,
  signal?: AbortSignal,
): Promise<Result> {
  pool ??= new Piscina({
    minThreads: 0,
    // The caller decides how many threads help; this only has to be out of its way.
    maxThreads: 256,
    idleTimeout: IDLE_MILLISECONDS,
    recordTiming: false,
    // A thread that is stopped while it loads can miss the stop. Waiting on an atomic, it would then hang the exit.
    atomics: 'disabled',
    // The host program's flags, such as --input-type, can stop a thread from starting.
    execArgv: [],
    // The limit also sets how much outside memory forces a collection: half as much.
    resourceLimits: { maxOldGenerationSizeMb: 512 },
  });
  return pool.run(packLargeViews(order), { filename: entry.href, signal });
}
