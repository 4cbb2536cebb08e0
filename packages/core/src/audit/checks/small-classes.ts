import { counted, quote } from '../../problems.ts';
import { type ClassRows, FEWEST_USABLE_ROWS } from '../classes.ts';
import { EXAMPLE_ROWS, type Finding, finding } from '../finding.ts';

/** With fewer rows, a recall is uncertain by more than 14 points either way. */
const FEWEST_ROWS_TO_VALIDATE = 50;

export function smallClasses(classes: readonly ClassRows[]): Finding[] {
  return classes
    .filter(({ count }) => count < FEWEST_ROWS_TO_VALIDATE)
    .reverse()
    .map(({ label, count, rows }) => {
      const isUsable = count >= FEWEST_USABLE_ROWS;
      const needed = isUsable ? FEWEST_ROWS_TO_VALIDATE : FEWEST_USABLE_ROWS;
      return finding({
        code: 'TOO_FEW_ROWS',
        severity: isUsable ? 'warning' : 'error',
        label,
        message: `Class ${quote(label)} has ${counted(count, 'row')}, too few to ${isUsable ? 'measure a model on it well' : 'learn from'}. That takes ${needed} or more.`,
        remedy:
          'Collect more rows, or merge the class into a related one. Over-sampling adds rows, but no evidence.',
        evidence: { rows: count, needed },
        exampleRows: [...rows.subarray(0, EXAMPLE_ROWS)],
      });
    });
}
