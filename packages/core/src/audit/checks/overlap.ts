import { randomStream } from '../../random/random.ts';
import { isFeature } from '../../table/column.ts';
import { FEWEST_USABLE_ROWS } from '../classes.ts';
import type { ColumnView } from '../column-view.ts';
import { categoryGap, orderedGap } from '../gap.ts';
import { chartedClasses } from '../histogram.ts';
import type { AuditedColumn } from '../report.ts';

/** Compares each charted class with the largest, and reports the one that is most surely apart. */
export function columnOverlap(
  { column, classes }: ColumnView,
  seed: number,
): Pick<AuditedColumn, 'overlap' | 'overlapLabel'> {
  const [largest, ...others] = chartedClasses(classes).filter(({ count }) => count >= FEWEST_USABLE_ROWS);
  if (others.length === 0 || !isFeature(column)) return { overlap: null, overlapLabel: null };
  const [{ label, distance }] = others
    .map((other) => ({
      label: other.label,
      ...(column.levels
        ? categoryGap([...other.sorted], [...largest.sorted], randomStream(seed, 'overlap', other.label))
        : orderedGap(other.sorted, largest.sorted)),
      // A small sample stands about this far from any other by chance.
      noise: 1.25 / Math.sqrt(other.sorted.length),
    }))
    .sort((left, right) => right.distance - right.noise - (left.distance - left.noise));
  return { overlap: 1 - distance, overlapLabel: label };
}
