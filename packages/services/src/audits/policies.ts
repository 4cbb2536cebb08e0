import { InputError, counted, parsePolicy, quote } from '@ballast/core';
import { type Row, type Tables, toJson } from '@ballast/store';
import { type Actor, authorize } from '../access/actor.ts';
import { type Team, teamOf } from '../access/members.ts';
import { type Dataset, requireLockedDataset } from '../datasets/datasets.ts';
import type { Platform } from '../platform.ts';
import { auditsIn } from './audit.ts';
import { judgeLatest, lockDataset } from './judge.ts';

export type Acceptance = Row<'Acceptance'>;

const MOST_ACCEPTANCES = 1000;
const LONGEST_REASON = 2000;
const JUDGE_BATCH = 100;

function storedPolicy(given: object | null): ReturnType<typeof toJson> | null {
  if (given === null) return null;
  // A form sends what was left blank as null, in a rule too.
  const filled: unknown = JSON.parse(JSON.stringify(given), (_key, value: unknown) => value ?? undefined);
  const { accepted: _accepted, ...limits } = parsePolicy(filled);
  return toJson(limits);
}

/** Judges up to `most` datasets whose team has changed its policy, the most troubled first. */
export async function judgeStaleDatasets({ store }: Platform, most = 20 * JUDGE_BATCH): Promise<void> {
  const stale = await store.tables.Dataset.where({ isStale: true })
    .orderBy(({ trouble }) => trouble.desc())
    .select('id')
    .limit(most)
    .all();
  for (const { id } of stale) {
    await store.transaction(async (tables) => {
      const dataset = await lockDataset(tables, id);
      if (dataset?.isStale) await judgeLatest(tables, dataset);
    });
  }
}

/** Null returns to the default policy. Workers judge whatever datasets the first batch leaves. */
export async function setTeamPolicy(platform: Platform, actor: Actor, given: object | null): Promise<Team> {
  authorize(actor, 'ADMIN');
  const { teamId } = actor;
  const policy = storedPolicy(given);
  await platform.store.transaction(async ({ Dataset, Team }) => {
    await Team.where({ id: teamId }).updateAndCount({ policy });
    await Dataset.where({ teamId }).updateAndCount({ isStale: true });
  });
  await judgeStaleDatasets(platform, JUDGE_BATCH);
  return teamOf(platform, actor);
}

function changeAndJudge(
  { store }: Platform,
  actor: Actor,
  id: string,
  change: (tables: Tables, dataset: Dataset) => Promise<unknown>,
): Promise<Dataset> {
  authorize(actor, 'EDITOR');
  return store.transaction(async (tables) => {
    await change(tables, await requireLockedDataset(tables, actor, id));
    await judgeLatest(tables, (await tables.Dataset.first({ id }))!);
    return (await tables.Dataset.first({ id }))!;
  });
}

/** Null returns to the team's policy. */
export function setDatasetPolicy(
  platform: Platform,
  actor: Actor,
  { datasetId, policy }: { datasetId: string; policy: object | null },
): Promise<Dataset> {
  return changeAndJudge(platform, actor, datasetId, ({ Dataset }, { id }) =>
    Dataset.where({ id }).updateAndCount({ policy: storedPolicy(policy) }),
  );
}

function noSuchFinding(id: string, where: string): InputError {
  return new InputError('NOT_FOUND', `${quote(id)} is not among ${where}. Check the id.`, 'findingId');
}

function parseReason(given: string): string {
  const reason = given.trim().toWellFormed().replaceAll('\0', '');
  if (reason !== '' && reason.length <= LONGEST_REASON) return reason;
  throw new InputError(
    'BAD_PARAMETER',
    `Say why the finding is accepted, in at most ${counted(LONGEST_REASON, 'character')}.`,
    'reason',
  );
}

/** It holds for later versions too, since the same fault has the same id in each. */
export function acceptFinding(
  platform: Platform,
  actor: Actor,
  { datasetId, findingId, reason }: { datasetId: string; findingId: string; reason: string },
): Promise<Dataset> {
  return changeAndJudge(platform, actor, datasetId, async (tables, { teamId, auditedVersionId }) => {
    const [audit] = auditedVersionId ? await auditsIn(tables, teamId, [auditedVersionId]) : [];
    const known = audit
      ? [audit.report.findings, audit.verdict.violations, audit.verdict.accepted].flat()
      : [];
    if (!known.some(({ id }) => id === findingId))
      throw noSuchFinding(findingId, "the findings and violations of the dataset's latest audit");
    const acceptances = tables.Acceptance.where({ datasetId });
    await acceptances.where({ findingId }).deleteAndCount();
    if ((await acceptances.aggregate((all) => ({ count: all.count() }))).count >= MOST_ACCEPTANCES) {
      throw new InputError(
        'LIMIT_EXCEEDED',
        `A dataset may have ${counted(MOST_ACCEPTANCES, 'accepted finding')}. Allow their kind with a rule of its policy.`,
      );
    }
    const acceptedById = actor.userId;
    await tables.Acceptance.create({
      teamId,
      datasetId,
      findingId,
      reason: parseReason(reason),
      acceptedById,
    });
  });
}

export function reopenFinding(
  platform: Platform,
  actor: Actor,
  { datasetId, findingId }: { datasetId: string; findingId: string },
): Promise<Dataset> {
  return changeAndJudge(platform, actor, datasetId, async ({ Acceptance }) => {
    const found = (await Acceptance.where({ datasetId }).all()).find((each) => each.findingId === findingId);
    if (!found) throw noSuchFinding(findingId, "the dataset's accepted findings");
    await Acceptance.where({ id: found.id }).deleteAndCount();
  });
}

export async function acceptancesOf(
  { store }: Platform,
  { teamId }: Actor,
  ids: string[],
): Promise<Acceptance[]> {
  return store.tables.Acceptance.where({ teamId })
    .where(({ datasetId }) => datasetId.in(ids))
    .orderBy(({ id }) => id.desc())
    .all();
}
