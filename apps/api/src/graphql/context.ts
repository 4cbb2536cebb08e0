import { InputError, counted } from '@ballast/core';
import {
  type Actor,
  type OutputChoice,
  type Platform,
  datasetsById,
  latestVersions,
  outputsOfRuns,
  usersById,
  versionsById,
} from '@ballast/services';
import DataLoader from 'dataloader';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { signGrant } from '../http/download-links.ts';
import { type RouteOptions, whileConnected } from '../http/route-options.ts';

/** Loads, for each key, the records that have it. Nothing is cached, since a subscription outlives its reads. */
function batched<Item>(
  load: (keys: string[]) => Promise<Item[]>,
  keyOf: (item: Item) => string,
): (key: string) => Promise<Item[]> {
  const loader = new DataLoader<string, Item[]>(
    async (keys) => {
      const groups = Map.groupBy(await load([...new Set(keys)]), keyOf);
      return keys.map((key) => groups.get(key) ?? []);
    },
    { cache: false },
  );
  return (key) => loader.load(key);
}

function single<Item>(load: (key: string) => Promise<Item[]>): (key: string | null) => Promise<Item | null> {
  return async (key) => (key === null ? null : ((await load(key)).at(0) ?? null));
}

function createLoaders(platform: Platform, actor: Actor) {
  const idOf = ({ id }: { id: string }): string => id;
  return {
    user: single(batched((ids) => usersById(platform, ids), idOf)),
    dataset: single(batched((ids) => datasetsById(platform, actor, ids), idOf)),
    version: single(batched((ids) => versionsById(platform, actor, ids), idOf)),
    latestVersion: single(
      batched(
        (ids) => latestVersions(platform, actor, ids),
        ({ datasetId }) => datasetId,
      ),
    ),
    outputs: batched(
      (ids) => outputsOfRuns(platform, actor, ids),
      ({ runId }) => runId,
    ),
  };
}

/** Bounds the work of one request, which depth alone does not: pages within pages multiply. */
class Budget {
  readonly #records: number;
  #spent = 0;

  constructor(records: number) {
    this.#records = records;
  }

  spend(records: number): void {
    this.#spent += records;
    if (this.#spent <= this.#records) return;
    throw new InputError(
      'QUERY_TOO_COSTLY',
      `The query asks for more than the limit of ${counted(this.#records, 'record')}. Ask for smaller or fewer pages.`,
    );
  }

  renew(): void {
    this.#spent = 0;
  }
}

export interface Context {
  platform: Platform;
  actor: Actor;
  load: ReturnType<typeof createLoaders>;
  budget: Budget;
  /** Aborts when the client has gone. */
  signal: AbortSignal;
  downloadUrl(choice: OutputChoice, filename: string): string;
}

export function createContext(
  { platform, settings }: RouteOptions,
  request: FastifyRequest,
  reply: FastifyReply,
): Context {
  const actor = request.actor!;
  const origin = settings.publicUrl ?? `${request.protocol}://${request.host}`;
  return {
    platform,
    actor,
    load: createLoaders(platform, actor),
    budget: new Budget(settings.queryRecords),
    signal: whileConnected(reply),
    downloadUrl(choice, filename) {
      const grant = signGrant(settings.secretKey, { ...choice, memberId: actor.id });
      return `${origin}/downloads/${grant}/${encodeURIComponent(filename)}`;
    },
  };
}
