import { EventEmitter } from 'node:events';
import { Client, type Pool } from 'pg';

const CHANNEL = 'ballast_changes';
const RECHECK_MILLISECONDS = 5000;

/**
 * Tells every process that a record has changed. A notice holds only the id, and may be lost with a
 * connection, so watchers read the record themselves and are also woken now and then for nothing.
 */
export class Changes {
  readonly #url: string;
  readonly #pool: Pool;
  readonly #onError: (error: unknown) => void;
  readonly #watchers = new EventEmitter().setMaxListeners(0);
  readonly #recheck = setInterval(() => void this.#wakeAll(), RECHECK_MILLISECONDS).unref();
  #listener: Client | undefined;

  constructor(url: string, pool: Pool, onError: (error: unknown) => void) {
    this.#url = url;
    this.#pool = pool;
    this.#onError = onError;
  }

  async listen(): Promise<void> {
    const client = new Client({ connectionString: this.#url, keepAlive: true });
    this.#listener = client;
    const drop = (error: unknown): void => {
      if (this.#listener !== client) return;
      this.#listener = undefined;
      this.#onError(error);
      void client.end();
    };
    client.on('error', drop).on('notification', ({ payload = '' }) => this.#watchers.emit(payload));
    await client
      .connect()
      .then(() => client.query(`LISTEN ${CHANNEL}`))
      .catch(drop);
  }

  async #wakeAll(): Promise<void> {
    if (!this.#listener) await this.listen();
    for (const id of this.#watchers.eventNames()) this.#watchers.emit(id);
  }

  /** Never fails: the change itself is already saved. */
  async announce(id: string): Promise<void> {
    await this.#pool.query('SELECT pg_notify($1, $2)', [CHANNEL, id]).catch(this.#onError);
  }

  /** Yields at once, then whenever the record may have changed, until `signal` aborts. */
  async *watch(id: string, signal: AbortSignal): AsyncGenerator<void> {
    let changed = Promise.withResolvers<void>();
    const wake = (): void => changed.resolve();
    this.#watchers.on(id, wake);
    signal.addEventListener('abort', wake);
    try {
      while (!signal.aborted) {
        changed = Promise.withResolvers();
        yield;
        await changed.promise;
      }
    } finally {
      this.#watchers.off(id, wake);
      signal.removeEventListener('abort', wake);
    }
  }

  async close(): Promise<void> {
    clearInterval(this.#recheck);
    const listener = this.#listener;
    this.#listener = undefined;
    await listener?.end();
  }
}
