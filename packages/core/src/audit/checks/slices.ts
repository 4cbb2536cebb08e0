import { InputError, counted, quote } from '../../problems.ts';
import { type Cells, type Column, cellAt } from '../../table/column.ts';
import { chanceOfCount } from '../chance.ts';
import { type ClassRows, FEWEST_USABLE_ROWS, isRare, totalRows } from '../classes.ts';
import { MISSING, cleanCell } from '../column-view.ts';
import { type Finding, finding } from '../finding.ts';
import type { Slice, Slicing } from '../report.ts';
import { type Slicer, slicerOf } from '../slicer.ts';
import { clipped, percent } from '../wording.ts';

const MOST_SLICES = 10_000;
const LISTED_SLICES = 50;
const MOST_CLASSES = 5;
const FAR_OFF = 2;
const RISK = 0.05;

interface Tally {
  rows: number;
  firstRow: number;
}

function tally(
  column: Column,
  cells: Cells,
  { keyOf }: Slicer,
  lists: readonly Int32Array[],
): Map<number, Tally> {
  const tallies = new Map<number, Tally>();
  for (const rows of lists) {
    for (const row of rows) {
      const value = cleanCell(cellAt(cells, row));
      const key = value === MISSING ? MISSING : keyOf(value);
      const seen = tallies.get(key);
      if (seen) seen.rows++;
      else if (tallies.set(key, { rows: 1, firstRow: row }).size > MOST_SLICES) {
        throw new InputError(
          'TOO_MANY_SLICES',
          `Column ${quote(column.name)} has more values than the limit of ${counted(MOST_SLICES, 'slice')}. Slice by a coarser column.`,
          'slices',
        );
      }
    }
  }
  return tallies;
}

function standingOf(count: number, rows: number, rate: number, tests: number): Slice['standing'] {
  if (chanceOfCount(count, rows, rate) >= RISK / tests) return 'usual';
  if (count === 0) return 'absent';
  if (count / rows <= rate / FAR_OFF) return 'low';
  return count / rows >= rate * FAR_OFF ? 'high' : 'usual';
}

/** The rarest classes that are large enough to show anything; of balanced classes, the smallest. */
function watchedClasses(classes: readonly ClassRows[]): ClassRows[] {
  const usable = classes.slice(1).filter(({ count }) => count >= FEWEST_USABLE_ROWS);
  const rare = usable.filter((each) => isRare(each, classes));
  return rare.length > 0 ? rare.slice(-MOST_CLASSES) : classes.slice(1).slice(-1);
}

function sliceFinding(
  slicing: Omit<Slicing, 'slices'>,
  slice: Slice,
  name: string,
  example: number,
): Finding {
  const { column, label } = slicing;
  const { value, rows, count, rate, standing } = slice;
  const where = `where ${quote(column)} is ${value === null ? 'missing' : quote(value)}`;
  const seen = standing === 'absent' ? 'is absent from' : `makes up ${percent(rate)} of`;
  return finding({
    code: standing === 'absent' ? 'SLICE_CLASS_ABSENT' : 'SLICE_RATE_GAP',
    severity: 'warning',
    column,
    label,
    subject: [column, label, name],
    message: `Class ${quote(label)} ${seen} the ${counted(rows, 'row')} ${where}, against ${percent(slicing.rate)} overall.`,
    remedy: 'Check that this slice is labelled like the others, and measure models on it apart.',
    evidence: { rows, classRows: count, expectedRows: rows * slicing.rate },
    exampleRows: [example],
  });
}

export function sliceRates(
  column: Column,
  cells: Cells,
  classes: readonly ClassRows[],
): { slicing: Slicing; findings: Finding[] }[] {
  const slicer = slicerOf(column, cells, classes);
  const lists = classes.map(({ rows }) => rows);
  const all = [...tally(column, cells, slicer, lists)].sort(([left], [right]) => left - right);
  const watched = watchedClasses(classes);
  return watched.map(({ label, count: classCount, rows: classRows }) => {
    const own = tally(column, cells, slicer, [classRows]);
    const heading = {
      column: column.name,
      label,
      rate: classCount / totalRows(classes),
      sliceCount: all.length,
    };
    const findings: Finding[] = [];
    const slices = all.map(([key, { rows, firstRow }]): Slice => {
      const count = own.get(key)?.rows ?? 0;
      const text = key === MISSING ? null : clipped(slicer.textOf(key));
      const standing = standingOf(count, rows, heading.rate, all.length * watched.length);
      const slice = { value: text, rows, count, rate: count / rows, standing };
      const name = key === MISSING ? '' : (slicer.nameOf ?? slicer.textOf)(key);
      if (standing !== 'usual')
        findings.push(sliceFinding(heading, slice, name, own.get(key)?.firstRow ?? firstRow));
      return slice;
    });
    const byInterest = slices.toSorted(
      (left, right) => +(left.standing === 'usual') - +(right.standing === 'usual') || right.rows - left.rows,
    );
    const listed = new Set(byInterest.slice(0, LISTED_SLICES));
    return { slicing: { ...heading, slices: slices.filter((slice) => listed.has(slice)) }, findings };
  });
}
