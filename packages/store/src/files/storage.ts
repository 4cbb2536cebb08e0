import type { Readable } from 'node:stream';

export interface FileKey {
  teamId: string;
  /** The SHA-256 of the bytes, in hex. */
  hash: string;
}

/** Where the bytes of files live. */
export interface FileStorage {
  /** Takes over a complete local file. Once this returns, the bytes survive a power cut. */
  put(key: FileKey, localPath: string): Promise<void>;
  /** Makes the bytes readable at `localPath`, which must not be written to. */
  fetch(key: FileKey, localPath: string): Promise<void>;
  read(key: FileKey): Promise<Readable>;
  /** Removing what is not there is no error. */
  remove(key: FileKey): Promise<void>;
}
