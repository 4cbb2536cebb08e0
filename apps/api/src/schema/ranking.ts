import { type Totals, datasetTotals, rankDatasets, teamTags } from '@ballast/services';
import { LINK_MINUTES } from '../http/download-links.ts';
import { GradeType } from './audit-parts.ts';
import { builder } from './builder.ts';
import { pageArguments, pageRequest } from './connection.ts';
import { DatasetStatusType, filterArguments, filterOf } from './dataset-filter.ts';
import { DatasetConnection } from './datasets.ts';
import { TeamType } from './members.ts';

/** Counting reads all of a team's datasets, so it is charged as this many records. */
const COUNT_COST = 1000;

const COUNT = { description: 'How many datasets have it.' };

const StatusCount = builder.objectRef<Totals['byStatus'][number]>('StatusCount').implement({
  description: 'The datasets with one status.',
  fields: (t) => ({
    status: t.expose('status', { type: DatasetStatusType, description: 'The status.' }),
    count: t.exposeInt('count', COUNT),
  }),
});

const GradeCount = builder.objectRef<Totals['byGrade'][number]>('GradeCount').implement({
  description: 'The datasets with one grade.',
  fields: (t) => ({
    grade: t.expose('grade', { type: GradeType, description: 'The grade.' }),
    count: t.exposeInt('count', COUNT),
  }),
});

const TagCount = builder.objectRef<{ name: string; count: number }>('TagCount').implement({
  description: 'The datasets with one tag.',
  fields: (t) => ({
    name: t.exposeString('name', { description: 'The tag.' }),
    count: t.exposeInt('count', COUNT),
  }),
});

const TotalsType = builder.objectRef<Totals>('DatasetTotals').implement({
  description: 'How many datasets the ranking holds.',
  fields: (t) => ({
    datasets: t.exposeInt('datasets', { description: 'All of them.' }),
    byStatus: t.expose('byStatus', { type: [StatusCount], description: 'For every status.' }),
    byGrade: t.expose('byGrade', {
      type: [GradeCount],
      description: 'For every grade. A dataset has none before its first audit.',
    }),
  }),
});

builder.objectField(TeamType, 'tags', (t) =>
  t.field({
    type: [TagCount],
    description: 'The tags in use: at most 1,000, the most used first.',
    resolve(_team, _args, { platform, actor, budget }) {
      budget.spend(COUNT_COST);
      return teamTags(platform, actor);
    },
  }),
);

builder.queryFields((t) => ({
  datasetRanking: t.field({
    type: DatasetConnection,
    description: "The team's datasets, the most troubled first. Derived datasets are left out.",
    args: { ...pageArguments(t.arg), ...filterArguments(t.arg) },
    resolve: (_root, args, context) =>
      rankDatasets(context.platform, context.actor, filterOf(args), pageRequest(args, context)),
  }),
  datasetTotals: t.field({
    type: TotalsType,
    description: 'Counts what datasetRanking lists.',
    args: filterArguments(t.arg),
    resolve(_root, args, { platform, actor, budget }) {
      budget.spend(COUNT_COST);
      return datasetTotals(platform, actor, filterOf(args));
    },
  }),
  datasetRankingUrl: t.string({
    description: `All that datasetRanking lists, as CSV for a spreadsheet. The URL needs no header, and lasts ${LINK_MINUTES} minutes.`,
    args: filterArguments(t.arg),
    resolve: (_root, args, context) => context.downloadUrl({ ranking: filterOf(args) }, 'datasets.csv'),
  }),
}));
