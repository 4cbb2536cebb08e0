import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import { InputError } from '@ballast/core';
import type { Platform } from '../platform.ts';

const CIPHER = 'aes-256-gcm';
const FORMAT = 'v1';

type Keeper = Pick<Platform, 'secretKey'>;

/** Each team has its own key, so one team's secret is of no use in another's record. */
function keyOf({ secretKey }: Keeper, teamId: string): Buffer {
  return Buffer.from(hkdfSync('sha256', secretKey, teamId, 'stored credentials', 32));
}

export function seal(keeper: Keeper, teamId: string, value: object): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv(CIPHER, keyOf(keeper, teamId), nonce);
  const text = Buffer.concat([cipher.update(JSON.stringify(value)), cipher.final()]);
  return [FORMAT, ...[nonce, cipher.getAuthTag(), text].map((part) => part.toString('base64url'))].join('.');
}

export function unseal(keeper: Keeper, { teamId, sealed }: { teamId: string; sealed: string }): unknown {
  const [, nonce, tag, text] = sealed.split('.').map((part) => Buffer.from(part, 'base64url'));
  try {
    const decipher = createDecipheriv(CIPHER, keyOf(keeper, teamId), nonce, { authTagLength: 16 });
    decipher.setAuthTag(tag);
    return JSON.parse(Buffer.concat([decipher.update(text), decipher.final()]).toString());
  } catch {
    throw new InputError(
      'SECRET_UNREADABLE',
      'The stored settings were encrypted under another BALLAST_SECRET_KEY. Restore that key, or enter them again.',
    );
  }
}
