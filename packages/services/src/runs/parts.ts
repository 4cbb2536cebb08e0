// A flow is a run whose work is done by parts: hidden runs, which any worker takes. They last until the flow ends.
import { type Tables, toJson } from '@ballast/store';
import type { Attempt } from '../kinds/kind.ts';
import type { RunShapes } from '../kinds/shapes.ts';
import type { Platform } from '../platform.ts';
import { type Failure, type Run, type RunOf, asRun, isActive } from './run.ts';

type PartKind = 'plan' | 'unit';

/** Thrown by a flow that can go no further until these parts have ended. */
export class PartsPending extends Error {
  override readonly name = 'PartsPending';
  readonly ids: string[];

  constructor(ids: string[]) {
    super('The run waits for its parts.');
    this.ids = ids;
  }
}

export class PartFailed extends Error {
  override readonly name = 'PartFailed';
  readonly failure: Failure;

  constructor(failure: Failure) {
    super(failure.message);
    this.failure = failure;
  }
}

export async function partsOf<Kind extends PartKind>(
  { Run }: Tables,
  parentId: string,
  kind: Kind,
): Promise<RunOf<Kind>[]> {
  return (await Run.where({ parentId, kind }).all()).map(asRun) as RunOf<Kind>[];
}

/** The results of parts that have all succeeded. Otherwise it ends this turn of the flow. */
export function resultsOf<Kind extends PartKind>(parts: RunOf<Kind>[]): RunShapes[Kind]['result'][] {
  const failure = parts.find((part) => part.failure)?.failure;
  if (failure) throw new PartFailed(failure);
  const active = parts.filter(isActive);
  if (active.length > 0) throw new PartsPending(active.map(({ id }) => id));
  return parts.map(({ result }) => result!);
}

/** Saves the parts that do not exist yet, all or none, and ends this turn of the flow. */
export async function startParts<Kind extends PartKind>(
  attempt: Attempt,
  { id: parentId, teamId, datasetId, versionId, startedById }: Run,
  kind: Kind,
  requests: Map<string, RunShapes[Kind]['request']>,
): Promise<never> {
  const ids: string[] = [];
  await attempt.save(async ({ Run }) => {
    const earlier = await Run.where({ parentId, kind }).select('id', 'fingerprint').all();
    const idOf = new Map(earlier.map(({ fingerprint, id }) => [fingerprint, id]));
    const links = { parentId, teamId, datasetId, versionId, startedById };
    for (const [fingerprint, request] of requests) {
      const part = { ...links, kind, lane: 'part', status: 'QUEUED', fingerprint } as const;
      ids.push(idOf.get(fingerprint) ?? (await Run.create({ ...part, request: toJson(request) })).id);
    }
  });
  throw new PartsPending(ids);
}

/** Not in the transaction that ends a part, which would lock the two runs in the opposite order to a cancellation. */
export async function recordFlowProgress({ store }: Platform, id: string): Promise<void> {
  await store.transaction(async ({ Run }) => {
    if (!(await Run.where({ id, status: 'RUNNING' }).forNoKeyUpdate().first())) return;
    const done = await Run.where({ parentId: id, status: 'SUCCEEDED' }).select('request').all();
    const share = done.reduce((sum, { request }) => sum + (request as { share: number }).share, 0);
    await Run.where({ id }).updateAndCount({ progress: { share: Math.min(share, 1) } });
  });
  await store.changes.announce(id);
}

export async function removeParts({ Run }: Tables, { id }: Pick<Run, 'id'>): Promise<void> {
  await Run.where({ parentId: id, lane: 'part' }).deleteAndCount();
}
