import { DEFAULT_PAGE_SIZE, LARGEST_PAGE_SIZE, type Page, type PageRequest } from '@ballast/services';
import type { ArgBuilder, ArgumentRef } from '@pothos/core';
import type { Context } from '../graphql/context.ts';
import { type Types, builder } from './builder.ts';

/** A list in another order than that of its ids gives each record a cursor. */
const cursorOf = (item?: { id: string; cursor?: string }): string | undefined => item?.cursor ?? item?.id;

const PageInfo = builder.objectRef<Page<{ id: string }>>('PageInfo').implement({
  description: 'Where a page ends.',
  fields: (t) => ({
    hasNextPage: t.exposeBoolean('hasNextPage', { description: 'Whether more records follow.' }),
    endCursor: t.string({
      nullable: true,
      description: 'Pass it as `after` for the next page.',
      resolve: ({ items }) => cursorOf(items.at(-1)),
    }),
  }),
});

export function connectionOf<Item extends { id: string }>(
  node: PothosSchemaTypes.ObjectRef<Types, Item>,
): PothosSchemaTypes.ObjectRef<Types, Page<Item>> {
  const Node = node as unknown as PothosSchemaTypes.ObjectRef<Types, { id: string }>;
  const Edge = builder.objectRef<{ id: string }>(`${node.name}Edge`).implement({
    description: 'A record and its place in a list.',
    fields: (t) => ({
      cursor: t.string({
        description: 'Pass it as `after` for the records that follow.',
        resolve: (item) => cursorOf(item)!,
      }),
      node: t.field({ type: Node, description: 'The record.', resolve: (item) => item }),
    }),
  });
  const Connection = builder.objectRef<Page<{ id: string }>>(`${node.name}Connection`);
  builder.objectType(Connection, {
    description: 'A page of records, newest first unless its field says otherwise.',
    fields: (t) => ({
      edges: t.field({
        type: [Edge],
        description: 'The records with cursors.',
        resolve: ({ items }) => items,
      }),
      nodes: t.field({ type: [Node], description: 'The records alone.', resolve: ({ items }) => items }),
      pageInfo: t.field({ type: PageInfo, description: 'Where the page ends.', resolve: (page) => page }),
    }),
  });
  return Connection as unknown as PothosSchemaTypes.ObjectRef<Types, Page<Item>>;
}

interface PageArguments {
  first?: number | null;
  after?: string | null;
}

export function pageArguments(arg: ArgBuilder<Types>): {
  [Name in keyof PageArguments]-?: ArgumentRef<Types, PageArguments[Name]>;
} {
  return {
    first: arg.int({ defaultValue: DEFAULT_PAGE_SIZE, description: `At most ${LARGEST_PAGE_SIZE}.` }),
    after: arg.string({ description: "An earlier page's endCursor." }),
  };
}

/** Charges the page to the request's budget. */
export function pageRequest({ first, after }: PageArguments, { budget }: Context): PageRequest {
  const size = first ?? DEFAULT_PAGE_SIZE;
  // However small, a page costs a query.
  budget.spend(Math.min(Math.max(size, DEFAULT_PAGE_SIZE), LARGEST_PAGE_SIZE));
  return { first: size, after: after ?? undefined };
}
