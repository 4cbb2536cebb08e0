import { expect, it } from 'vitest';
import { requireAllowedHost } from './hosts.ts';
import { seal, unseal } from './secrets.ts';

it.for([
  ['a.example', 'https://A.example/x', true],
  ['a.example', 'postgresql://a.example:5432', true],
  ['a.example', 'https://a.example:8443', false],
  ['a.example:443', 'https://a.example', true],
  ['a.example:443', 'http://a.example', false],
  ['a.example', 'https://a.example.b.example', false],
  ['*.a.example', 'https://x.y.a.example', true],
  ['*.a.example', 'https://xa.example', false],
  ['[::1]:81', 'http://[::1]:81', true],
  ['a.example', 'ftp://a.example', false],
  [undefined, 'https://a.example', false],
] as const)('with %s on the list, %s is allowed: %s', async ([entry, url, isAllowed]) => {
  const check = async () => requireAllowedHost({ hosts: entry ? [entry] : [] }, new URL(url));
  expect(await check().catch(({ code }) => code)).toBe(isAllowed ? undefined : 'HOST_NOT_ALLOWED');
});

it('opens a secret only with its key, for its team', () => {
  const sealed = seal({ secretKey: 'key' }, 'team', { password: 'open' });
  expect(unseal({ secretKey: 'key' }, { teamId: 'team', sealed })).toEqual({ password: 'open' });
  expect(() => unseal({ secretKey: 'other' }, { teamId: 'team', sealed })).toThrow(/BALLAST_SECRET_KEY/);
  expect(() => unseal({ secretKey: 'key' }, { teamId: 'other', sealed })).toThrow(/BALLAST_SECRET_KEY/);
});
