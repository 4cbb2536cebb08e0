import { type Tables, toJson } from '@ballast/store';
import type { Run } from '../runs/run.ts';

export const EVENT_TYPES = [
  'RUN_SUCCEEDED',
  'RUN_FAILED',
  'POLICY_FAILED',
  'DRIFT_DETECTED',
  'SCHEDULE_FAILED',
] as const;
export type EventType = (typeof EVENT_TYPES)[number];

const MOST_PROBLEMS = 20;

interface Problem {
  code: string;
  message: string;
}

export interface TeamEvent {
  type: EventType;
  teamId: string;
  datasetId: string | null;
  versionId?: string | null;
  run?: { id: string; kind: string };
  schedule?: { id: string; name: string };
  headline: string;
  problems?: Problem[];
}

/** The body of a webhook in the JSON format. Receivers rely on it, so fields are only ever added. */
export interface Payload {
  type: EventType | 'TEST';
  timestamp: string;
  data: Pick<TeamEvent, 'run' | 'schedule'> & {
    summary: string;
    dataset?: { id: string; name: string };
    version?: { id: string; number: number };
    problems: Problem[];
  };
}

export function queueDelivery(
  { Delivery }: Tables,
  { id: webhookId, teamId }: { id: string; teamId: string },
  payload: Payload,
): ReturnType<Tables['Delivery']['create']> {
  const state = { status: 'PENDING', attempts: [], nextAttemptAt: new Date() };
  return Delivery.create({ teamId, webhookId, event: payload.type, payload: toJson(payload), ...state });
}

/** Call it in the transaction that makes the event true, and `nudge` after that. */
export async function emit(tables: Tables, event: TeamEvent): Promise<void> {
  const { type, teamId, datasetId, versionId, run, schedule, headline, problems = [] } = event;
  // The lock keeps a webhook from being deleted before its delivery is made.
  const webhooks = await tables.Webhook.where({ teamId, isPaused: false }).forKeyShare().all();
  const listeners = webhooks.filter(
    (webhook) => webhook.events.includes(type) && (webhook.datasetId ?? datasetId) === datasetId,
  );
  if (listeners.length === 0) return;
  const dataset = datasetId ? await tables.Dataset.select('id', 'name').first({ id: datasetId }) : null;
  const version = versionId
    ? await tables.DatasetVersion.select('id', 'number').first({ id: versionId })
    : null;
  const place = [dataset?.name, version && `version ${version.number}`].filter(Boolean).join(', ');
  const data = {
    summary: place ? `${headline}: ${place}` : headline,
    dataset: dataset ?? undefined,
    version: version ?? undefined,
    run,
    schedule,
    problems: problems.slice(0, MOST_PROBLEMS).map(({ code, message }) => ({ code, message })),
  };
  const timestamp = new Date().toISOString();
  for (const webhook of listeners) await queueDelivery(tables, webhook, { type, timestamp, data });
}

export async function emitRunEnded(tables: Tables, run: Run): Promise<void> {
  const { id, kind, lane, teamId, datasetId, versionId, firingId, status, failure } = run;
  // A pull that works is no news: a schedule makes one each time, whether or not the data has changed.
  if (lane !== 'long' || status === 'CANCELLED' || (kind === 'pull' && !failure)) return;
  const firing = firingId ? await tables.Firing.where({ id: firingId }).include('schedule').first() : null;
  await emit(tables, {
    type: failure ? 'RUN_FAILED' : 'RUN_SUCCEEDED',
    teamId,
    datasetId,
    versionId,
    run: { id, kind: kind.toUpperCase() },
    schedule: firing ? { id: firing.schedule.id, name: firing.schedule.name } : undefined,
    headline: `The ${kind} run ${failure ? 'failed' : 'succeeded'}`,
    problems: failure ? [failure] : [],
  });
}
