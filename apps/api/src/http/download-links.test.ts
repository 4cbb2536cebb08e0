import { expect, it } from 'vitest';
import { LINK_MINUTES, readGrant, signGrant } from './download-links.ts';

const grant = { memberId: 'member', runId: 'run', output: 'data', format: 'csv' } as const;
const token = signGrant('key', grant, 0);

it('grants what was signed, until it expires', () => {
  expect(readGrant('key', token, LINK_MINUTES * 60_000 - 1)).toEqual(grant);
  expect(() => readGrant('key', token, LINK_MINUTES * 60_000)).toThrow(/expired/);
});

it("refuses another key's link, a changed one and a cut one", () => {
  const [otherClaims] = signGrant('key', { ...grant, runId: 'other' }, 0).split('.');
  for (const wrong of [
    signGrant('other', grant, 0),
    `${otherClaims}.${token.split('.')[1]}`,
    token.slice(0, -1),
    '',
  ]) {
    expect(() => readGrant('key', wrong, 0)).toThrow(/not valid/);
  }
});
