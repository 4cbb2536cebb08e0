import {
  type Actor,
  ROLES,
  type Team,
  type User,
  addMember,
  listMembers,
  removeMember,
  teamOf,
} from '@ballast/services';
import type { FieldMap } from '@pothos/core';
import { type Types, builder, enumOf } from './builder.ts';
import { connectionOf, pageArguments, pageRequest } from './connection.ts';
import { defineDeletion, defineMutation } from './mutation.ts';

const RoleType = enumOf(
  'Role',
  'A viewer reads and downloads. An editor also changes datasets, runs, sources and schedules. An admin also manages the team and its webhooks.',
  ROLES,
);

export const UserType = builder.objectRef<User>('User').implement({
  description: 'A person, or a program that holds a token.',
  fields: (t) => ({
    id: t.exposeID('id', { description: "The user's id." }),
    name: t.exposeString('name', { description: 'The name to show.' }),
  }),
});

const MemberType = builder.objectRef<Actor>('Member');
const MemberConnection = connectionOf(MemberType);

export const TeamType = builder.objectRef<Team>('Team').implement({
  description: 'The owner of datasets and runs. No team sees those of another.',
  fields: (t) => ({
    id: t.exposeID('id', { description: "The team's id." }),
    name: t.exposeString('name', { description: "The team's name." }),
    members: t.field({
      type: MemberConnection,
      description: "The team's members.",
      args: pageArguments(t.arg),
      resolve: (_team, args, context) =>
        listMembers(context.platform, context.actor, pageRequest(args, context)),
    }),
  }),
});

export function teamPayload(t: PothosSchemaTypes.ObjectFieldBuilder<Types, { outcome?: Team }>): FieldMap {
  return { team: t.expose('outcome', { type: TeamType, nullable: true, description: 'The team.' }) };
}

MemberType.implement({
  description: "A user's place in a team.",
  fields: (t) => ({
    id: t.exposeID('id', { description: "The member's id." }),
    role: t.expose('role', { type: RoleType, description: 'What the member may do.' }),
    user: t.field({
      type: UserType,
      description: 'Who the member is.',
      resolve: async ({ userId }, _args, { load }) => (await load.user(userId))!,
    }),
    team: t.field({
      type: TeamType,
      description: "The member's team.",
      resolve: (member, _args, { platform }) => teamOf(platform, member),
    }),
  }),
});

builder.queryField('me', (t) =>
  t.field({ type: MemberType, description: 'The caller.', resolve: (_root, _args, { actor }) => actor }),
);

defineMutation('memberAdd', {
  description: "Adds a member to the caller's team. For admins.",
  input: (t) => ({
    name: t.string({ required: true, description: 'The name to show.' }),
    role: t.field({ type: RoleType, required: true, description: 'What the member may do.' }),
  }),
  resolve: (input, { platform, actor }) => addMember(platform, actor, input),
  payload: (t) => ({
    member: t.field({
      type: MemberType,
      nullable: true,
      description: 'The new member.',
      resolve: ({ outcome }) => outcome?.member,
    }),
    token: t.string({
      nullable: true,
      description: "The member's token. It is stored hashed, so this is the only time that it is shown.",
      resolve: ({ outcome }) => outcome?.token,
    }),
  }),
});

defineDeletion(
  'memberRemove',
  'memberId',
  'Removes a member, whose token and download links stop working. For admins.',
  removeMember,
);
