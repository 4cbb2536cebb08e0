import { DEFAULT_POLICY, type Policy, evaluatePolicy } from '@ballast/core';
import { type Tables, toJson } from '@ballast/store';
import type { Dataset } from '../datasets/datasets.ts';
import { emit } from '../webhooks/events.ts';
import { type Audit, auditsIn } from './audit.ts';

/** A policy as it is stored. Accepted findings are records of their own. */
export type Limits = Omit<Policy, 'accepted'>;

/** Whatever changes a dataset's standing holds this lock, so that the last writer has seen every change. */
export function lockDataset({ Dataset }: Tables, id: string): Promise<Dataset | null> {
  return Dataset.where({ id }).forNoKeyUpdate().first();
}

/** The dataset's own policy, or else the team's, or else the default. */
export async function policyOf(tables: Tables, { id, teamId, policy }: Dataset): Promise<Policy> {
  const limits = policy ?? (await tables.Team.first({ id: teamId }))!.policy ?? DEFAULT_POLICY;
  const acceptances = await tables.Acceptance.where({ datasetId: id }).all();
  const accepted = acceptances.map(({ findingId, reason }) => ({ id: findingId, reason }));
  return { ...(limits as unknown as Limits), accepted };
}

/** Judges a stored audit by today's policy. The dataset must be locked. */
export async function judge(tables: Tables, dataset: Dataset, audit: Audit): Promise<Audit> {
  const { versionId, report } = audit;
  const verdict = evaluatePolicy(report, await policyOf(tables, dataset));
  const { passed, trouble } = verdict;
  const isAlerted = audit.isAlerted && !passed;
  if (isAlerted !== audit.isAlerted || JSON.stringify(verdict) !== JSON.stringify(audit.verdict)) {
    await tables.Audit.where({ versionId }).updateAndCount({ verdict: toJson(verdict), passed, isAlerted });
  }
  const latest = await tables.DatasetVersion.where({ datasetId: dataset.id })
    .where(({ importedAt }) => importedAt.isNotNull())
    .orderBy(({ number }) => number.desc())
    .select('id')
    .first();
  // Ids are in the order of the versions, whose audits may end in any order.
  if (versionId >= (dataset.auditedVersionId ?? '')) {
    await tables.Dataset.where({ id: dataset.id }).updateAndCount({
      auditedVersionId: versionId,
      status: latest?.id !== versionId ? 'UNAUDITED' : passed ? 'PASSED' : 'FAILED',
      grade: report.grade,
      trouble,
      isStale: false,
    });
  }
  return { ...audit, verdict, passed };
}

/** Brings a locked dataset's standing up to date with its policy. Earlier versions keep the verdicts they had. */
export async function judgeLatest(tables: Tables, dataset: Dataset): Promise<void> {
  const { id, teamId, auditedVersionId } = dataset;
  const [audit] = auditedVersionId ? await auditsIn(tables, teamId, [auditedVersionId]) : [];
  if (audit) await judge(tables, dataset, audit);
  else await tables.Dataset.where({ id }).updateAndCount({ isStale: false });
}

/** Tells webhooks that a version fails its policy, unless they have been told. */
export async function alertOnce(
  tables: Tables,
  dataset: Dataset,
  { versionId, verdict }: Audit,
): Promise<void> {
  const unannounced = tables.Audit.where({ versionId, passed: false, isAlerted: false });
  if (!(await unannounced.updateAndCount({ isAlerted: true }))) return;
  await emit(tables, {
    type: 'POLICY_FAILED',
    teamId: dataset.teamId,
    datasetId: dataset.id,
    versionId,
    headline: 'The policy failed',
    problems: verdict.violations,
  });
}
