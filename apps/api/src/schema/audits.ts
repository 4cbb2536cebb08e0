import { type Audit, type RunOf, auditedColumns, startAudit } from '@ballast/services';
import {
  AuditedClassType,
  AuditedColumnType,
  DifficultyType,
  GradeType,
  SlicingType,
  TestOverlapType,
} from './audit-parts.ts';
import { builder } from './builder.ts';
import { DatasetType } from './datasets.ts';
import { DriftType } from './drift.ts';
import { FindingType, SeverityType, ViolationType } from './findings.ts';
import { IDEMPOTENCY_KEY, defineMutation, onceBy } from './mutation.ts';
import { runPayload } from './run-control.ts';
import { WarningType } from './tables.ts';
import { VersionType } from './versions.ts';

/** The histograms are the bulk of a report, and are charged as this many records. */
const COLUMNS_COST = 200;

function findingsOf({ report, verdict }: Audit) {
  const reasons = new Map(verdict.accepted.map(({ id, reason }) => [id, reason]));
  return report.findings.map((finding) => ({ ...finding, acceptedReason: reasons.get(finding.id) }));
}

export const AuditType = builder.objectRef<Audit>('Audit').implement({
  description:
    "A version's report, and the policy's verdict. The latest version's verdict follows changes of the policy.",
  fields: (t) => ({
    auditedAt: t.expose('auditedAt', { type: 'DateTime', description: 'When it was made.' }),
    version: t.field({
      type: VersionType,
      description: 'The version that was audited.',
      resolve: async ({ versionId }, _args, { load }) => (await load.version(versionId))!,
    }),
    passed: t.exposeBoolean('passed', { description: 'Whether it meets the policy.' }),
    violations: t.field({
      type: [ViolationType],
      description: 'Why it does not.',
      resolve: ({ verdict }) => verdict.violations,
    }),
    trouble: t.int({
      description: 'A score for ranking: by violations, then by open errors and warnings, then by grade.',
      resolve: ({ verdict }) => verdict.trouble,
    }),
    findings: t.field({
      type: [FindingType],
      description: 'Gravest first.',
      args: { severity: t.arg({ type: [SeverityType], description: 'Only those with one of these.' }) },
      resolve: (audit, { severity }) =>
        findingsOf(audit).filter((finding) => severity?.includes(finding.severity) ?? true),
    }),
    grade: t.field({
      type: GradeType,
      description: 'How imbalanced it is.',
      resolve: ({ report }) => report.grade,
    }),
    rows: t.field({ type: 'SafeInt', description: 'Labelled or not.', resolve: ({ report }) => report.rows }),
    classes: t.field({
      type: [AuditedClassType],
      description: 'Largest first.',
      resolve: ({ report }) => report.classes,
    }),
    imbalanceRatio: t.float({
      nullable: true,
      description: 'The largest class over the smallest.',
      resolve: ({ report }) => report.imbalanceRatio,
    }),
    entropy: t.float({
      nullable: true,
      description: 'From 0 for one class to 1 for equal classes.',
      resolve: ({ report }) => report.entropy,
    }),
    majorityAccuracy: t.float({
      nullable: true,
      description: 'The accuracy of always answering with the largest class.',
      resolve: ({ report }) => report.majorityAccuracy,
    }),
    difficulty: t.field({
      type: DifficultyType,
      nullable: true,
      description: 'Null with fewer than two classes, or where distances cannot be measured.',
      resolve: ({ report }) => report.difficulty,
    }),
    columns: t.field({
      type: [AuditedColumnType],
      description: "At most 100, in the table's order. Of a wider table, those with the least overlap.",
      resolve(audit, _args, { platform, budget }) {
        budget.spend(COLUMNS_COST);
        return auditedColumns(platform, audit);
      },
    }),
    slicings: t.field({
      type: [SlicingType],
      description: "By the dataset's `slices`.",
      resolve: ({ report }) => report.slicings,
    }),
    testOverlap: t.field({
      type: TestOverlapType,
      nullable: true,
      description: 'Null unless auditStart was given a test set.',
      resolve: ({ report }) => report.testOverlap,
    }),
    baseline: t.field({
      type: VersionType,
      nullable: true,
      description:
        'What drift is measured against: the latest earlier version that passed the policy, if one did.',
      resolve: ({ baselineId }, _args, { load }) => load.version(baselineId),
    }),
    drift: t.field({
      type: DriftType,
      nullable: true,
      description: 'Null for a first version.',
      resolve: ({ report }) => report.drift,
    }),
    warnings: t.field({
      type: [WarningType],
      description: 'What was odd, or could not be measured.',
      resolve: ({ report }) => report.warnings,
    }),
  }),
});

builder.objectField(VersionType, 'audit', (t) =>
  t.field({
    type: AuditType,
    nullable: true,
    description: 'Null until its audit has ended.',
    resolve: ({ id }, _args, { load }) => load.audit(id),
  }),
);

builder.objectField(DatasetType, 'audit', (t) =>
  t.field({
    type: AuditType,
    nullable: true,
    description: 'The audit of the latest version that has one.',
    resolve: ({ auditedVersionId }, _args, { load }) => load.audit(auditedVersionId),
  }),
);

builder.objectRef<RunOf<'audit'>>('AuditResult').implement({
  description: 'What an audit found.',
  fields: (t) => ({
    audit: t.field({
      type: AuditType,
      description: "The version's audit. A later audit of the same version replaces it.",
      resolve: async ({ versionId }, _args, { load }) => (await load.audit(versionId))!,
    }),
  }),
});

defineMutation('auditStart', {
  description: 'Audits a version again, as after a change of `slices`, and replaces its report. For editors.',
  input: (t) => ({
    datasetId: t.id({ required: true, description: 'The dataset.' }),
    versionId: t.id({ description: 'One of its versions. The default is the latest.' }),
    testUploadId: t.id({
      description: 'An uploaded test set, to look for rows that the version shares with it.',
    }),
    idempotencyKey: t.string(IDEMPOTENCY_KEY),
  }),
  resolve({ datasetId, versionId, testUploadId, idempotencyKey }, { platform, actor }) {
    const call = { datasetId, versionId: versionId ?? undefined, testUploadId: testUploadId ?? undefined };
    return startAudit(platform, actor, call, onceBy(idempotencyKey));
  },
  payload: runPayload,
});
