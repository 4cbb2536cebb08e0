import * as z from 'zod';
import type { Method } from '../catalogue/method.ts';

const params = z.strictObject({});

export const none: Method<'none', typeof params> = {
  name: 'none',
  family: 'none',
  summary: 'Leaves every row as it is.',
  params,
  forecast: (classes) => classes.map(({ count }) => count),
  run: () => Promise.resolve(),
};
