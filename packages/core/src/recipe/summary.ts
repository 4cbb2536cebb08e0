import type { Warning } from '../problems.ts';
import type { HoldoutSummary } from '../split/holdout.ts';
import type { ClassCount } from '../table/labels.ts';

export interface ClassWeight {
  label: string;
  weight: number;
}

export interface ClassShare {
  label: string;
  share: number;
}

/** Every list has the classes in the same order: largest in the input first. */
export interface BalanceSummary {
  /** The whole input, held-out rows included. */
  before: ClassCount[];
  after: ClassCount[];
  /** Weights that would balance the output, so that nobody corrects twice. */
  classWeights: ClassWeight[];
  /** The input's class shares, which a model's probabilities must be brought back to. */
  originalShares: ClassShare[];
  holdout?: HoldoutSummary;
  seed: number;
  warnings: Warning[];
}

function total(classes: readonly ClassCount[]): number {
  return classes.reduce((sum, { count }) => sum + count, 0);
}

/** Rows / (classes × the class's rows), as scikit-learn's `balanced`. */
export function balancingWeights(classes: readonly ClassCount[]): ClassWeight[] {
  const present = classes.filter(({ count }) => count > 0);
  const rowsPerClass = total(present) / present.length;
  return present.map(({ label, count }) => ({ label, weight: rowsPerClass / count }));
}

export function classShares(classes: readonly ClassCount[]): ClassShare[] {
  const rowCount = total(classes);
  return classes.map(({ label, count }) => ({ label, share: count / rowCount }));
}

/** `classes` in the order of `model`, with 0 for one that it lacks. */
export function inOrderOf<Count extends number | null>(
  model: readonly ClassCount[],
  classes: readonly { label: string; count: Count }[],
): { label: string; count: Count | 0 }[] {
  const counts = new Map(classes.map(({ label, count }) => [label, count]));
  return model.map(({ label }) => ({ label, count: counts.has(label) ? counts.get(label)! : 0 }));
}
