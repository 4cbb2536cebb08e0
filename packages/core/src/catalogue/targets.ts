import { InputError, counted, quote, quoteList } from '../problems.ts';
import type { ClassCount } from '../table/labels.ts';
import type { Warner } from './method.ts';
import type { Targets } from './parameters.ts';

export type Direction = 'over' | 'under';

/** Rounds a half up even where the product fell just short of it, as 0.285 × 100 does. */
function roundCount(count: number): number {
  return Math.round(Number(count.toPrecision(14)));
}

export function checkClassNames(
  names: readonly string[],
  classes: readonly { label: string }[],
  field: string,
): void {
  const labels = classes.map(({ label }) => label);
  const unknown = names.find((name) => !labels.includes(name));
  if (unknown !== undefined) {
    throw new InputError(
      'UNKNOWN_CLASS',
      `There is no class ${quote(unknown)}. Name one of ${quoteList(labels)}.`,
      field,
    );
  }
}

/** The rows that each class must end with. */
export function targetCounts(
  classes: readonly ClassCount[],
  targets: Targets,
  direction: Direction,
  warner?: Warner,
): number[] {
  const wanted = targets.counts
    ? byCounts(classes, targets, direction)
    : byRatio(classes, targets, direction);
  if (wanted.every((count, index) => count === classes[index].count)) {
    const goal = targets.counts ? 'The counts are' : `A ratio of ${targets.ratio} is`;
    warner?.warn(
      'RATIO_ALREADY_MET',
      `${goal} already met, so no rows were ${direction === 'over' ? 'added' : 'removed'} for it.`,
    );
  }
  return wanted;
}

function byRatio(
  classes: readonly ClassCount[],
  { ratio, classes: chosen }: Targets,
  direction: Direction,
): number[] {
  checkClassNames(chosen ?? [], classes, 'classes');
  const sizes = classes.map(({ count }) => count);
  const least = direction === 'over' ? roundCount(Math.max(...sizes) * ratio) : 0;
  const most = direction === 'under' ? roundCount(Math.min(...sizes) / ratio) : Infinity;
  return classes.map(({ label, count }) =>
    chosen && !chosen.includes(label) ? count : Math.min(Math.max(count, least), most),
  );
}

function byCounts(classes: readonly ClassCount[], { counts = [] }: Targets, direction: Direction): number[] {
  const asked = new Map(counts.map(({ label, count }) => [label, count]));
  checkClassNames([...asked.keys()], classes, 'counts');
  return classes.map(({ label, count }) => {
    const wanted = asked.get(label) ?? count;
    if (direction === 'over' ? wanted >= count : wanted <= count) return wanted;
    const [does, remedy] =
      direction === 'over'
        ? ['adds', 'at least that many, or add an under']
        : ['removes', 'at most that many, or add an over'];
    throw new InputError(
      'COUNT_OUT_OF_REACH',
      `Class ${quote(label)} has ${counted(count, 'row')} and this method only ${does} rows, so it cannot end with ${counted(wanted, 'row')}. Ask for ${remedy}-sampling step.`,
      'counts',
    );
  });
}
