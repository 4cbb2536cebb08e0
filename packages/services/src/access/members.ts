import { InputError } from '@ballast/core';
import type { Row, Tables } from '@ballast/store';
import { isId, notFound, parseName } from '../inputs.ts';
import { type Page, type PageRequest, readPage } from '../pages.ts';
import type { Platform } from '../platform.ts';
import { type Actor, type Role, authorize } from './actor.ts';
import { hashOf, issueCredential } from './credentials.ts';

export type Team = Row<'Team'>;
export type User = Row<'User'>;

const FIRST_TEAM = 'default';

async function createMember(tables: Tables, teamId: string, name: string, role: Role): Promise<Actor> {
  const user = await tables.User.create({ name });
  return tables.Member.create({ teamId, userId: user.id, role });
}

/** Makes `token` the first admin's. If it is a new one, the old token and its sessions stop working. */
export function ensureFirstAdmin({ store }: Platform, token: string): Promise<Actor> {
  const [kind, hash] = ['first-admin', hashOf(token)];
  return store.transaction(async (tables) => {
    // The write locks the row, so servers that start together take turns.
    const team = await tables.Team.upsert({
      conflictOn: ['name'],
      create: { name: FIRST_TEAM },
      update: { name: FIRST_TEAM },
    });
    const current = await tables.Credential.where({ kind }).include('member').first();
    if (current?.hash === hash) return current.member;
    const admin = current?.member ?? (await createMember(tables, team.id, 'admin', 'ADMIN'));
    await tables.Credential.where({ memberId: admin.id }).deleteAndCount();
    await tables.Credential.create({ memberId: admin.id, kind, hash });
    return admin;
  });
}

export interface NewMember {
  member: Actor;
  token: string;
}

export function addMember(
  { store }: Platform,
  actor: Actor,
  input: { name: string; role: Role },
): Promise<NewMember> {
  authorize(actor, 'ADMIN');
  const name = parseName(input.name, 'name');
  return store.transaction(async (tables) => {
    const member = await createMember(tables, actor.teamId, name, input.role);
    return { member, token: await issueCredential(tables, member.id, 'token') };
  });
}

/** The user stays on record as the owner of datasets and the starter of runs. */
export async function removeMember({ store }: Platform, actor: Actor, id: string): Promise<void> {
  authorize(actor, 'ADMIN');
  const { Credential, Member } = store.tables;
  const member = isId(id) && (await Member.first({ id, teamId: actor.teamId }));
  if (!member) throw notFound('member', 'memberId');
  if (member.id === actor.id || (await Credential.first({ memberId: id, kind: 'first-admin' }))) {
    throw new InputError(
      'MEMBER_NEEDED',
      'You cannot remove yourself or the first admin, since that could leave the team without an admin.',
      'memberId',
    );
  }
  await Member.where({ id }).deleteAndCount();
}

/** For what outlasts the request that was authenticated, such as a subscription or a download link. */
export async function currentMember({ store }: Platform, id: string): Promise<Actor> {
  const member = await store.tables.Member.first({ id });
  if (!member) throw new InputError('FORBIDDEN', 'You are no longer a member of this team. Ask an admin.');
  return member;
}

export function listMembers({ store }: Platform, { teamId }: Actor, page: PageRequest): Promise<Page<Actor>> {
  return readPage(page, (belowId, limit) =>
    store.tables.Member.where({ teamId })
      .where(({ id }) => id.lt(belowId))
      .orderBy(({ id }) => id.desc())
      .limit(limit)
      .all(),
  );
}

export async function teamOf({ store }: Platform, { teamId }: Actor): Promise<Team> {
  return (await store.tables.Team.first({ id: teamId }))!;
}

/** The ids must come from records that the caller may read. */
export async function usersById({ store }: Platform, ids: string[]): Promise<User[]> {
  return store.tables.User.where(({ id }) => id.in(ids)).all();
}
