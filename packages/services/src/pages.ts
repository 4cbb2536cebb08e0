import { InputError } from '@ballast/core';
import { isId } from './inputs.ts';

export const DEFAULT_PAGE_SIZE = 20;
export const LARGEST_PAGE_SIZE = 100;

export interface PageRequest {
  first: number;
  /** The id of the last record already seen. */
  after?: string;
}

export interface Page<Item> {
  items: Item[];
  hasNextPage: boolean;
}

const ABOVE_EVERY_ID = 'ffffffff-ffff-ffff-ffff-ffffffffffff';

/** Pages run newest first. `read` returns the `limit` highest ids below `belowId`. */
export async function readPage<Item>(
  { first, after }: PageRequest,
  read: (belowId: string, limit: number) => PromiseLike<Item[]>,
): Promise<Page<Item>> {
  if (first < 0 || first > LARGEST_PAGE_SIZE) {
    throw new InputError(
      'BAD_PARAMETER',
      `A page holds 0 to ${LARGEST_PAGE_SIZE} records, not ${first}. Pass endCursor as \`after\` to read on.`,
      'first',
    );
  }
  if (after !== undefined && !isId(after)) {
    throw new InputError(
      'BAD_PARAMETER',
      "`after` is not a cursor. Pass an earlier page's endCursor.",
      'after',
    );
  }
  const items = await read(after ?? ABOVE_EVERY_ID, first + 1);
  return { items: items.slice(0, first), hasNextPage: items.length > first };
}
