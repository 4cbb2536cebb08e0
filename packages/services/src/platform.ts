import type { Limits } from '@ballast/engine';
import type { JobQueue } from '@ballast/queue';
import type { Store } from '@ballast/store';
import type { Logger } from 'pino';
import type { AllowLists } from './outside/hosts.ts';

/** What every use case works with. */
export interface Platform {
  store: Store;
  queue: JobQueue;
  limits: Limits;
  allowed: AllowLists;
  /** Signs links, and encrypts stored credentials. */
  secretKey: string;
  /** Ballast's own version, which each run records. */
  version: string;
  log: Logger;
}
