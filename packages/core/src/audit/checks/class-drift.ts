// Each class's rate against the baseline's. Tests on the whole distribution hardly notice a rare class.
import { counted, quote } from '../../problems.ts';
import type { ClassCount } from '../../table/labels.ts';
import { jointZ, ratioInterval, wilson } from '../chance.ts';
import { FEWEST_USABLE_ROWS, totalRows } from '../classes.ts';
import { type Finding, finding } from '../finding.ts';
import type { ClassDrift } from '../report.ts';
import { percent, rounded } from '../wording.ts';

/** The risk that any class's interval misses. */
const RISK = 0.01;
/** In millions of rows, the slightest change is beyond chance. */
const LEAST_SHIFT = 1.2;

export function classDrift(baseline: readonly ClassCount[], current: readonly ClassCount[]): ClassDrift[] {
  const [before, after] = [baseline, current].map(
    (classes) => new Map(classes.map(({ label, count }) => [label, count])),
  );
  const labels = [...new Set([...after.keys(), ...before.keys()])];
  const [baselineRows, rows] = [totalRows(baseline), totalRows(current)];
  const z = jointZ(RISK, Math.max(1, labels.length));
  return labels.map((label) => {
    const [baselineCount, count] = [before.get(label) ?? 0, after.get(label) ?? 0];
    const [was, is] = [wilson(baselineCount, baselineRows || 1, z), wilson(count, rows || 1, z)];
    const { low, high } = ratioInterval(is, was);
    const ratio = is.share / was.share;
    const hasShifted = (low > 1 && ratio >= LEAST_SHIFT) || (high < 1 && ratio <= 1 / LEAST_SHIFT);
    return {
      label,
      baselineCount,
      count,
      baselineShare: was.share,
      share: is.share,
      rateRatio: baselineCount === 0 ? null : ratio,
      low,
      high: high === Infinity ? null : high,
      status: count === 0 ? 'lost' : baselineCount === 0 ? 'gained' : hasShifted ? 'shifted' : 'steady',
    };
  });
}

function lostClass({ label, baselineCount, baselineShare, high }: ClassDrift, isAlone: boolean): Finding {
  // A class of a few rows comes and goes by chance.
  const isSure = isAlone || baselineCount >= FEWEST_USABLE_ROWS || high! < 1;
  return finding({
    code: isSure ? 'CLASS_RATE_SHIFT' : 'SMALL_CLASS_ABSENT',
    severity: isSure ? 'error' : 'warning',
    label,
    // Accepting a shift must not accept the class's later loss.
    subject: isSure ? [label, 'lost'] : [label],
    message: `Class ${quote(label)} has vanished. It had ${counted(baselineCount, 'row')} (${percent(baselineShare)}) in the baseline${isSure ? '' : ', so few that this may be chance'}.`,
    remedy: 'Check for a renamed label, a filter, or labels that arrive late.',
    evidence: { baselineRows: baselineCount, rateRatio: 0 },
  });
}

export function classDriftFindings(
  drifts: readonly ClassDrift[],
  examplesOf: (label: string) => number[],
): Finding[] {
  const isAlone = drifts.filter(({ count }) => count > 0).length < 2;
  return drifts.flatMap((drift) => {
    const { label, status, count, share, baselineShare, rateRatio, low, high } = drift;
    if (status === 'steady') return [];
    if (status === 'lost') return lostClass(drift, isAlone);
    const common = { severity: 'warning', label, exampleRows: examplesOf(label) } as const;
    if (status === 'gained') {
      return finding({
        ...common,
        code: 'CLASS_GAINED',
        message: `Class ${quote(label)} is new, with ${counted(count, 'row')} (${percent(share)}).`,
        remedy:
          'If it is another spelling of a known class, merge the two. Otherwise models need training anew.',
        share,
        evidence: { rows: count },
      });
    }
    return finding({
      ...common,
      code: 'CLASS_RATE_SHIFT',
      message: `Class ${quote(label)} ${share > baselineShare ? 'rose' : 'fell'} from ${percent(baselineShare)} to ${percent(share)} of the rows: ${rounded(rateRatio!)} times its rate (${rounded(low)} to ${rounded(high!)}).`,
      remedy:
        'Check whether labelling or sampling changed. If the shift is real, choose thresholds and calibrate anew.',
      evidence: { rateRatio: rateRatio!, low, high: high! },
    });
  });
}
