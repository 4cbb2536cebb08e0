import { type Row, toJson } from '@ballast/store';
import { causeOf, requireAllowedHost } from '../outside/hosts.ts';
import { unseal } from '../outside/secrets.ts';
import type { Platform } from '../platform.ts';
import type { Payload } from './events.ts';
import { type WebhookFormat, signedMessage } from './message.ts';

const ANSWER_MILLISECONDS = 8000;
/** If the worker dies in an attempt, the delivery is due again after this. */
const CLAIM_MILLISECONDS = 60_000;
const RETRY_SECONDS = [5, 60, 300, 1800, 7200, 21_600, 43_200];

export const DELIVERY_STATUSES = ['PENDING', 'DELIVERED', 'FAILED'] as const;

export interface DeliveryAttempt {
  at: string;
  statusCode?: number;
  error?: string;
}

export interface Delivery extends Omit<Row<'Delivery'>, 'payload' | 'attempts' | 'status'> {
  payload: Payload;
  attempts: DeliveryAttempt[];
  status: (typeof DELIVERY_STATUSES)[number];
}

export interface WebhookSecrets {
  url: string;
  secret: string;
}

/** No redirect is followed, and the answer's body is not read. */
async function post(platform: Platform, webhook: Row<'Webhook'>, delivery: Delivery): Promise<number> {
  const { url, secret } = unseal(platform, webhook) as WebhookSecrets;
  requireAllowedHost(platform.allowed, new URL(url));
  const response = await fetch(url, {
    method: 'POST',
    ...signedMessage(delivery, webhook.format as WebhookFormat, secret),
    redirect: 'manual',
    signal: AbortSignal.timeout(ANSWER_MILLISECONDS),
  });
  await response.body?.cancel();
  return response.status;
}

/** Makes one attempt at a delivery, if it is due. */
export async function deliver(platform: Platform, id: string, now = new Date()): Promise<void> {
  const { Delivery, Webhook } = platform.store.tables;
  const after = (milliseconds: number): Date => new Date(now.getTime() + milliseconds);
  const [claimed] = await Delivery.where({ id })
    .where(({ nextAttemptAt }) => nextAttemptAt.lte(now))
    .updateAll({ nextAttemptAt: after(CLAIM_MILLISECONDS) });
  const webhook = claimed && (await Webhook.first({ id: claimed.webhookId }));
  if (!webhook) return;
  const delivery = claimed as unknown as Delivery;
  const outcome: Omit<DeliveryAttempt, 'at'> = await post(platform, webhook, delivery).then(
    (statusCode) => ({ statusCode }),
    (error: unknown) => ({ error: causeOf(error) }),
  );
  const isDelivered = Math.floor((outcome.statusCode ?? 0) / 100) === 2;
  const wait = isDelivered ? undefined : RETRY_SECONDS.at(delivery.attempts.length);
  await Delivery.where({ id }).updateAndCount({
    attempts: toJson([...delivery.attempts, { at: now, ...outcome }]),
    status: isDelivered ? 'DELIVERED' : wait ? 'PENDING' : 'FAILED',
    nextAttemptAt: wait ? after(wait * 1000) : null,
  });
}
