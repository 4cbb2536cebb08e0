import { createHmac, timingSafeEqual } from 'node:crypto';
import { InputError } from '@ballast/core';
import type { DatasetFilter, OutputChoice } from '@ballast/services';

export const LINK_MINUTES = 15;

export type Downloadable = OutputChoice | { ranking: DatasetFilter };

/** A link acts as the member who asked for it. */
export type DownloadGrant = Downloadable & { memberId: string };

function signatureOf(secretKey: string, claims: string): string {
  return createHmac('sha256', secretKey).update(`download:${claims}`).digest('base64url');
}

export function signGrant(secretKey: string, grant: DownloadGrant, now = Date.now()): string {
  const expiresAt = now + LINK_MINUTES * 60_000;
  const claims = Buffer.from(JSON.stringify({ ...grant, expiresAt })).toString('base64url');
  return `${claims}.${signatureOf(secretKey, claims)}`;
}

export function readGrant(secretKey: string, token: string, now = Date.now()): DownloadGrant {
  const [claims] = token.split('.');
  const [given, right] = [Buffer.from(token), Buffer.from(`${claims}.${signatureOf(secretKey, claims)}`)];
  if (given.length !== right.length || !timingSafeEqual(given, right)) {
    throw new InputError('BAD_LINK', 'This download link is not valid. Ask the API for a new one.');
  }
  const { expiresAt, ...grant } = JSON.parse(Buffer.from(claims, 'base64url').toString()) as DownloadGrant & {
    expiresAt: number;
  };
  if (now < expiresAt) return grant;
  throw new InputError(
    'BAD_LINK',
    `This download link has expired: it lasts ${LINK_MINUTES} minutes. Ask the API for a new one.`,
  );
}
