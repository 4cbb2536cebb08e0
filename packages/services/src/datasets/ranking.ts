// The team's table. Derived datasets stay out of it: they are balanced on purpose.
import { GRADES, type Grade } from '@ballast/core';
import { or } from '@ballast/store';
import type { Actor } from '../access/actor.ts';
import { type Page, type PageRequest, readPage } from '../pages.ts';
import type { Platform } from '../platform.ts';
import {
  DATASET_STATUSES,
  type Dataset,
  type DatasetFilter,
  type DatasetStatus,
  filtered,
} from './datasets.ts';

const MOST_TAGS = 1000;
const ABOVE_ALL_TROUBLE = 2 ** 31 - 1;

export interface Totals {
  datasets: number;
  byStatus: { status: DatasetStatus; count: number }[];
  byGrade: { grade: Grade; count: number }[];
}

/** The most troubled first. A cursor holds the trouble too, so a page follows on even if its dataset has moved. */
export function rankDatasets(
  platform: Platform,
  actor: Actor,
  filter: DatasetFilter,
  { first, after }: PageRequest,
): Promise<Page<Dataset & { cursor: string }>> {
  const [, digits, afterId = after] = /^(\d{1,9}):(.*)$/.exec(after ?? '') ?? [];
  const belowTrouble = digits === undefined ? ABOVE_ALL_TROUBLE : Number(digits);
  // The bare id that another list gives is no cursor here.
  const page = { first, after: after !== undefined && digits === undefined ? '' : afterId };
  return readPage(page, async (belowId, limit) => {
    const rows = await filtered(platform, actor, { ...filter, derived: false })
      .where(({ trouble }) => trouble.lte(belowTrouble))
      .where(({ trouble, id }) => or(trouble.lt(belowTrouble), id.lt(belowId)))
      .orderBy([({ trouble }) => trouble.desc(), ({ id }) => id.desc()])
      .limit(limit)
      .all();
    return rows.map((row) => ({ ...row, cursor: `${row.trouble}:${row.id}` }));
  });
}

export async function datasetTotals(
  platform: Platform,
  actor: Actor,
  filter: DatasetFilter,
): Promise<Totals> {
  const groups = await filtered(platform, actor, { ...filter, derived: false })
    .groupBy('status', 'grade')
    .aggregate((all) => ({ count: all.count() }));
  const total = (some: typeof groups): number => some.reduce((sum, { count }) => sum + count, 0);
  return {
    datasets: total(groups),
    byStatus: DATASET_STATUSES.map((status) => ({
      status,
      count: total(groups.filter((group) => group.status === status)),
    })),
    byGrade: GRADES.map((grade) => ({
      grade,
      count: total(groups.filter((group) => group.grade === grade)),
    })),
  };
}

/** The team's most used tags. */
export async function teamTags(
  { store }: Platform,
  { teamId }: Actor,
): Promise<{ name: string; count: number }[]> {
  const tags = await store.tables.Tag.where({ teamId })
    .groupBy('name')
    .aggregate((all) => ({ count: all.count() }));
  return tags
    .toSorted((left, right) => right.count - left.count || left.name.localeCompare(right.name))
    .slice(0, MOST_TAGS);
}
