import { createHash, randomBytes } from 'node:crypto';
import type { Tables } from '@ballast/store';
import type { Platform } from '../platform.ts';
import type { Actor } from './actor.ts';

export const SIGN_IN_MINUTES = 30;
export const SESSION_SECONDS = 14 * 24 * 3600;

/** `first-admin` is the token that the server's own settings give. */
type CredentialKind = 'token' | 'first-admin' | 'session' | 'sign-in';

export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}

export async function issueCredential(
  { Credential }: Tables,
  memberId: string,
  kind: CredentialKind,
  lifeSeconds?: number,
): Promise<string> {
  const secret = randomBytes(32).toString('hex');
  const expiresAt = lifeSeconds === undefined ? null : new Date(Date.now() + lifeSeconds * 1000);
  await Credential.create({ memberId, kind, hash: hashOf(secret), expiresAt });
  return secret;
}

function isLive({ expiresAt }: { expiresAt: Date | null }): boolean {
  return expiresAt === null || expiresAt > new Date();
}

/** Who holds this token or session, if anyone. */
export async function authenticate({ store }: Platform, secret: string): Promise<Actor | null> {
  const credential = await store.tables.Credential.where({ hash: hashOf(secret) })
    .include('member')
    .first();
  return credential && credential.kind !== 'sign-in' && isLive(credential) ? credential.member : null;
}

/** A code that `signIn` takes once. */
export function issueSignInCode({ store }: Platform, actor: Actor): Promise<string> {
  return issueCredential(store.tables, actor.id, 'sign-in', SIGN_IN_MINUTES * 60);
}

/** Spends a sign-in code on a session, and returns the session's secret. */
export function signIn({ store }: Platform, code: string): Promise<string | null> {
  return store.transaction(async (tables) => {
    const [spent] = await tables.Credential.where({ hash: hashOf(code), kind: 'sign-in' }).deleteAll();
    return spent && isLive(spent)
      ? issueCredential(tables, spent.memberId, 'session', SESSION_SECONDS)
      : null;
  });
}
