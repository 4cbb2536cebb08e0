import type { OutputFormat } from '@ballast/engine';
import {
  type Failure,
  RUN_STATUSES,
  type Run,
  type RunOutput,
  VISIBLE_KINDS,
  droppedOutputsOf,
  getRun,
  listRuns,
} from '@ballast/services';
import type { ArgBuilder, InputShapeFromFields } from '@pothos/core';
import type { Context } from '../graphql/context.ts';
import { type Types, builder, capitalized, enumOf } from './builder.ts';
import { connectionOf, pageArguments, pageRequest } from './connection.ts';
import { DatasetType } from './datasets.ts';
import { UserType } from './members.ts';
import { graphqlFieldPath } from './table-options.ts';
import { OutputFormatType } from './tables.ts';
import { VersionType } from './versions.ts';

const RunStatus = enumOf('RunStatus', 'A run that has left QUEUED and RUNNING never changes.', RUN_STATUSES);
const RunKind = enumOf('RunKind', 'What a run does.', VISIBLE_KINDS);

/** The feature of each kind defines its result type under this name, with the run as its source. */
const resultTypeName = (kind: string): string => `${capitalized(kind)}Result`;

const RunResult = builder.unionType('RunResult', {
  description: 'What a run found or made.',
  types: VISIBLE_KINDS.map(resultTypeName) as unknown as PothosSchemaTypes.ObjectRef<Types, Run>[],
  resolveType: ({ kind }) => resultTypeName(kind),
});

const RunFailure = builder.objectRef<Failure>('RunFailure').implement({
  description: 'Why a run failed.',
  fields: (t) => ({
    code: t.exposeString('code', { description: 'A stable name for the cause.' }),
    message: t.exposeString('message', { description: 'The cause and the remedy.' }),
    field: t.string({
      nullable: true,
      description: 'The input at fault, if one is.',
      resolve: ({ field }) => graphqlFieldPath(field),
    }),
    retryable: t.exposeBoolean('retryable', { description: 'False for bad input, which would fail again.' }),
  }),
});

const RunOutputType = builder.objectRef<RunOutput>('RunOutput').implement({
  description: 'A file that a run wrote, as it is stored.',
  fields: (t) => ({
    name: t.exposeString('name', { description: 'Such as `data`, `holdout`, `provenance` or `weights`.' }),
    format: t.field({
      type: OutputFormatType,
      description: 'The format that needs no conversion.',
      resolve: ({ format }) => format as OutputFormat,
    }),
    bytes: t.expose('bytes', { type: 'SafeInt', description: 'Its size.' }),
    sha256: t.exposeString('hash', { description: 'Its hash, in hex.' }),
  }),
});

export const RunType = builder.objectRef<Run>('Run').implement({
  description: 'A piece of work for a worker.',
  fields: (t) => ({
    id: t.exposeID('id', { description: "The run's id." }),
    kind: t.field({ type: RunKind, description: 'What it does.', resolve: ({ kind }) => kind }),
    status: t.field({ type: RunStatus, description: 'Where it stands.', resolve: ({ status }) => status }),
    progress: t.float({
      description: 'The share of the work that is done, from 0 to 1.',
      resolve: ({ status, progress }) => (status === 'SUCCEEDED' ? 1 : (progress?.share ?? 0)),
    }),
    attempts: t.exposeInt('attempt', { description: 'How many times a worker has taken it.' }),
    request: t.expose('request', {
      type: 'JSON',
      description: 'What was asked, such as the recipe and its seed, with every default filled in.',
    }),
    result: t.field({
      type: RunResult,
      nullable: true,
      description: 'Null unless it has succeeded.',
      resolve: (run) => run.result && run,
    }),
    failure: t.expose('failure', {
      type: RunFailure,
      nullable: true,
      description: 'Null unless it has failed.',
    }),
    outputs: t.field({
      type: [RunOutputType],
      description: 'The files that it wrote.',
      resolve: (run, _args, { load }) =>
        run.result && !run.expiredAt ? load.outputs(run.id) : droppedOutputsOf(run),
    }),
    dataset: t.field({
      type: DatasetType,
      nullable: true,
      description: 'Null for a first import that did not succeed, which leaves no dataset.',
      resolve: ({ datasetId }, _args, { load }) => load.dataset(datasetId),
    }),
    version: t.field({
      type: VersionType,
      nullable: true,
      description: 'The version that it works on. For an import, null until the file has been read.',
      resolve: ({ versionId }, _args, { load }) => load.version(versionId),
    }),
    startedBy: t.field({
      type: UserType,
      description: 'Who asked for it.',
      resolve: async ({ startedById }, _args, { load }) => (await load.user(startedById))!,
    }),
    engineVersion: t.exposeString('engineVersion', {
      nullable: true,
      description: 'The release of Ballast that computed it.',
    }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was asked for.' }),
    startedAt: t.expose('startedAt', {
      type: 'DateTime',
      nullable: true,
      description: 'When its latest attempt began.',
    }),
    outputsExpiredAt: t.expose('expiredAt', {
      type: 'DateTime',
      nullable: true,
      description: 'When retention dropped its outputs.',
    }),
    finishedAt: t.expose('finishedAt', { type: 'DateTime', nullable: true, description: 'When it ended.' }),
  }),
});

const RunConnection = connectionOf(RunType);

function runArguments(arg: ArgBuilder<Types>) {
  return {
    ...pageArguments(arg),
    kind: arg({ type: RunKind, description: 'Only runs of this kind.' }),
    status: arg({ type: [RunStatus], description: 'Only runs with one of these statuses.' }),
  };
}

function runsOf(
  datasetId: string | undefined,
  { kind, status, ...page }: InputShapeFromFields<ReturnType<typeof runArguments>>,
  context: Context,
) {
  const filter = { datasetId, kind: kind ?? undefined, statuses: status ?? undefined };
  return listRuns(context.platform, context.actor, filter, pageRequest(page, context));
}

builder.objectField(DatasetType, 'runs', (t) =>
  t.field({
    type: RunConnection,
    description: 'Its runs.',
    args: runArguments(t.arg),
    resolve: ({ id }, args, context) => runsOf(id, args, context),
  }),
);

builder.queryFields((t) => ({
  run: t.field({
    type: RunType,
    nullable: true,
    description: 'A run, or null if the team has none with this id.',
    args: { id: t.arg.id({ required: true }) },
    resolve: (_root, { id }, { platform, actor }) => getRun(platform, actor, id),
  }),
  runs: t.field({
    type: RunConnection,
    description: "The team's runs.",
    args: { ...runArguments(t.arg), datasetId: t.arg.id({ description: 'Only the runs of this dataset.' }) },
    resolve: (_root, { datasetId, ...args }, context) => runsOf(datasetId ?? undefined, args, context),
  }),
}));
