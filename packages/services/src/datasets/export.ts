import type { Actor } from '../access/actor.ts';
import { usersById } from '../access/members.ts';
import { auditsOfVersions } from '../audits/audit.ts';
import { LARGEST_PAGE_SIZE } from '../pages.ts';
import type { Platform } from '../platform.ts';
import type { Dataset, DatasetFilter } from './datasets.ts';
import { tagsOfDatasets } from './details.ts';
import { rankDatasets } from './ranking.ts';

const COLUMNS = [
  'name',
  'owner',
  'tags',
  'status',
  'grade',
  'trouble',
  'rows',
  'classes',
  'imbalanceRatio',
  'rarestClass',
  'rarestShare',
  'violations',
  'findings',
  'auditedAt',
  'id',
] as const;

type Line = Record<(typeof COLUMNS)[number], unknown>;

async function linesOf(platform: Platform, actor: Actor, datasets: Dataset[]): Promise<Line[]> {
  const [owners, tags, audits] = await Promise.all([
    usersById(
      platform,
      datasets.map(({ ownerId }) => ownerId),
    ),
    tagsOfDatasets(
      platform,
      actor,
      datasets.map(({ id }) => id),
    ),
    auditsOfVersions(
      platform,
      actor,
      datasets.flatMap(({ auditedVersionId }) => auditedVersionId ?? []),
    ),
  ]);
  return datasets.map(({ id, name, ownerId, status, grade, trouble, auditedVersionId }) => {
    const { report, verdict, auditedAt } =
      audits.find(({ versionId }) => versionId === auditedVersionId) ?? {};
    const ownTags = tags.filter(({ datasetId }) => datasetId === id);
    return {
      name,
      owner: owners.find((user) => user.id === ownerId)?.name,
      tags: ownTags.map((tag) => tag.name).join(', '),
      status,
      grade: grade?.toUpperCase(),
      trouble,
      rows: report?.rows,
      classes: report?.classes.length,
      imbalanceRatio: report?.imbalanceRatio,
      rarestClass: report?.classes.at(-1)?.label,
      rarestShare: report?.classes.at(-1)?.share,
      violations: verdict?.violations.length,
      findings: report?.findings.length,
      auditedAt: auditedAt?.toISOString(),
      id,
    };
  });
}

/** The whole ranking as CSV for a spreadsheet, which takes no cell of it for a formula. */
export async function* exportRanking(
  platform: Platform,
  actor: Actor,
  filter: DatasetFilter,
): AsyncGenerator<string> {
  const { stringify } = await import('csv-stringify/sync');
  // Quotes keep a cell whole where a spreadsheet splits at semicolons, which would bare a formula inside it.
  const options = { columns: COLUMNS, escape_formulas: true, quoted_string: true };
  let after: string | undefined;
  do {
    const { items, hasNextPage } = await rankDatasets(platform, actor, filter, {
      first: LARGEST_PAGE_SIZE,
      after,
    });
    const isFirst = after === undefined;
    yield stringify(await linesOf(platform, actor, items), { ...options, header: isFirst, bom: isFirst });
    after = hasNextPage ? items.at(-1)!.cursor : undefined;
  } while (after);
}
