import { checkWeights } from '../metrics/truth.ts';
import { InputError, type Warning, counted, quote } from '../problems.ts';
import { type FoldRule, type Folds, dealFolds } from '../split/folds.ts';
import { keyColumn, valuesAt, withKeysIgnored } from '../split/key-column.ts';
import { cellAt } from '../table/column.ts';
import { UNLABELLED, classSizes } from '../table/labels.ts';
import { filterRows, pick, rowRange } from '../table/rows.ts';
import type { Table } from '../table/table.ts';
import { countFolds } from './fold-count.ts';
import type { FoldPlan, FoldSummary } from './messages.ts';
import type { ParsedFoldOptions } from './options.ts';

/** A table with its folds, as every stage rebuilds it from the plan. */
export interface FoldedTable {
  /** The columns of folds, groups, times and weights are no longer among its features. */
  table: Table;
  folds: Folds;
  /** By row. */
  weights?: Float64Array;
}

function readWeights(table: Table, name: string, labelled: Int32Array): Float64Array {
  const column = keyColumn(table, name, 'weight');
  if (column.levels)
    throw new InputError(
      'BAD_WEIGHTS',
      `Column ${quote(name)} holds text. Give a column of numbers as weights.`,
      'weight',
    );
  const weights = valuesAt(column, rowRange(0, table.rowCount));
  checkWeights(pick(weights, labelled), labelled);
  return weights;
}

export function foldTable(
  source: Table,
  { rule, weight, seed }: Pick<FoldPlan, 'rule' | 'weight' | 'seed'>,
): FoldedTable {
  const table = withKeysIgnored(source, [rule.foldColumn, rule.group, rule.time, weight]);
  const labelled = filterRows(rowRange(0, table.rowCount), (row) => table.labels.codes[row] !== UNLABELLED);
  return {
    table,
    folds: dealFolds(table, labelled, rule, [seed, 'folds']),
    weights: weight === undefined ? undefined : readWeights(table, weight, labelled),
  };
}

/** Whether rows hold what a model needs to learn or be scored: two classes that carry weight, the positive one among them. */
export function hasContrast(
  { table, weights }: FoldedTable,
  rows: Int32Array,
  positive: number | null,
): boolean {
  const { names, codes } = table.labels;
  const seen = new Uint8Array(names.length);
  for (let position = 0; position < rows.length; position++) {
    if (!weights || weights[rows[position]] > 0) seen[codes[rows[position]]] = 1;
  }
  return seen.reduce((total, flag) => total + flag) >= 2 && (positive === null || seen[positive] === 1);
}

function checkCombination({ folds, repeats, foldColumn, group, time, gap }: ParsedFoldOptions): void {
  const refuse = (field: string, message: string): never => {
    throw new InputError('BAD_FOLDS', message, field);
  };
  if (group !== undefined && time !== undefined) refuse('time', 'Give a group or a time column, not both.');
  if (folds !== undefined && foldColumn !== undefined)
    refuse('folds', 'Give a number of folds or a fold column, not both.');
  if (gap !== undefined && time === undefined)
    refuse('gap', 'A gap needs a time column. Name one, or leave the gap out.');
  if ((repeats ?? 1) > 1 && (time ?? foldColumn) !== undefined)
    refuse('repeats', 'Folds by time or from a column are the same every time. Leave the repeats out.');
}

/** As a date's milliseconds, this is within the first months of 1970. */
const LEAST_DATE = 1e10;

/** A date that is ignored, or marked as an ID, is a bare number, so a gap in days would count as milliseconds. */
function checkTime(table: Table, name: string, gap = 0): void {
  const { role, cells } = keyColumn(table, name, 'time');
  if (gap === 0 || (role !== 'ignored' && role !== 'id') || !(Math.abs(cellAt(cells, 0)) >= LEAST_DATE))
    return;
  const message = `Column ${quote(name)} is ${role === 'id' ? 'taken as an ID' : 'ignored'}, so the unit of the gap is unknown. A time column is never a feature, so leave it out of the options ignore and id; if it holds numbers, name it in numeric.`;
  throw new InputError('BAD_FOLDS', message, 'gap');
}

function summarizeFolds(folded: FoldedTable, positive: number | null, warnings: Warning[]): FoldSummary[] {
  const { names, codes } = folded.table.labels;
  const positivesIn = (rows: Int32Array): number =>
    rows.reduce((count, row) => count + Number(codes[row] === positive), 0);
  const describe = (rows: Int32Array): string =>
    counted(rows.length, 'row') +
    (positive === null ? '' : ` (${positivesIn(rows)} of ${quote(names[positive])})`);
  const faults: string[] = [];
  const folds = folded.folds.names.map((name, index) => {
    const { train, test } = folded.folds.at(index);
    const scored = hasContrast(folded, train, positive) && hasContrast(folded, test, positive);
    if (!scored) faults.push(`Fold ${quote(name)} trains on ${describe(train)} and tests ${describe(test)}.`);
    return {
      name,
      trainRows: train.length,
      testRows: test.length,
      testPositives: positive === null ? null : positivesIn(test),
      scored,
    };
  });
  const cause = `${faults.length} of ${folds.length} folds cannot be scored, as each side needs rows of two classes. ${faults.slice(0, 3).join(' ')}`;
  if (folds.length - faults.length < 2)
    throw new InputError(
      'BAD_FOLDS',
      `${cause} A comparison needs two folds that can. Use fewer folds, or split another way.`,
      'folds',
    );
  if (faults.length > 0) warnings.push({ code: 'FOLD_NOT_SCORED', message: cause });
  return folds;
}

export function planFolds(
  table: Table,
  options: ParsedFoldOptions,
  positive: number | null,
  warnings: Warning[],
): FoldPlan {
  checkCombination(options);
  const { foldColumn, group, time, gap, weight, seed } = options;
  const rule: FoldRule = {
    ...countFolds(table, options, positive, warnings),
    foldColumn,
    group,
    time,
    gap,
  };
  // Beside a fold column these two guide only the inner splits, but a wrong one should be refused now.
  if (group !== undefined) keyColumn(table, group, 'group');
  if (time !== undefined) checkTime(table, time, gap);
  const folded = foldTable(table, { rule, weight, seed });
  if (folded.table.features.length === 0) {
    const message =
      'No column is left to learn from. Name measurements with the option numeric, or categories with categorical.';
    throw new InputError('NO_FEATURES', message);
  }
  const unlabelled = classSizes(table.labels).reduce((left, size) => left - size, table.rowCount);
  if (unlabelled > 0) {
    const message = `${counted(unlabelled, 'row has no label, and is', 'rows have no label, and are')} left out.`;
    warnings.push({ code: 'UNLABELLED_ROWS', message });
  }
  return {
    rule,
    weight,
    seed,
    description: folded.folds.description,
    folds: summarizeFolds(folded, positive, warnings),
  };
}
