import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { readDateText } from './date-text.ts';

it('reads what Date writes', async () => {
  const dates = fc.date({ min: new Date('0001-01-01'), max: new Date('9999-12-31'), noInvalidDate: true });
  const property = fc.property(dates, (date) => {
    expect(readDateText(date.toISOString(), 'dmy').milliseconds).toBe(date.getTime());
    expect(readDateText(date.toUTCString(), 'dmy').milliseconds).toBe(
      date.getTime() - date.getUTCMilliseconds(),
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});

it.each([
  ['01/02/2024', 'dmy', '2024-02-01'],
  ['01/02/2024', 'mdy', '2024-01-02'],
  ['1/31/99 12:05 AM', 'dmy', '1999-01-31T00:05Z'],
  ['31.01.2024 17:30:15', 'mdy', '2024-01-31T17:30:15Z'],
  ['2024/1/31', 'dmy', '2024-01-31'],
  ['31-Jan-24', 'dmy', '2024-01-31'],
  ['31JAN2024', 'dmy', '2024-01-31'],
  ['September 3rd, 2024', 'dmy', '2024-09-03'],
  ['2024-01-31 08:00:00-0330', 'dmy', '2024-01-31T11:30Z'],
])('reads %s as %s', (text, order, iso) => {
  expect(readDateText(text, order).milliseconds).toBe(Date.parse(iso));
});

it.each([
  '2023-02-29',
  '13/13/2024',
  '2024-01-31 24:30',
  '1.2.10',
  '12 Mice 2024',
  '20240131',
  '555-12-3456',
])('refuses %s', (text) => {
  expect(readDateText(text, 'dmy')).toBeUndefined();
});
