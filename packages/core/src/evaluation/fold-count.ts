// How many folds and deals the scarcest class can bear.
import { InputError, type Warning, counted, quote } from '../problems.ts';
import type { FoldRule } from '../split/folds.ts';
import { keyColumn, valuesAt } from '../split/key-column.ts';
import { classSizes } from '../table/labels.ts';
import { filterRows, rowRange } from '../table/rows.ts';
import type { Table } from '../table/table.ts';
import type { ParsedFoldOptions } from './options.ts';
import { sizeOf } from './size.ts';

const DEFAULT_FOLDS = 5;
/** Few rows give noisy folds, and are cheap to deal again. */
const SMALL_TABLE_REPEATS = 3;

function groupsWithClass(table: Table, group: string, code: number): number {
  const rows = filterRows(rowRange(0, table.rowCount), (row) => table.labels.codes[row] === code);
  return new Set(valuesAt(keyColumn(table, group, 'group'), rows)).size;
}

/** Every fold must test the positive class and the rest; without a positive class, the two largest classes. */
export function countFolds(
  table: Table,
  { folds: asked, repeats: askedRepeats, foldColumn, group, time }: ParsedFoldOptions,
  positive: number | null,
  warnings: Warning[],
): Pick<FoldRule, 'folds' | 'repeats'> {
  if (foldColumn !== undefined) return { folds: DEFAULT_FOLDS, repeats: 1 };
  const { names } = table.labels;
  const sizes = classSizes(table.labels);
  const bySize = [...sizes.keys()].sort((left, right) => sizes[right] - sizes[left]);
  const scarcest = positive !== null && sizes[positive] <= sizes[bySize[1]] ? positive : bySize[1];
  const has = (code: number): string => `${quote(names[code])} has ${counted(sizes[code], 'row')}`;
  const size = sizes[scarcest];
  // A group is one piece of evidence, however many rows it has.
  const pieces = group === undefined ? size : groupsWithClass(table, group, scarcest);
  const evidence = `Class ${has(scarcest)}${group === undefined ? '' : ` in ${counted(pieces, 'group')}`}`;
  const folds = asked ?? Math.max(2, Math.min(DEFAULT_FOLDS, pieces));
  if (size < folds) {
    const remedy = size < 2 ? 'Add rows of it' : `Ask for at most ${size} folds, or add rows`;
    throw new InputError(
      'TOO_FEW_ROWS',
      `Class ${has(scarcest)}, and ${folds} folds need at least ${folds}. ${remedy}.`,
      'folds',
    );
  }
  if (asked === undefined && folds < DEFAULT_FOLDS)
    warnings.push({
      code: 'FEWER_FOLDS',
      message: `${evidence}, so there are ${folds} folds, not ${DEFAULT_FOLDS}.`,
    });
  const small = bySize.filter((code) => sizes[code] > 0 && sizes[code] < folds);
  if (positive === null && small.length > 0) {
    const listed = small.slice(0, 10).map(has).join(', ') + (small.length > 10 ? ', …' : '');
    const message = `Some classes cannot be tested in all ${folds} folds: ${listed}. A fold's averages cover the classes that it has.`;
    warnings.push({ code: 'CLASS_NOT_IN_EVERY_FOLD', message });
  }
  // Intervals count each fold as evidence, so there must be no more folds in all than pieces of it.
  const usefulRepeats = Math.max(1, Math.floor(pieces / folds));
  if (askedRepeats !== undefined && askedRepeats > usefulRepeats) {
    const message = `${evidence}, too few for ${folds * askedRepeats} different tests, so the intervals are too narrow. Ask for at most ${counted(usefulRepeats, 'repeat')}.`;
    warnings.push({ code: 'TOO_MANY_REPEATS', message });
  }
  const mayRepeat = asked === undefined && time === undefined && sizeOf(table) === 'small';
  return { folds, repeats: askedRepeats ?? (mayRepeat ? Math.min(SMALL_TABLE_REPEATS, usefulRepeats) : 1) };
}
