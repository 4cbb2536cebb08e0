import {
  type Schedule,
  type ScheduleSettings,
  createSchedule,
  deleteSchedule,
  listFirings,
  listSchedules,
  runScheduleNow,
  updateSchedule,
} from '@ballast/services';
import type { FieldMap, InputShapeFromFields } from '@pothos/core';
import { type Types, builder } from './builder.ts';
import { connectionOf, pageArguments, pageRequest } from './connection.ts';
import { DatasetType } from './datasets.ts';
import { FiringConnection, FiringType } from './firings.ts';
import { type InputBuilder, defineDeletion, defineMutation } from './mutation.ts';
import { RunType } from './runs.ts';
import { ActionInput, actionOf } from './schedule-actions.ts';
import { SourceType } from './sources.ts';

const ScheduleType = builder.objectRef<Schedule>('Schedule').implement({
  description: "Keeps a dataset's data, audit and balanced output fresh.",
  fields: (t) => ({
    id: t.exposeID('id', { description: "The schedule's id." }),
    name: t.exposeString('name', { description: 'The name to show.' }),
    dataset: t.field({
      type: DatasetType,
      description: 'The dataset that it looks after.',
      resolve: async ({ datasetId }, _args, { load }) => (await load.dataset(datasetId))!,
    }),
    source: t.field({
      type: SourceType,
      nullable: true,
      description: 'What it pulls. Without one, it takes the latest version.',
      resolve: ({ sourceId }, _args, { load }) => load.source(sourceId),
    }),
    cron: t.exposeString('cron', {
      nullable: true,
      description: 'When it fires. Null is on each new version.',
    }),
    timeZone: t.exposeString('timeZone', { description: 'The time zone of `cron`.' }),
    action: t.expose('action', {
      type: 'JSON',
      nullable: true,
      description: 'Its `kind` and `settings`. Null if it only pulls and audits.',
    }),
    paused: t.exposeBoolean('isPaused', { description: 'Whether it fires only by scheduleRunNow.' }),
    nextFireAt: t.expose('nextFireAt', {
      type: 'DateTime',
      nullable: true,
      description: 'Null if it is paused, or has no `cron`.',
    }),
    latestRun: t.field({
      type: RunType,
      nullable: true,
      description: 'The latest run of its action that succeeded. Its outputs are never dropped.',
      resolve: ({ latestRunId }, _args, { load }) => load.run(latestRunId),
    }),
    latestUrl: t.string({
      description: 'Serves the latest good output to any token of the team. It never changes.',
      resolve: ({ id }, _args, { origin }) => `${origin}/schedules/${id}/latest`,
    }),
    firings: t.field({
      type: FiringConnection,
      description: 'Its history.',
      args: pageArguments(t.arg),
      resolve: ({ id }, args, context) =>
        listFirings(context.platform, context.actor, id, pageRequest(args, context)),
    }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was made.' }),
  }),
});

const ScheduleConnection = connectionOf(ScheduleType);

builder.objectField(DatasetType, 'schedules', (t) =>
  t.field({
    type: ScheduleConnection,
    description: 'Its schedules.',
    args: pageArguments(t.arg),
    resolve: ({ id }, args, context) =>
      listSchedules(context.platform, context.actor, id, pageRequest(args, context)),
  }),
);

builder.queryFields((t) => ({
  schedule: t.field({
    type: ScheduleType,
    nullable: true,
    description: 'A schedule, or null if the team has none with this id.',
    args: { id: t.arg.id({ required: true }) },
    resolve: (_root, { id }, { load }) => load.schedule(id),
  }),
  schedules: t.field({
    type: ScheduleConnection,
    description: "The team's schedules.",
    args: pageArguments(t.arg),
    resolve: (_root, args, context) =>
      listSchedules(context.platform, context.actor, undefined, pageRequest(args, context)),
  }),
}));

function settingsFields(t: InputBuilder) {
  return {
    cron: t.string({
      description: 'Such as `0 6 * * *`. Without it, the schedule fires on each new version.',
    }),
    timeZone: t.string({ description: 'Such as Europe/Paris. A new schedule has UTC.' }),
    sourceId: t.id({ description: 'A source to pull new versions from. It needs `cron`.' }),
    action: t.field({ type: ActionInput, description: 'Without it, the schedule only pulls and audits.' }),
    paused: t.boolean({ description: 'Times and versions that come during a pause are not made up for.' }),
  };
}

function settingsOf(
  input: InputShapeFromFields<ReturnType<typeof settingsFields>> & { name?: string | null },
): ScheduleSettings {
  const { name, cron, timeZone, sourceId, action, paused } = input;
  return {
    name: name ?? undefined,
    cron,
    timeZone: timeZone ?? undefined,
    sourceId,
    action: action && actionOf(action),
    paused: paused ?? undefined,
  };
}

function schedulePayload(t: PothosSchemaTypes.ObjectFieldBuilder<Types, { outcome?: Schedule }>): FieldMap {
  return {
    schedule: t.expose('outcome', { type: ScheduleType, nullable: true, description: 'The schedule.' }),
  };
}

const SCHEDULE_ID = { required: true, description: 'The schedule.' } as const;

defineMutation('scheduleCreate', {
  description: 'Makes a schedule. It first fires at its next time or version. For editors.',
  input: (t) => ({
    datasetId: t.id({ required: true, description: 'A dataset whose first import has succeeded.' }),
    name: t.string({ required: true, description: 'The name to show.' }),
    ...settingsFields(t),
  }),
  resolve: (input, { platform, actor }) =>
    createSchedule(platform, actor, { ...settingsOf(input), datasetId: input.datasetId }),
  payload: schedulePayload,
});

defineMutation('scheduleUpdate', {
  description:
    'Edits, pauses or resumes a schedule. What is left out stays, and null removes `cron`, `sourceId` or `action`. For editors.',
  input: (t) => ({
    scheduleId: t.id(SCHEDULE_ID),
    name: t.string({ description: 'A new name.' }),
    ...settingsFields(t),
  }),
  resolve: (input, { platform, actor }) =>
    updateSchedule(platform, actor, { ...settingsOf(input), scheduleId: input.scheduleId }),
  payload: schedulePayload,
});

defineMutation('scheduleRunNow', {
  description: 'Fires a schedule, even a paused one, unless it is firing already. For editors.',
  input: (t) => ({ scheduleId: t.id(SCHEDULE_ID) }),
  resolve: ({ scheduleId }, { platform, actor }) => runScheduleNow(platform, actor, scheduleId),
  payload: (t) => ({
    firing: t.expose('outcome', { type: FiringType, nullable: true, description: 'The new firing.' }),
  }),
});

defineDeletion(
  'scheduleDelete',
  'scheduleId',
  'Deletes a schedule and its history, and cancels its run if it has one under way. Its ended runs stay. For editors.',
  deleteSchedule,
);
