import type { Grade } from '@ballast/core';
import {
  type Dataset,
  type DatasetStatus,
  deleteDataset,
  listDatasets,
  listVersions,
  updateDataset,
} from '@ballast/services';
import type { FieldMap } from '@pothos/core';
import { GradeType } from './audit-parts.ts';
import { type Types, builder } from './builder.ts';
import { connectionOf, pageArguments, pageRequest } from './connection.ts';
import { DatasetStatusType, filterArguments, filterOf } from './dataset-filter.ts';
import { UserType } from './members.ts';
import { defineDeletion, defineMutation } from './mutation.ts';
import { VersionType } from './versions.ts';

const VersionConnection = connectionOf(VersionType);

export const DatasetType = builder.objectRef<Dataset>('Dataset').implement({
  description: 'A labelled table that changes over time, as a series of versions.',
  fields: (t) => ({
    id: t.exposeID('id', { description: "The dataset's id." }),
    name: t.exposeString('name', { description: 'Its name, which is unique in its team.' }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was registered.' }),
    owner: t.field({
      type: UserType,
      description: 'Who answers for it. At first, whoever registered it.',
      resolve: async ({ ownerId }, _args, { load }) => (await load.user(ownerId))!,
    }),
    tags: t.stringList({
      description: 'Its tags.',
      resolve: async ({ id }, _args, { load }) => (await load.tags(id)).map(({ name }) => name),
    }),
    slices: t.stringList({
      description: "The columns in whose slices audits check the rare classes' rates.",
      resolve: ({ slices }) => (slices ?? []) as string[],
    }),
    status: t.field({
      type: DatasetStatusType,
      description: 'How its latest version stands with its policy.',
      resolve: ({ status }) => status as DatasetStatus,
    }),
    grade: t.field({
      type: GradeType,
      nullable: true,
      description: 'That of its latest audit.',
      resolve: ({ grade }) => grade as Grade | null,
    }),
    trouble: t.exposeInt('trouble', { description: 'That of its latest audit. The ranking goes by it.' }),
    derived: t.exposeBoolean('isDerived', {
      description: "Whether it is another dataset's balanced output.",
    }),
    latestVersion: t.field({
      type: VersionType,
      nullable: true,
      description: 'Null until its first import has succeeded.',
      resolve: ({ id }, _args, { load }) => load.latestVersion(id),
    }),
    versions: t.field({
      type: VersionConnection,
      description: 'Its imported versions. With their audits, they are its history.',
      args: pageArguments(t.arg),
      resolve: ({ id }, args, context) =>
        listVersions(context.platform, context.actor, id, pageRequest(args, context)),
    }),
  }),
});

export const DatasetConnection = connectionOf(DatasetType);

builder.queryFields((t) => ({
  dataset: t.field({
    type: DatasetType,
    nullable: true,
    description: 'A dataset, or null if the team has none with this id.',
    args: { id: t.arg.id({ required: true }) },
    resolve: (_root, { id }, { load }) => load.dataset(id),
  }),
  datasets: t.field({
    type: DatasetConnection,
    description: "The team's datasets.",
    args: {
      ...pageArguments(t.arg),
      name: t.arg.string({ description: 'Only the one with exactly this name.' }),
      ...filterArguments(t.arg),
      derived: t.arg.boolean({ description: 'Only derived datasets, or only the others.' }),
    },
    resolve(_root, { name, derived, ...args }, context) {
      const filter = { ...filterOf(args), name: name ?? undefined, derived: derived ?? undefined };
      return listDatasets(context.platform, context.actor, filter, pageRequest(args, context));
    },
  }),
}));

export function datasetPayload(
  t: PothosSchemaTypes.ObjectFieldBuilder<Types, { outcome?: Dataset }>,
): FieldMap {
  return { dataset: t.expose('outcome', { type: DatasetType, nullable: true, description: 'The dataset.' }) };
}

defineMutation('datasetUpdate', {
  description: "Changes a dataset's details. What is left out stays. For editors.",
  input: (t) => ({
    datasetId: t.id({ required: true, description: 'The dataset.' }),
    name: t.string({ description: 'A name that no other dataset of the team has.' }),
    ownerId: t.id({ description: "The id of a member's user." }),
    tags: t.stringList({ description: 'Replaces its tags. At most 50.' }),
    slices: t.stringList({ description: 'Up to 10 columns to slice by, from the next audit on.' }),
  }),
  resolve: (input, { platform, actor }) => updateDataset(platform, actor, input),
  payload: datasetPayload,
});

defineDeletion(
  'datasetDelete',
  'datasetId',
  'Deletes a dataset with its versions, schedules, runs and outputs, and stops its running jobs. For editors.',
  deleteDataset,
);
