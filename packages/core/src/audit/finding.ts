import { createHash } from 'node:crypto';
import { counted } from '../problems.ts';

/** Gravest first. */
export const SEVERITIES = ['error', 'warning', 'info'] as const;
export type Severity = (typeof SEVERITIES)[number];

export const FINDING_CODES = [
  'LABEL_LEAK',
  'TOO_FEW_CLASSES',
  'TOO_FEW_ROWS',
  'CLASS_RATE_SHIFT',
  'CLASS_GAINED',
  'SMALL_CLASS_ABSENT',
  'TEST_OVERLAP',
  'CONFLICTING_LABELS',
  'DUPLICATE_ROWS',
  'SIMILAR_LABELS',
  'MISSING_LABELS',
  'SCHEMA_CHANGE',
  'FEATURE_DRIFT',
  'SLICE_CLASS_ABSENT',
  'SLICE_RATE_GAP',
  'MISSING_BY_CLASS',
  'EMPTY_COLUMN',
  'CLASS_IMBALANCE',
  'HARD_CLASS',
  'CONSTANT_COLUMN',
  'ID_COLUMN',
  'MISSING_CELLS',
] as const;
export type FindingCode = (typeof FINDING_CODES)[number];

export interface Finding {
  /** The code and what it is about, never a measurement: the same fault has the same id in every version. */
  id: string;
  code: FindingCode;
  severity: Severity;
  message: string;
  remedy: string;
  column: string | null;
  label: string | null;
  /** The share of rows at fault, which a policy can limit. Null where the finding is not about some of the rows. */
  share: number | null;
  evidence: { name: string; value: number }[];
  /** At most six, counted from 0 without the header. */
  exampleRows: number[];
}

export interface FindingDraft extends Pick<Finding, 'code' | 'severity' | 'message' | 'remedy'> {
  column?: string;
  label?: string;
  /** What the id is made of, where that is not the column and the label. */
  subject?: readonly string[];
  share?: number;
  evidence?: Record<string, number>;
  exampleRows?: readonly number[];
}

export const EXAMPLE_ROWS = 6;
const FINDINGS_PER_CODE = 100;

export function findingId(code: string, ...subject: readonly string[]): string {
  return [
    code,
    ...subject.map((part) => part.replaceAll(/[%:\p{Cc}\p{Bidi_Control}]/gu, encodeURIComponent)),
  ].join(':');
}

export function finding(draft: FindingDraft): Finding {
  const { code, severity, message, remedy, column, label, evidence = {}, exampleRows = [] } = draft;
  const subject = draft.subject ?? [column, label].filter((part) => part !== undefined);
  return {
    id: findingId(code, ...subject),
    code,
    severity,
    message,
    remedy,
    column: column ?? null,
    label: label ?? null,
    share: draft.share ?? null,
    evidence: Object.entries(evidence).map(([name, value]) => ({ name, value })),
    exampleRows: exampleRows.slice(0, EXAMPLE_ROWS),
  };
}

/** As grave as the worst of them, so that no policy passes on what was left out. Its id changes when they do. */
function standIn(rest: readonly Finding[]): Finding {
  const [{ code, severity, remedy }] = rest;
  const digest = createHash('sha256').update(JSON.stringify(rest.map(({ id }) => id).sort()));
  const shares = rest.map(({ share }) => share);
  return finding({
    code,
    severity,
    remedy,
    subject: ['', 'more', digest.digest('hex').slice(0, 12)],
    message: `${counted(rest.length, 'more finding')} of this kind ${rest.length === 1 ? 'is' : 'are'} not listed.`,
    share: shares.includes(null)
      ? undefined
      : shares.reduce<number>((most, share) => Math.max(most, share!), 0),
    evidence: { findings: rest.length },
  });
}

/** Gravest first, with a bounded number of each code. */
export function listFindings(findings: readonly Finding[]): Finding[] {
  const bySeverity = (left: Finding, right: Finding): number =>
    SEVERITIES.indexOf(left.severity) - SEVERITIES.indexOf(right.severity);
  const byHarm = (left: Finding, right: Finding): number =>
    bySeverity(left, right) || (right.share ?? 0) - (left.share ?? 0);
  return FINDING_CODES.flatMap((code) => {
    const all = findings.filter((each) => each.code === code).sort(byHarm);
    if (all.length <= FINDINGS_PER_CODE) return all;
    return [...all.slice(0, FINDINGS_PER_CODE), standIn(all.slice(FINDINGS_PER_CODE))];
  }).sort(bySeverity);
}
