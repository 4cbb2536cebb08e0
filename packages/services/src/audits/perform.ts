import { type AuditReport, FEATURE_ROLES, type FindingCode, evaluatePolicy } from '@ballast/core';
import { type Tables, toJson } from '@ballast/store';
import { type Version, importedVersions } from '../datasets/versions.ts';
import { notFound } from '../inputs.ts';
import type { Attempt, RunSource } from '../kinds/kind.ts';
import { emit } from '../webhooks/events.ts';
import { alertOnce, judge, lockDataset } from './judge.ts';

const DRIFT_CODES = new Set<FindingCode>([
  'CLASS_RATE_SHIFT',
  'CLASS_GAINED',
  'SMALL_CLASS_ABSENT',
  'SCHEMA_CHANGE',
  'FEATURE_DRIFT',
]);

export function sliceableColumns({ profile }: Version): string[] {
  const roles: readonly string[] = [...FEATURE_ROLES, 'date'];
  return profile.columns.filter(({ role }) => roles.includes(role)).map(({ name }) => name);
}

/**
 * The latest earlier version that passed its policy. Measured against a bad version, the same fault would pass
 * the second time, and the mended data would fail. One that has no audit yet may be bad too.
 */
async function baselineOf(tables: Tables, { teamId, datasetId, number }: Version): Promise<Version | null> {
  const earlier = importedVersions(tables, teamId)
    .where({ datasetId })
    .where((version) => version.number.lt(number))
    .orderBy((version) => version.number.desc());
  const baseline =
    (await earlier.where(({ audit }) => audit.some(({ passed }) => passed.eq(true))).first()) ??
    (await earlier.where(({ audit }) => audit.none()).first()) ??
    (await earlier.first());
  return baseline as unknown as Version | null;
}

async function record(
  tables: Tables,
  { id: versionId, teamId, datasetId }: Version,
  baselineId: string | null,
  { columns, ...report }: AuditReport,
): Promise<void> {
  const dataset = (await lockDataset(tables, datasetId))!;
  const earlier = await tables.Audit.select('isAlerted').first({ versionId });
  const verdict = evaluatePolicy(report);
  const isAlerted = earlier?.isAlerted ?? false;
  const values = { teamId, baselineId, passed: verdict.passed, isAlerted, auditedAt: new Date() };
  const update = { ...values, report: toJson(report), columns: toJson(columns), verdict: toJson(verdict) };
  await tables.Audit.upsert({ create: { versionId, ...update }, update });
  const audit = await judge(tables, dataset, { versionId, ...values, report, verdict });
  await alertOnce(tables, dataset, audit);

  const accepted = new Set(audit.verdict.accepted.map(({ id }) => id));
  const problems = report.findings.filter(
    ({ id, code, severity }) => DRIFT_CODES.has(code) && severity !== 'info' && !accepted.has(id),
  );
  if (earlier || problems.length === 0) return;
  const headline = 'The data has drifted';
  await emit(tables, { type: 'DRIFT_DETECTED', teamId, datasetId, versionId, headline, problems });
}

/** Audits a version in a job's process, and records the report and its verdict. */
export async function auditVersion(attempt: Attempt, version: Version, test?: RunSource): Promise<void> {
  const { tables } = attempt.platform.store;
  const dataset = await tables.Dataset.first({ id: version.datasetId });
  if (!dataset) throw notFound('dataset', 'datasetId');
  const baseline = await baselineOf(tables, version);
  // A version that has lost a column is still audited, which is how the loss comes to light.
  const sliceable = sliceableColumns(version);
  const slices = ((dataset.slices ?? []) as string[]).filter((name) => sliceable.includes(name));
  const { result } = await attempt.compute('audit', { slices }, version, {
    baseline: baseline ?? undefined,
    test,
  });
  await attempt.save((inside) => record(inside, version, baseline?.id ?? null, result));
}
