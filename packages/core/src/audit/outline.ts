// What the terminal report and the page both say about a result.
import { counted } from '../problems.ts';
import type { AuditResult } from './audit.ts';
import type { Finding, FindingCode, Severity } from './finding.ts';

export interface FindingGroup {
  code: FindingCode;
  severity: Severity;
  /** Whether the policy fails on them, or has accepted them. */
  standing: 'fails' | 'open' | 'accepted';
  remedy: string;
  findings: (Finding & { reason?: string })[];
}

const STANDINGS = ['fails', 'open', 'accepted'];

/** Findings that call for the same thing, together: first those that fail the policy, last those that it accepts. */
export function findingGroups({ findings, violations, accepted }: AuditResult): FindingGroup[] {
  const failing = new Set(violations.map(({ id }) => id));
  const reasons = new Map(accepted.map(({ id, reason }) => [id, reason]));
  const groups = new Map<string, FindingGroup>();
  for (const found of findings) {
    const { id, code, severity, remedy } = found;
    const standing = failing.has(id) ? 'fails' : reasons.has(id) ? 'accepted' : 'open';
    const key = [code, severity, standing, remedy].join();
    if (!groups.has(key)) groups.set(key, { code, severity, standing, remedy, findings: [] });
    groups.get(key)!.findings.push({ ...found, reason: reasons.get(id) });
  }
  return [...groups.values()].sort(
    (left, right) => STANDINGS.indexOf(left.standing) - STANDINGS.indexOf(right.standing),
  );
}

export function verdictText({ passed, violations, findings, accepted }: AuditResult): string {
  const tally = (severity: Severity, noun: string): string =>
    counted(findings.filter((found) => found.severity === severity).length, noun);
  const outcome = passed ? 'The policy is met' : `${counted(violations.length, 'violation')} of the policy`;
  const waived = accepted.length > 0 ? `; ${accepted.length} accepted` : '';
  return `${outcome}. Found ${tally('error', 'error')}, ${tally('warning', 'warning')} and ${tally('info', 'note')}${waived}.`;
}
