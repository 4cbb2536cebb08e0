import { setRetention } from '@ballast/services';
import { builder } from './builder.ts';
import { TeamType, teamPayload } from './members.ts';
import { defineMutation } from './mutation.ts';

builder.objectField(TeamType, 'outputRetentionDays', (t) =>
  t.exposeInt('outputRetentionDays', {
    nullable: true,
    description: "How long a run's outputs are kept. Null is for good.",
  }),
);

defineMutation('teamRetentionSet', {
  description:
    "Sets how long outputs are kept, for earlier runs too. Runs keep their records, and a schedule's latest " +
    "good output and a derived dataset's source are never dropped. For admins.",
  input: (t) => ({ days: t.int({ description: 'Null keeps outputs for good.' }) }),
  resolve: ({ days }, { platform, actor }) => setRetention(platform, actor, days ?? null),
  payload: teamPayload,
});
