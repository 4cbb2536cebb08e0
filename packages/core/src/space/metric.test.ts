import { expect, test } from 'vitest';
import { Table } from '../table/table.ts';
import { spaceOf } from '../testing/oracle.ts';
import { squaredDistanceIn } from './space.ts';

const tableOf = (columns) =>
  Table.fromColumns({ columns, labels: Object.values(columns)[0].map((_, row) => row % 2) });

test('numbers are standardised unless scaling is none', async () => {
  const table = tableOf({ metres: [2, 4, 4, 4, 5, 5, 7, 9], constant: Array(8).fill(3) });
  expect(squaredDistanceIn(await spaceOf(table), 0, 7)).toBe((7 / 2) ** 2);
  expect(squaredDistanceIn(await spaceOf(table, 'none'), 0, 7)).toBe(49);
});

test('a huge offset does not change the scale', async () => {
  const table = tableOf({ time: [2, 4, 4, 4, 5, 5, 7, 9].map((value) => value + 1e15) });
  expect(squaredDistanceIn(await spaceOf(table), 0, 7)).toBe((7 / 2) ** 2);
});

test('each unequal category or boolean costs 1, and missing is a value of its own', async () => {
  const space = await spaceOf(tableOf({ city: ['a', 'b', 'z', null, null], member: [0, 0, 1, 1, 1] }));
  expect([1, 2, 3].map((row) => squaredDistanceIn(space, 0, row))).toEqual([1, 2, 2]);
  expect(squaredDistanceIn(space, 3, 4)).toBe(0);
});

test('a missing number is the median plus a mismatch', async () => {
  const space = await spaceOf(tableOf({ x: [null, null, 2, 10, 50] }), 'none');
  expect([1, 2, 3].map((row) => squaredDistanceIn(space, 0, row))).toEqual([0, 65, 1]);
});

test('an infinite number is refused by its column', async () => {
  await expect(spaceOf(tableOf({ fine: [2, 3], rate: [2, Infinity] }))).rejects.toMatchObject({
    code: 'NOT_FINITE',
    message: expect.stringContaining('"rate"'),
  });
});
