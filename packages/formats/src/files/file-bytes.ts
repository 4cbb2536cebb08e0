import { closeSync, openSync, readSync, writeSync } from 'node:fs';

/**
 * Threads open a file for each use rather than share a descriptor: one that is still running after a job
 * was cancelled must not touch whatever file has that number by then.
 */
function withFile<T>(path: string, flags: string, use: (descriptor: number) => T): T {
  const descriptor = openSync(path, flags);
  try {
    return use(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Fills `target` from `position` on, and returns the part that the file could fill. */
export function readInto(path: string, position: number, target: Buffer): Buffer {
  return withFile(path, 'r', (descriptor) => {
    let filled = 0;
    for (let count = 1; count > 0 && filled < target.length; filled += count) {
      count = readSync(descriptor, target, filled, target.length - filled, position + filled);
    }
    return target.subarray(0, filled);
  });
}

export function readBytes(path: string, position: number, length: number): Buffer {
  return readInto(path, position, Buffer.allocUnsafeSlow(length));
}

/** Writes into a file that exists. */
export function writeBytes(path: string, position: number, bytes: Uint8Array): void {
  withFile(path, 'r+', (descriptor) => {
    for (let done = 0; done < bytes.length;) {
      done += writeSync(descriptor, bytes, done, bytes.length - done, position + done);
    }
  });
}
