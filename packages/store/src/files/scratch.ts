import { mkdir, mkdtemp, readdir, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';

const TOUCH_MILLISECONDS = 60_000;
const ABANDONED_MILLISECONDS = 10 * TOUCH_MILLISECONDS;

/** Temporary folders for uploads and jobs, which several processes may share. */
export class Scratch {
  readonly #root: string;

  constructor(root: string) {
    this.#root = root;
  }

  async use<Value>(work: (folder: string) => Promise<Value>): Promise<Value> {
    await mkdir(this.#root, { recursive: true, mode: 0o700 });
    const folder = await mkdtemp(join(this.#root, 'work-'));
    // The folder's time tells other processes that its owner is alive.
    const touch = setInterval(
      () => void utimes(folder, new Date(), new Date()).catch(() => {}),
      TOUCH_MILLISECONDS,
    );
    try {
      return await work(folder);
    } finally {
      clearInterval(touch);
      await rm(folder, { recursive: true, force: true });
    }
  }

  /** Removes what killed processes left behind. */
  async removeAbandoned(now: Date): Promise<void> {
    await mkdir(this.#root, { recursive: true, mode: 0o700 });
    for (const name of await readdir(this.#root)) {
      if (!name.startsWith('work-')) continue;
      const folder = join(this.#root, name);
      const status = await stat(folder).catch(() => undefined);
      if (status && now.getTime() - status.mtimeMs > ABANDONED_MILLISECONDS) {
        await rm(folder, { recursive: true, force: true });
      }
    }
  }
}
