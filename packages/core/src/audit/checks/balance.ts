import { quote } from '../../problems.ts';
import { balancingWeights, classShares } from '../../recipe/summary.ts';
import { type ClassCount, imbalanceRatio } from '../../table/labels.ts';
import { IMBALANCED_RATIO } from '../classes.ts';
import { type Finding, finding } from '../finding.ts';
import type { Balance, Grade } from '../report.ts';
import { percent, rounded } from '../wording.ts';

const SEVERE_RATIO = 9;
const EXTREME_RATIO = 99;

/** With several classes, the grade is that of the largest against the smallest. */
function gradeOf(ratio: number): Grade {
  if (ratio > EXTREME_RATIO) return 'extreme';
  if (ratio > SEVERE_RATIO) return 'severe';
  return ratio > IMBALANCED_RATIO ? 'imbalanced' : 'balanced';
}

/** `counts` has the largest class first. */
export function measureBalance(counts: readonly ClassCount[]): Balance {
  const [shares, weights] = [classShares(counts), balancingWeights(counts)];
  const classes = counts.map(({ label, count }, place) => ({
    label,
    count,
    share: shares[place].share,
    weight: weights[place].weight,
  }));
  const ratio = imbalanceRatio(counts);
  const nats = classes.reduce((sum, { share }) => sum - share * Math.log(share), 0);
  return {
    classes,
    imbalanceRatio: ratio,
    entropy: classes.length > 1 ? Math.min(1, nats / Math.log(classes.length)) : ratio === null ? null : 0,
    majorityAccuracy: classes.at(0)?.share ?? null,
    grade: classes.length > 1 ? gradeOf(ratio!) : 'degenerate',
  };
}

export function balanceFindings({ classes, grade, imbalanceRatio: ratio }: Balance): Finding[] {
  if (grade === 'balanced') return [];
  if (grade === 'degenerate') {
    return [
      finding({
        code: 'TOO_FEW_CLASSES',
        severity: 'error',
        message:
          classes.length === 0 ? 'No row has a label.' : `The only class is ${quote(classes[0].label)}.`,
        remedy: 'Check that this is the label column, and that no filter or join dropped a class.',
        evidence: { classes: classes.length },
      }),
    ];
  }
  const [largest, smallest] = [classes[0], classes.at(-1)!];
  return [
    finding({
      code: 'CLASS_IMBALANCE',
      severity: 'info',
      label: smallest.label,
      subject: [],
      message: `Class ${quote(smallest.label)} has ${percent(smallest.share)} of the rows, one for every ${rounded(ratio!)} of ${quote(largest.label)}. Always answering ${quote(largest.label)} is ${percent(largest.share)} accurate.`,
      remedy:
        'Judge models by average precision, not accuracy. `ballast compare` shows whether rebalancing helps.',
      evidence: { imbalanceRatio: ratio! },
    }),
  ];
}
