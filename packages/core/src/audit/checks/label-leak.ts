import { counted, quote } from '../../problems.ts';
import { type ColumnView, MISSING, cellText, examplesWhere } from '../column-view.ts';
import { type Finding, type FindingDraft, finding } from '../finding.ts';
import { type Telltale, findTelltale } from '../leaks/telltale.ts';
import { type WholeLeak, findWholeLeak } from '../leaks/whole-label.ts';
import { percent } from '../wording.ts';

type Case = Pick<FindingDraft, 'message' | 'label' | 'evidence' | 'exampleRows'>;

function wholeCase({ column }: ColumnView, { accuracy, leaves, smallestClass }: WholeLeak): Case {
  const rule = leaves === undefined ? 'looking up its value' : `cutting it into ${leaves} ranges`;
  const balancedAccuracy = Math.min(1, Number(accuracy.toFixed(6)));
  return {
    message: `Column ${quote(column.name)} gives the label away: ${rule} has a balanced accuracy of ${percent(balancedAccuracy)}.`,
    evidence: { balancedAccuracy, ...(leaves !== undefined && { ranges: leaves }) },
    exampleRows: examplesWhere(smallestClass, () => true),
  };
}

function telltaleCase({ column }: ColumnView, { value, rare, classRows, rows }: Telltale): Case {
  const state = value === undefined ? 'filled' : value === MISSING ? 'empty' : quote(cellText(column, value));
  return {
    label: rare.label,
    message: `Column ${quote(column.name)} gives class ${quote(rare.label)} away: ${percent(classRows / rows)} of the ${counted(rows, 'row')} where it is ${state} are of that class, and they make up ${percent(classRows / rare.count)} of it.`,
    evidence: { rows, purity: classRows / rows, coverage: classRows / rare.count },
    exampleRows: examplesWhere(rare, (cell) => (value === undefined ? cell !== MISSING : cell === value)),
  };
}

export function labelLeak(view: ColumnView, columnCount: number): Finding[] {
  const { name, role } = view.column;
  const telltale = findTelltale(view);
  const whole = telltale ? undefined : findWholeLeak(view, columnCount);
  const found = telltale ? telltaleCase(view, telltale) : whole && wholeCase(view, whole);
  if (!found) return [];
  const cause =
    role === 'id'
      ? 'The IDs follow the classes, as in a file sorted by class. Keep them from every model'
      : 'If it is only known after the outcome, keep it from every model';
  const remedy = `${cause}: drop the column or ignore it. If the link is real, accept this finding.`;
  return [
    finding({ code: 'LABEL_LEAK', severity: 'error', column: name, subject: [name], remedy, ...found }),
  ];
}
