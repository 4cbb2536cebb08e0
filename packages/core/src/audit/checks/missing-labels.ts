import { counted } from '../../problems.ts';
import { type Labels, UNLABELLED } from '../../table/labels.ts';
import { EXAMPLE_ROWS, type Finding, finding } from '../finding.ts';
import { percent } from '../wording.ts';

export function missingLabels({ codes }: Labels, unlabelledRows: number): Finding[] {
  if (unlabelledRows === 0) return [];
  const exampleRows = [codes.indexOf(UNLABELLED)];
  while (exampleRows.length < Math.min(unlabelledRows, EXAMPLE_ROWS)) {
    exampleRows.push(codes.indexOf(UNLABELLED, exampleRows.at(-1)! + 1));
  }
  const share = unlabelledRows / codes.length;
  return [
    finding({
      code: 'MISSING_LABELS',
      severity: 'warning',
      message: `${counted(unlabelledRows, 'row has', 'rows have')} no label (${percent(share)}).`,
      remedy: 'Label or drop them. If one class tends to be labelled late, the class shares here are off.',
      share,
      evidence: { rows: unlabelledRows },
      exampleRows,
    }),
  ];
}
