import type { Method } from '../catalogue/method.ts';
import { none } from './none.ts';

/** Every run reports the weights of its output, so this step has only to ask for them to be written. */
export const classWeight: Method<'class-weight', typeof none.params> = {
  ...none,
  name: 'class-weight',
  summary: 'Leaves every row as it is, and gives each a weight that makes the classes count equally.',
  reference: 'King and Zeng 2001',
};
