import { expect, it } from 'vitest';
import type { Environment } from '../environment.ts';
import { serviceUrl } from './settings.ts';

it.each([
  ['REDIS_URL', 'redis://:hush#hush@127.0.0.1:6379'],
  ['REDIS_URL', 'redis://:hush@/0'],
  ['DATABASE_URL', 'postgresql://ballast:hush/hush@127.0.0.1/ballast'],
] as const)('refuses a malformed %s without repeating its password', (name, url) => {
  expect(() => serviceUrl({ [name]: url } as unknown as Environment, name)).toThrow(
    expect.objectContaining({ code: 'BAD_ENVIRONMENT', message: expect.not.stringContaining('hush') }),
  );
});

it("takes a URL of PostgreSQL's socket", () => {
  const DATABASE_URL = 'postgresql://ballast:hush@/ballast?host=/run/postgresql';
  expect(serviceUrl({ DATABASE_URL } as Environment, 'DATABASE_URL')).toBe(DATABASE_URL);
});
