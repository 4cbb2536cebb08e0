import { counted, quote } from '../../problems.ts';
import { chanceOfCount } from '../chance.ts';
import { totalRows } from '../classes.ts';
import { type ColumnView, MISSING, examplesWhere } from '../column-view.ts';
import { type Finding, finding } from '../finding.ts';
import { percent } from '../wording.ts';

const LEAST_GAP = 0.1;
const RISK = 0.01;

export function missingCells({ column: { name }, classes, missing, rowCount }: ColumnView): Finding[] {
  if (missing === 0) return [];
  const holed = classes.findLast((each) => each.missing > 0);
  return [
    finding({
      code: 'MISSING_CELLS',
      severity: 'info',
      column: name,
      message: `Column ${quote(name)} has ${counted(missing, 'missing cell')} (${percent(missing / rowCount)}).`,
      remedy:
        'Ballast needs no filling-in. If your model does, fill them in after splitting off the test set.',
      share: missing / rowCount,
      evidence: { rows: missing },
      exampleRows: holed && examplesWhere(holed, (value) => value === MISSING),
    }),
  ];
}

/** Names the class whose rate of missing cells is furthest from that of the other rows. */
export function missingByClass({ column: { name }, classes }: ColumnView, columnCount: number): Finding[] {
  const rows = totalRows(classes);
  const missing = classes.reduce((sum, each) => sum + each.missing, 0);
  if (missing === 0 || classes.length < 2) return [];
  const risk = RISK / (columnCount * classes.length);
  const apart = classes
    .filter((each) => chanceOfCount(each.missing, each.count, missing / rows) < risk)
    .map((each) => {
      const [classRate, otherRate] = [
        each.missing / each.count,
        (missing - each.missing) / (rows - each.count),
      ];
      return { each, classRate, otherRate, gap: Math.abs(classRate - otherRate) };
    })
    .filter(({ gap }) => gap >= LEAST_GAP)
    .sort((left, right) => left.gap - right.gap)
    .at(-1);
  if (!apart) return [];
  const { each, classRate, otherRate } = apart;
  return [
    finding({
      code: 'MISSING_BY_CLASS',
      severity: 'warning',
      column: name,
      label: each.label,
      subject: [name],
      message: `Column ${quote(name)} is missing in ${percent(classRate)} of class ${quote(each.label)}, and in ${percent(otherRate)} of the other rows.`,
      remedy:
        'A model will learn from the gaps. Check that they will be the same when it predicts, and do not drop incomplete rows.',
      evidence: { classRate, otherRate },
      exampleRows: examplesWhere(each, (value) => (value === MISSING) === classRate > otherRate),
    }),
  ];
}
