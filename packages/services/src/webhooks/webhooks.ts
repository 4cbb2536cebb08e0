import { parseOptions } from '@ballast/core';
import type { Row, Tables } from '@ballast/store';
import * as z from 'zod';
import { type Actor, authorize } from '../access/actor.ts';
import { requireLockedDataset } from '../datasets/datasets.ts';
import { isId, notFound, parseName } from '../inputs.ts';
import { nudge } from '../nudge.ts';
import { requireAllowedHost, webUrlSchema } from '../outside/hosts.ts';
import { seal, unseal } from '../outside/secrets.ts';
import { type Page, type PageRequest, readPage } from '../pages.ts';
import type { Platform } from '../platform.ts';
import type { Delivery, WebhookSecrets } from './deliver.ts';
import { EVENT_TYPES, type EventType, type Payload, queueDelivery } from './events.ts';
import { type WebhookFormat, newSigningSecret } from './message.ts';

export type Webhook = Row<'Webhook'>;

export interface WebhookSettings {
  name: string;
  url: string;
  format?: WebhookFormat | null;
  events?: EventType[] | null;
}

type Optional<Fields> = { [Name in keyof Fields]?: Fields[Name] | null };

const addressSchema = z.object({ url: webUrlSchema });

function storedAddress(platform: Platform, teamId: string, { url: given, secret }: WebhookSecrets) {
  const url = new URL(parseOptions(addressSchema, { url: given }, { subject: 'the webhook' }).url);
  requireAllowedHost(platform.allowed, url, 'url');
  return { origin: url.origin, sealed: seal(platform, teamId, { url: url.href, secret }) };
}

async function requireWebhook({ Webhook }: Tables, actor: Actor, id: string): Promise<Webhook> {
  authorize(actor, 'ADMIN');
  const webhook = isId(id) && (await Webhook.first({ id, teamId: actor.teamId }));
  if (!webhook) throw notFound('webhook', 'webhookId');
  return webhook;
}

export function createWebhook(
  platform: Platform,
  actor: Actor,
  { name, url, format, events, datasetId }: WebhookSettings & { datasetId?: string | null },
): Promise<{ webhook: Webhook; secret: string }> {
  authorize(actor, 'ADMIN');
  const secret = newSigningSecret();
  return platform.store.transaction(async (tables) => {
    const webhook = await tables.Webhook.create({
      teamId: actor.teamId,
      datasetId: datasetId == null ? null : (await requireLockedDataset(tables, actor, datasetId)).id,
      name: parseName(name, 'name'),
      format: format ?? 'JSON',
      events: [...new Set(events ?? EVENT_TYPES)],
      ...storedAddress(platform, actor.teamId, { url, secret }),
    });
    return { webhook, secret };
  });
}

export async function updateWebhook(
  platform: Platform,
  actor: Actor,
  {
    webhookId,
    name,
    url,
    format,
    events,
    paused,
  }: { webhookId: string } & Optional<WebhookSettings & { paused: boolean }>,
): Promise<Webhook> {
  const { tables } = platform.store;
  const webhook = await requireWebhook(tables, actor, webhookId);
  await tables.Webhook.where({ id: webhook.id }).updateAndCount({
    name: parseName(name ?? webhook.name, 'name'),
    format: format ?? webhook.format,
    events: [...new Set(events ?? webhook.events)],
    isPaused: paused ?? webhook.isPaused,
    ...(url != null &&
      storedAddress(platform, actor.teamId, { ...(unseal(platform, webhook) as WebhookSecrets), url })),
  });
  return requireWebhook(tables, actor, webhookId);
}

export async function deleteWebhook({ store }: Platform, actor: Actor, id: string): Promise<void> {
  await requireWebhook(store.tables, actor, id);
  await store.tables.Webhook.where({ id }).deleteAndCount();
}

export async function testWebhook(platform: Platform, actor: Actor, id: string): Promise<Delivery> {
  const { tables } = platform.store;
  const data = { summary: 'This is a test from Ballast', problems: [] };
  const payload: Payload = { type: 'TEST', timestamp: new Date().toISOString(), data };
  const delivery = await queueDelivery(tables, await requireWebhook(tables, actor, id), payload);
  await nudge(platform);
  return delivery as unknown as Delivery;
}

export function listWebhooks({ store }: Platform, actor: Actor, page: PageRequest): Promise<Page<Webhook>> {
  authorize(actor, 'ADMIN');
  return readPage(page, (belowId, limit) =>
    store.tables.Webhook.where({ teamId: actor.teamId })
      .where(({ id }) => id.lt(belowId))
      .orderBy(({ id }) => id.desc())
      .limit(limit)
      .all(),
  );
}

export function listDeliveries(
  { store }: Platform,
  actor: Actor,
  webhookId: string,
  page: PageRequest,
): Promise<Page<Delivery>> {
  authorize(actor, 'ADMIN');
  return readPage(page, async (belowId, limit) => {
    const rows = await store.tables.Delivery.where({ teamId: actor.teamId, webhookId })
      .where(({ id }) => id.lt(belowId))
      .orderBy(({ id }) => id.desc())
      .limit(limit)
      .all();
    return rows as unknown as Delivery[];
  });
}
