import { type Dataset, deleteDataset, listDatasets, listVersions } from '@ballast/services';
import { builder } from './builder.ts';
import { connectionOf, pageArguments, pageRequest } from './connection.ts';
import { UserType } from './members.ts';
import { defineDeletion } from './mutation.ts';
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
      description: 'Who registered it.',
      resolve: async ({ ownerId }, _args, { load }) => (await load.user(ownerId))!,
    }),
    latestVersion: t.field({
      type: VersionType,
      nullable: true,
      description: 'Null until its first import has succeeded.',
      resolve: ({ id }, _args, { load }) => load.latestVersion(id),
    }),
    versions: t.field({
      type: VersionConnection,
      description: 'Its imported versions.',
      args: pageArguments(t.arg),
      resolve: ({ id }, args, context) =>
        listVersions(context.platform, context.actor, id, pageRequest(args, context)),
    }),
  }),
});

const DatasetConnection = connectionOf(DatasetType);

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
      search: t.arg.string({ description: 'Only those whose name holds this text, in any letter case.' }),
    },
    resolve(_root, { name, search, ...page }, context) {
      const filter = { name: name ?? undefined, search: search ?? undefined };
      return listDatasets(context.platform, context.actor, filter, pageRequest(page, context));
    },
  }),
}));

defineDeletion(
  'datasetDelete',
  'datasetId',
  'Deletes a dataset with its versions, runs and outputs, and stops its running jobs. For editors.',
  deleteDataset,
);
