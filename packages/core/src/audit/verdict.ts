import { counted, quote } from '../problems.ts';
import { type Finding, type FindingCode, SEVERITIES, findingId } from './finding.ts';
import { DEFAULT_POLICY, type Policy } from './policy.ts';
import { type AuditReport, GRADES } from './report.ts';
import { percent, rounded } from './wording.ts';

export interface Violation {
  /** Accepting this id lifts the violation. It is the finding's id, where there is one. */
  id: string;
  code: FindingCode;
  /** The field of the policy that was broken. */
  limit: 'failOn' | 'rules' | 'maxImbalanceRatio' | 'minClassRows' | 'maxRateShift';
  message: string;
}

export interface PolicyVerdict {
  passed: boolean;
  violations: Violation[];
  /** The policy's acceptances that match something in the report. */
  accepted: Policy['accepted'];
  /** The ids of those that match nothing. */
  unusedAcceptances: string[];
  /** For ranking, 0 to 999,994: by violations, then by open errors and warnings, then by grade. */
  trouble: number;
}

export type JudgedReport = Pick<AuditReport, 'classes' | 'imbalanceRatio' | 'grade' | 'drift' | 'findings'>;

function ratioViolations({ imbalanceRatio }: JudgedReport, { maxImbalanceRatio }: Policy): Violation[] {
  if (maxImbalanceRatio === undefined || imbalanceRatio === null || imbalanceRatio <= maxImbalanceRatio)
    return [];
  const message = `The imbalance ratio is ${rounded(imbalanceRatio)}, and the policy allows ${maxImbalanceRatio}.`;
  return [{ id: findingId('CLASS_IMBALANCE'), code: 'CLASS_IMBALANCE', limit: 'maxImbalanceRatio', message }];
}

function sizeViolations({ classes }: JudgedReport, { minClassRows = 0 }: Policy): Violation[] {
  return classes
    .filter(({ count }) => count < minClassRows)
    .map(({ label, count }) => ({
      id: findingId('TOO_FEW_ROWS', label),
      code: 'TOO_FEW_ROWS',
      limit: 'minClassRows',
      message: `Class ${quote(label)} has ${counted(count, 'row')}, and the policy asks for ${minClassRows}.`,
    }));
}

/** A shift must be past the limit and beyond chance, or a small class would fail at random. */
function shiftViolations({ drift }: JudgedReport, { maxRateShift }: Policy): Violation[] {
  if (maxRateShift === undefined || drift === null) return [];
  return drift.classes
    .filter(({ rateRatio, low, high }) => {
      const rose = (rateRatio ?? Infinity) > maxRateShift && low > 1;
      const fell = (rateRatio ?? Infinity) < 1 / maxRateShift && (high ?? Infinity) < 1;
      return rose || fell;
    })
    .map(({ label, baselineShare, share, status }) => ({
      id: findingId('CLASS_RATE_SHIFT', label, ...(status === 'lost' ? ['lost'] : [])),
      code: 'CLASS_RATE_SHIFT',
      limit: 'maxRateShift',
      message: `Class ${quote(label)} went from ${percent(baselineShare)} to ${percent(share)} of the rows, and the policy allows a factor of ${maxRateShift}.`,
    }));
}

function isLeftToLimit({ code, severity }: Finding, policy: Policy): boolean {
  if (code === 'TOO_FEW_ROWS') return policy.minClassRows !== undefined;
  if (code === 'CLASS_IMBALANCE') return policy.maxImbalanceRatio !== undefined;
  // A lost class is an error, whatever shift is allowed.
  return code === 'CLASS_RATE_SHIFT' && severity !== 'error' && policy.maxRateShift !== undefined;
}

function findingViolations(found: Finding, policy: Policy): Violation[] {
  const { id, code, severity, share, message } = found;
  const rule = policy.rules.find((each) => each.code === code);
  if (rule === undefined) {
    const isGrave =
      policy.failOn !== 'never' && SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(policy.failOn);
    return isGrave && !isLeftToLimit(found, policy) ? [{ id, code, limit: 'failOn', message }] : [];
  }
  if (rule.action === 'allow') return [];
  if (rule.maxShare === undefined || share === null) return [{ id, code, limit: 'rules', message }];
  if (share <= rule.maxShare) return [];
  return [{ id, code, limit: 'rules', message: `${message} The policy allows ${percent(rule.maxShare)}.` }];
}

/** Judges a report, fresh or stored, without the data. */
export function evaluatePolicy(report: JudgedReport, policy: Policy = DEFAULT_POLICY): PolicyVerdict {
  const broken = [
    ...report.findings.flatMap((found) => findingViolations(found, policy)),
    ...ratioViolations(report, policy),
    ...sizeViolations(report, policy),
    ...shiftViolations(report, policy),
  ];
  const acceptedIds = new Set(policy.accepted.map(({ id }) => id));
  const presentIds = new Set([...report.findings, ...broken].map(({ id }) => id));
  const isOpen = ({ id }: { id: string }): boolean => !acceptedIds.has(id);
  const violations = [...new Map(broken.filter(isOpen).map((each) => [each.id, each])).values()];
  const concerns = report.findings.filter((found) => found.severity !== 'info' && isOpen(found));
  return {
    passed: violations.length === 0,
    violations,
    accepted: policy.accepted.filter(({ id }) => presentIds.has(id)),
    unusedAcceptances: [...acceptedIds].filter((id) => !presentIds.has(id)),
    trouble:
      10_000 * Math.min(violations.length, 99) +
      10 * Math.min(concerns.length, 999) +
      GRADES.indexOf(report.grade),
  };
}
