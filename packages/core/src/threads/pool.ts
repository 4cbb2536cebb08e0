import { Piscina } from 'piscina';

const IDLE_MILLISECONDS = 5000;

let pool: Piscina | undefined;

export async function helpOnThread(entry: URL, order: unknown): Promise<void> {
  pool ??= new Piscina({
    minThreads: 0,
    // The caller decides how many threads help; this only has to be out of its way.
    maxThreads: 256,
    idleTimeout: IDLE_MILLISECONDS,
    recordTiming: false,
    // The host program's flags, such as --input-type, can stop a thread from starting.
    execArgv: [],
    // The limit also sets how much outside memory forces a collection: half as much.
    resourceLimits: { maxOldGenerationSizeMb: 512 },
  });
  await pool.run(order, { filename: entry.href });
}
