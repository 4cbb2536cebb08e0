// Drift within each class, which a rare class's few rows could never show in the whole column.
import { counted, quote } from '../../problems.ts';
import { randomStream } from '../../random/random.ts';
import { FEWEST_USABLE_ROWS } from '../classes.ts';
import { type Finding, finding } from '../finding.ts';
import { categoryGap, orderedGap } from '../gap.ts';
import type { FeatureDrift } from '../report.ts';
import type { SampledColumn, Snapshot } from '../snapshot.ts';
import { percent } from '../wording.ts';

const LEAST_DISTANCE = 0.1;
const RISK = 0.01;

function areComparable(was: SampledColumn, is: SampledColumn): boolean {
  const holdAlike = was.holds === is.holds || was.holds === null || is.holds === null;
  return holdAlike && (was.isFeature || is.isFeature);
}

/** The two tables have codes of their own. A missing cell has no text. */
function textsOf({ levels }: SampledColumn, codes: Float64Array): (string | undefined)[] {
  return Array.from(codes, (code) => levels?.[code]);
}

/** Largest first. */
export function featureDrift(baseline: Snapshot, current: Snapshot, seed: number): FeatureDrift[] {
  const earlier = new Map(baseline.columns.map((column) => [column.name, column]));
  const gaps = current.columns.flatMap((is) => {
    const was = earlier.get(is.name);
    if (!was?.samples || !is.samples || !areComparable(was, is)) return [];
    return [...is.samples].flatMap(([label, after]) => {
      const before = was.samples!.get(label);
      if (!before || Math.min(before.length, after.length) < FEWEST_USABLE_ROWS) return [];
      const gap =
        was.levels || is.levels
          ? categoryGap(textsOf(was, before), textsOf(is, after), randomStream(seed, 'drift', label))
          : orderedGap(before, after);
      return { column: is.name, label, ...gap };
    });
  });
  return gaps
    .filter(({ distance, chance }) => distance >= LEAST_DISTANCE && chance < RISK / gaps.length)
    .map(({ column, label, distance }) => ({ column, label, distance }))
    .sort((left, right) => right.distance - left.distance);
}

/** One for each column, about the class that moved most. */
export function featureDriftFindings(drifts: readonly FeatureDrift[]): Finding[] {
  const byColumn = new Map<string, { worst: FeatureDrift; classes: number }>();
  for (const drift of drifts) {
    const { worst = drift, classes = 0 } = byColumn.get(drift.column) ?? {};
    byColumn.set(drift.column, { worst, classes: classes + 1 });
  }
  return [...byColumn.values()].map(({ worst: { column, label, distance }, classes }) =>
    finding({
      code: 'FEATURE_DRIFT',
      severity: 'warning',
      column,
      label,
      subject: [column],
      message: `Column ${quote(column)} has drifted in class ${quote(label)}${classes > 1 ? ` and ${counted(classes - 1, 'other')}` : ''}: at least ${percent(distance)} of the class would have to change value to match the baseline.`,
      remedy: 'Check for a change of unit or source. If the drift is real, train on recent rows.',
      share: distance,
      evidence: { distance, classes },
    }),
  );
}
