// Rows with equal features. They are a warning where they are copies of a record, and a note where chance explains them.
import { counted, quote } from '../../problems.ts';
import { findCopies } from '../../split/copies.ts';
import { firstEqualPositions } from '../../table/equal-rows.ts';
import { UNLABELLED } from '../../table/labels.ts';
import { rowRange } from '../../table/rows.ts';
import type { Table } from '../../table/table.ts';
import { type ClassRows, totalRows } from '../classes.ts';
import { EXAMPLE_ROWS, type Finding, finding } from '../finding.ts';
import { percent } from '../wording.ts';

interface Tally {
  byClass: number[];
  copies: number;
  /** In pairs: a row, then its twin. */
  examples: number[];
}

function natureOf({ copies }: Tally, rows: number): string {
  if (copies === 0) return ' They look like common readings, not like records entered twice.';
  return copies < rows ? ` All but ${copies} look like common readings, not like records entered twice.` : '';
}

function tallyRepeats(
  classes: readonly ClassRows[],
  firsts: Int32Array,
  units: Int32Array,
  { codes }: Table['labels'],
): { duplicates: Tally; conflicts: Tally } {
  const [duplicates, conflicts] = [0, 1].map((): Tally => ({
    byClass: classes.map(() => 0),
    copies: 0,
    examples: [],
  }));
  const isCopied = new Uint8Array(firsts.length);
  for (let row = 0; row < units.length; row++) if (units[row] !== row) isCopied[units[row]] = 1;
  const note = (tally: Tally, earlier: number, row: number): void => {
    if (tally.examples.length < EXAMPLE_ROWS)
      tally.examples.push(Math.min(earlier, row), Math.max(earlier, row));
  };

  const latest = new Int32Array(firsts.length).fill(-1);
  const isMixed = new Uint8Array(firsts.length);
  // The smallest class goes first, so that it gives the examples.
  for (let place = classes.length - 1; place >= 0; place--) {
    for (const row of classes[place].rows) {
      const earlier = latest[firsts[row]];
      if (earlier >= 0 && codes[earlier] === codes[row]) {
        duplicates.byClass[place]++;
        duplicates.copies += isCopied[firsts[row]];
        note(duplicates, earlier, row);
        continue;
      }
      latest[firsts[row]] = row;
      if (earlier < 0) continue;
      isMixed[firsts[row]] = 1;
      note(conflicts, earlier, row);
    }
  }
  conflicts.byClass = classes.map(({ rows }) => rows.reduce((sum, row) => sum + isMixed[firsts[row]], 0));
  for (let row = 0; row < codes.length; row++) {
    if (codes[row] !== UNLABELLED) conflicts.copies += isMixed[firsts[row]] & isCopied[firsts[row]];
  }
  return { duplicates, conflicts };
}

export function repeatedRows(table: Table, classes: readonly ClassRows[]): Finding[] {
  if (table.features.length === 0) return [];
  const allRows = rowRange(0, table.rowCount);
  const firsts = firstEqualPositions(
    table.features.map(({ cells }) => cells),
    allRows,
  );
  if (firsts.every((first, row) => first === row)) return [];
  const { units } = findCopies(table.features, allRows);
  const { duplicates, conflicts } = tallyRepeats(classes, firsts, units, table.labels);

  const report = (code: Finding['code'], tally: Tally, what: [string, string], remedy: string): Finding[] => {
    const rows = tally.byClass.reduce((sum, count) => sum + count, 0);
    if (rows === 0) return [];
    const shares = tally.byClass.map((count, place) => count / classes[place].count);
    const classShare = shares.reduce((most, each) => Math.max(most, each));
    const { label } = classes[shares.lastIndexOf(classShare)];
    const share = rows / totalRows(classes);
    const message = `${counted(rows, ...what)}: ${percent(share)} of all rows, and ${percent(classShare)} of class ${quote(label)}.`;
    return [
      finding({
        code,
        severity: tally.copies > 0 ? 'warning' : 'info',
        label,
        subject: [],
        message: message + natureOf(tally, rows),
        remedy,
        share,
        evidence: { rows, copiedRows: tally.copies, classShare },
        exampleRows: tally.examples,
      }),
    ];
  };
  return [
    ...report(
      'DUPLICATE_ROWS',
      duplicates,
      [
        'row repeats the features and label of an earlier one',
        'rows repeat the features and label of an earlier one',
      ],
      'Drop records that were entered twice, or keep them on one side of every split, as Ballast does.',
    ),
    ...report(
      'CONFLICTING_LABELS',
      conflicts,
      [
        'row has the same features as a row of another class',
        'rows have the same features as a row of another class',
      ],
      'No model can get them all right. Correct the labels, or add a column that tells the rows apart.',
    ),
  ];
}
