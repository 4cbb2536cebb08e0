import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** One job's temporary files. They are removed when the job ends, and also if the process exits in the middle of it. */
export class TemporaryFiles {
  readonly #paths: string[] = [];
  readonly #scratchDir: string;
  #folder: string | undefined;
  #count = 0;

  static readonly #live = new Set<TemporaryFiles>();

  static readonly #removeAll = (): void => {
    for (const files of TemporaryFiles.#live) files.remove();
  };

  constructor(scratchDir = tmpdir()) {
    this.#scratchDir = scratchDir;
  }

  /** A path in a folder that only this user can enter. */
  readonly scratchPath = (): string => {
    this.#folder ??= this.#track(mkdtempSync(join(this.#scratchDir, 'ballast-')));
    return join(this.#folder, String(this.#count++));
  };

  /** A path from which a finished file can be renamed to `target`, since it is on the same file system. */
  pathBeside(target: string): string {
    return this.#track(join(dirname(target), `.ballast-${randomUUID()}.partial`));
  }

  remove(): void {
    for (const path of this.#paths.splice(0)) rmSync(path, { recursive: true, force: true });
    if (TemporaryFiles.#live.delete(this) && TemporaryFiles.#live.size === 0) {
      process.off('exit', TemporaryFiles.#removeAll);
    }
  }

  #track(path: string): string {
    if (TemporaryFiles.#live.size === 0) process.on('exit', TemporaryFiles.#removeAll);
    TemporaryFiles.#live.add(this);
    this.#paths.push(path);
    return path;
  }
}
