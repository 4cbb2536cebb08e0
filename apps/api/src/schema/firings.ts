import { FIRING_STATUSES, type Firing, TRIGGERS } from '@ballast/services';
import { builder, enumOf } from './builder.ts';
import { connectionOf } from './connection.ts';
import { RunType } from './runs.ts';
import { VersionType } from './versions.ts';

const Trigger = enumOf('FiringTrigger', 'What set a firing off.', TRIGGERS);
const Status = enumOf(
  'FiringStatus',
  "UNCHANGED means that the data and the action were those of the last success. Only SUCCEEDED moves a schedule's latest output.",
  FIRING_STATUSES,
);

const FiringFailure = builder.objectRef<NonNullable<Firing['failure']>>('FiringFailure').implement({
  description: 'Why a firing failed.',
  fields: (t) => ({
    code: t.exposeString('code', { description: 'A stable name for the cause.' }),
    message: t.exposeString('message', { description: 'The cause and the remedy.' }),
  }),
});

export const FiringType = builder.objectRef<Firing>('Firing').implement({
  description: 'One pass of a schedule: pull, import, audit, policy, action.',
  fields: (t) => ({
    id: t.exposeID('id', { description: "The firing's id." }),
    trigger: t.expose('trigger', { type: Trigger, description: 'What set it off.' }),
    status: t.expose('status', { type: Status, description: 'Where it stands.' }),
    failure: t.expose('failure', {
      type: FiringFailure,
      nullable: true,
      description: 'Null unless its status is FAILED.',
    }),
    version: t.field({
      type: VersionType,
      nullable: true,
      description:
        "The version that it works on, once that is known. After POLICY_FAILED, the version's audit says why.",
      resolve: ({ versionId }, _args, { load }) => load.version(versionId),
    }),
    runs: t.field({
      type: [RunType],
      description: 'The runs that it started, in order.',
      resolve: ({ id }, _args, { load }) => load.firingRuns(id),
    }),
    startedAt: t.expose('createdAt', { type: 'DateTime', description: 'When it began.' }),
    finishedAt: t.expose('finishedAt', { type: 'DateTime', nullable: true, description: 'When it ended.' }),
  }),
});

export const FiringConnection = connectionOf(FiringType);

builder.queryField('firing', (t) =>
  t.field({
    type: FiringType,
    nullable: true,
    description: 'A firing, or null if the team has none with this id.',
    args: { id: t.arg.id({ required: true }) },
    resolve: (_root, { id }, { load }) => load.firing(id),
  }),
);
