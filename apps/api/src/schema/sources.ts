import {
  type RunOf,
  SOURCE_KINDS,
  type Source,
  type SourceSettings,
  authorize,
  createSource,
  deleteSource,
  listSources,
  startPull,
  updateSource,
} from '@ballast/services';
import type { FieldMap, InputFieldMap } from '@pothos/core';
import { type Types, builder, capitalized, enumOf } from './builder.ts';
import { connectionOf, pageArguments, pageRequest } from './connection.ts';
import { IDEMPOTENCY_KEY, defineDeletion, defineMutation, onceBy } from './mutation.ts';
import { runPayload } from './run-control.ts';
import { optionFields } from './table-options.ts';

const SourceKind = enumOf('SourceKind', 'Where a source keeps its data.', Object.keys(SOURCE_KINDS));

const KIND_INPUTS = Object.entries(SOURCE_KINDS).map(([kind, { schema }]) => ({
  kind,
  description: schema.description,
  type: builder.inputType(`${capitalized(kind)}SourceInput`, {
    description: schema.description,
    fields: (t) => optionFields(t, schema) as InputFieldMap,
  }),
}));

const SettingsInput = builder.inputRef<SourceSettings, false>('SourceSettingsInput');
builder.inputType(SettingsInput, {
  description: 'Where the data is, and how to get in. It is stored encrypted, and never returned.',
  isOneOf: true,
  fields: (t) =>
    Object.fromEntries(
      KIND_INPUTS.map(({ kind, ...field }) => [kind, t.field({ ...field, required: false })]),
    ) as never,
});

export const SourceType = builder.objectRef<Source>('Source').implement({
  description: 'A place that data is pulled from.',
  fields: (t) => ({
    id: t.exposeID('id', { description: "The source's id." }),
    name: t.exposeString('name', { description: 'The name to show.' }),
    kind: t.expose('kind', { type: SourceKind, description: 'What kind of place it is.' }),
    location: t.exposeString('location', { description: 'Where it is, without credentials.' }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was made.' }),
  }),
});

const SourceConnection = connectionOf(SourceType);

builder.objectRef<RunOf<'pull'>>('PullResult').implement({
  description: 'What a source held, as an upload.',
  fields: (t) => ({
    uploadId: t.id({
      description: 'For uploadPreview, datasetRegister or datasetVersionAdd.',
      resolve: ({ result }) => result!.uploadId,
    }),
    filename: t.string({ description: "The file's name.", resolve: ({ result }) => result!.filename }),
    bytes: t.field({ type: 'SafeInt', description: 'Its size.', resolve: ({ result }) => result!.bytes }),
    sha256: t.string({ description: 'Its hash, in hex.', resolve: ({ result }) => result!.hash }),
  }),
});

const AllowLists = builder.objectRef<{ hosts: string[]; folders: string[] }>('AllowLists').implement({
  description: 'What sources and webhooks may reach. Whoever runs the server sets them.',
  fields: (t) => ({
    hosts: t.exposeStringList('hosts', { description: 'From BALLAST_ALLOWED_HOSTS.' }),
    folders: t.exposeStringList('folders', { description: 'From BALLAST_ALLOWED_FOLDERS.' }),
  }),
});

builder.queryFields((t) => ({
  source: t.field({
    type: SourceType,
    nullable: true,
    description: 'A source, or null if the team has none with this id.',
    args: { id: t.arg.id({ required: true }) },
    resolve: (_root, { id }, { load }) => load.source(id),
  }),
  sources: t.field({
    type: SourceConnection,
    description: "The team's sources.",
    args: pageArguments(t.arg),
    resolve: (_root, args, context) =>
      listSources(context.platform, context.actor, pageRequest(args, context)),
  }),
  allowLists: t.field({
    type: AllowLists,
    nullable: true,
    description: 'What sources and webhooks may reach. For editors.',
    resolve(_root, _args, { platform, actor }) {
      authorize(actor, 'EDITOR');
      return platform.allowed;
    },
  }),
}));

function sourcePayload(t: PothosSchemaTypes.ObjectFieldBuilder<Types, { outcome?: Source }>): FieldMap {
  return { source: t.expose('outcome', { type: SourceType, nullable: true, description: 'The source.' }) };
}

const SOURCE_ID = { required: true, description: 'The source.' } as const;

defineMutation('sourceCreate', {
  description: 'Saves a source, which must be on an allow list. For editors.',
  input: (t) => ({
    name: t.string({ required: true, description: 'The name to show.' }),
    settings: t.field({ type: SettingsInput, required: true, description: 'Where the data is.' }),
  }),
  resolve: (input, { platform, actor }) => createSource(platform, actor, input),
  payload: sourcePayload,
});

defineMutation('sourceUpdate', {
  description: 'Renames a source, or replaces its settings. For editors.',
  input: (t) => ({
    sourceId: t.id(SOURCE_ID),
    name: t.string({ description: 'A new name.' }),
    settings: t.field({ type: SettingsInput, description: 'Replaces all of them, credentials included.' }),
  }),
  resolve: (input, { platform, actor }) => updateSource(platform, actor, input),
  payload: sourcePayload,
});

defineMutation('sourcePull', {
  description: 'Starts a run that copies what a source holds now into an upload. For editors.',
  input: (t) => ({ sourceId: t.id(SOURCE_ID), idempotencyKey: t.string(IDEMPOTENCY_KEY) }),
  resolve: ({ sourceId, idempotencyKey }, { platform, actor }) =>
    startPull(platform, actor, { sourceId }, onceBy(idempotencyKey)),
  payload: runPayload,
});

defineDeletion(
  'sourceDelete',
  'sourceId',
  'Deletes a source that no schedule pulls. For editors.',
  deleteSource,
);
