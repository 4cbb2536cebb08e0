import {
  DELIVERY_STATUSES,
  type Delivery,
  type DeliveryAttempt,
  EVENT_TYPES,
  type EventType,
  WEBHOOK_FORMATS,
  type Webhook,
  type WebhookFormat,
  createWebhook,
  deleteWebhook,
  listDeliveries,
  listWebhooks,
  testWebhook,
  updateWebhook,
} from '@ballast/services';
import { builder, enumOf } from './builder.ts';
import { connectionOf, pageArguments, pageRequest } from './connection.ts';
import { DatasetType } from './datasets.ts';
import { defineDeletion, defineMutation } from './mutation.ts';

const EventEnum = enumOf('WebhookEvent', 'What a webhook can hear of.', EVENT_TYPES);
const Format = enumOf(
  'WebhookFormat',
  "Ballast's own JSON, or a message for Slack's incoming webhooks.",
  WEBHOOK_FORMATS,
);
const Status = enumOf(
  'DeliveryStatus',
  'A delivery is pending until a 2xx answer, or its last attempt.',
  DELIVERY_STATUSES,
);

const Attempt = builder.objectRef<DeliveryAttempt>('DeliveryAttempt').implement({
  description: 'One request to a webhook.',
  fields: (t) => ({
    at: t.field({ type: 'DateTime', description: 'When it was sent.', resolve: ({ at }) => new Date(at) }),
    statusCode: t.exposeInt('statusCode', { nullable: true, description: "The answer's HTTP status." }),
    error: t.exposeString('error', { nullable: true, description: 'Why there was no answer.' }),
  }),
});

const DeliveryType = builder.objectRef<Delivery>('Delivery').implement({
  description: 'An event on its way to a webhook.',
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Also the `webhook-id` header, which every attempt repeats.' }),
    event: t.exposeString('event', { description: 'A WebhookEvent, or TEST.' }),
    payload: t.expose('payload', { type: 'JSON', description: 'The event, in the JSON format.' }),
    status: t.expose('status', { type: Status, description: 'Where it stands.' }),
    attempts: t.expose('attempts', { type: [Attempt], description: 'Oldest first.' }),
    nextAttemptAt: t.expose('nextAttemptAt', {
      type: 'DateTime',
      nullable: true,
      description: 'Null once it has ended.',
    }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When the event happened.' }),
  }),
});

const DeliveryConnection = connectionOf(DeliveryType);

const WebhookType = builder.objectRef<Webhook>('Webhook').implement({
  description: "A URL that hears of the team's events. Only admins see it.",
  fields: (t) => ({
    id: t.exposeID('id', { description: "The webhook's id." }),
    name: t.exposeString('name', { description: 'The name to show.' }),
    origin: t.exposeString('origin', { description: 'The start of its URL. The rest may be a secret.' }),
    format: t.field({
      type: Format,
      description: 'What it is sent.',
      resolve: ({ format }) => format as WebhookFormat,
    }),
    events: t.field({
      type: [EventEnum],
      description: 'What it hears of.',
      resolve: ({ events }) => events as EventType[],
    }),
    dataset: t.field({
      type: DatasetType,
      nullable: true,
      description: 'The one dataset that it hears of. Null is all.',
      resolve: ({ datasetId }, _args, { load }) => load.dataset(datasetId),
    }),
    paused: t.exposeBoolean('isPaused', { description: 'Whether new events pass it by.' }),
    deliveries: t.field({
      type: DeliveryConnection,
      description: 'Its log, for 30 days.',
      args: pageArguments(t.arg),
      resolve: ({ id }, args, context) =>
        listDeliveries(context.platform, context.actor, id, pageRequest(args, context)),
    }),
  }),
});

const WebhookConnection = connectionOf(WebhookType);

builder.queryField('webhooks', (t) =>
  t.field({
    type: WebhookConnection,
    nullable: true,
    description: "The team's webhooks. For admins.",
    args: pageArguments(t.arg),
    resolve: (_root, args, context) =>
      listWebhooks(context.platform, context.actor, pageRequest(args, context)),
  }),
);

const WEBHOOK_ID = { required: true, description: 'The webhook.' } as const;
const WEBHOOK = { type: WebhookType, nullable: true, description: 'The webhook.' } as const;

defineMutation('webhookCreate', {
  description: 'Adds a webhook, whose host must be on the allow list. For admins.',
  input: (t) => ({
    name: t.string({ required: true, description: 'The name to show.' }),
    url: t.string({
      required: true,
      description: 'Where to POST. It is stored encrypted, and never returned.',
    }),
    format: t.field({ type: Format, description: 'The default is JSON.' }),
    events: t.field({ type: [EventEnum], description: 'The default is all.' }),
    datasetId: t.id({ description: 'The one dataset to hear of. The default is all.' }),
  }),
  resolve: (input, { platform, actor }) => createWebhook(platform, actor, input),
  payload: (t) => ({
    webhook: t.field({ ...WEBHOOK, resolve: ({ outcome }) => outcome?.webhook }),
    secret: t.string({
      nullable: true,
      description: 'The key of its signatures. This is the only time that it is shown.',
      resolve: ({ outcome }) => outcome?.secret,
    }),
  }),
});

defineMutation('webhookUpdate', {
  description: 'Edits, pauses or resumes a webhook. What is left out stays. For admins.',
  input: (t) => ({
    webhookId: t.id(WEBHOOK_ID),
    name: t.string({ description: 'The name to show.' }),
    url: t.string({ description: 'Where to POST, for pending deliveries too.' }),
    format: t.field({ type: Format, description: 'What to send.' }),
    events: t.field({ type: [EventEnum], description: 'What to hear of.' }),
    paused: t.boolean({ description: 'Whether new events pass it by.' }),
  }),
  resolve: (input, { platform, actor }) => updateWebhook(platform, actor, input),
  payload: (t) => ({ webhook: t.expose('outcome', WEBHOOK) }),
});

defineMutation('webhookTest', {
  description: 'Sends a webhook an event of the type TEST. For admins.',
  input: (t) => ({ webhookId: t.id(WEBHOOK_ID) }),
  resolve: ({ webhookId }, { platform, actor }) => testWebhook(platform, actor, webhookId),
  payload: (t) => ({
    delivery: t.expose('outcome', { type: DeliveryType, nullable: true, description: 'The new delivery.' }),
  }),
});

defineDeletion('webhookDelete', 'webhookId', 'Deletes a webhook and its log. For admins.', deleteWebhook);
