import { InputError } from '@ballast/core';
import type { Lane } from '@ballast/queue';
import { type Tables, toJson, violates } from '@ballast/store';
import type { Actor } from '../access/actor.ts';
import { hashOf } from '../access/credentials.ts';
import { notFound, parseName } from '../inputs.ts';
import type { RunKind } from '../kinds/kind.ts';
import type { RunKindName, RunShapes } from '../kinds/shapes.ts';
import type { Platform } from '../platform.ts';
import { type RunOf, asRun } from './run.ts';

/** What makes two calls the same call: a client's idempotency key, the run that both retry, or a firing's step. */
export type Once = { key: string } | { retryOf: string } | { firingId: string; step: string } | undefined;

export interface RunDraft<Kind extends RunKindName> {
  request: RunShapes[Kind]['request'];
  datasetId?: string | null;
  versionId?: string | null;
  parentId?: string;
}

export interface RunStart<Kind extends RunKindName> {
  kind: RunKind<Kind>;
  /** The caller's arguments. A repeat under the same key must have the same ones. */
  call: object;
  once?: Once;
  /** Checks the call, and makes any records that the run needs, in the transaction that saves it. */
  draft: (tables: Tables) => Promise<RunDraft<Kind>>;
}

export function fingerprintOf(kind: RunKindName, call: object): string {
  return hashOf(JSON.stringify([kind, call]));
}

export function storedKey(once: Once): string | null {
  if (!once) return null;
  if ('step' in once) return `firing:${once.firingId}:${once.step}`;
  return 'key' in once ? `client:${parseName(once.key, 'idempotencyKey')}` : `retry:${once.retryOf}`;
}

/** Saves a run and enqueues it. The caller has checked that the actor may start it. */
export async function startRun<Kind extends RunKindName>(
  { store, queue, log }: Platform,
  { teamId, userId }: Actor,
  { kind, call, once, draft }: RunStart<Kind>,
): Promise<RunOf<Kind>> {
  const idempotencyKey = storedKey(once);
  const fingerprint = fingerprintOf(kind.name, call);
  let row;
  try {
    row = await store.transaction(async (tables) => {
      const { request, ...links } = await draft(tables);
      return tables.Run.create({
        ...links,
        teamId,
        kind: kind.name,
        lane: kind.lane,
        status: 'QUEUED',
        startedById: userId,
        firingId: once && 'step' in once ? once.firingId : null,
        idempotencyKey,
        fingerprint,
        request: toJson(request),
      });
    });
  } catch (error) {
    // A repeat fails, on its key or on what the first call made. The first call's run is then its answer.
    const earlier = idempotencyKey && (await store.tables.Run.first({ teamId, idempotencyKey }));
    if (!earlier) throw violates(error, 'foreignKey') ? notFound('dataset', 'datasetId') : error;
    if (earlier.fingerprint === fingerprint) return asRun(earlier) as RunOf<Kind>;
    throw new InputError(
      'IDEMPOTENCY_KEY_REUSED',
      'This idempotency key was used for a different call. Use a new key, or repeat that call exactly.',
      'idempotencyKey',
    );
  }
  await queue
    .add(kind.lane as Lane, [row.id])
    .catch((err: unknown) => log.warn({ err, runId: row.id }, 'A run is saved, and waits to be enqueued'));
  return asRun(row) as RunOf<Kind>;
}
