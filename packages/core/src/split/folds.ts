import { InputError, counted, quote } from '../problems.ts';
import { randomStream } from '../random/random.ts';
import { classSizes, sortLabels } from '../table/labels.ts';
import { filterRows, pick } from '../table/rows.ts';
import type { Table } from '../table/table.ts';
import { keyColumn, valuesAt } from './key-column.ts';
import { stratify } from './stratify.ts';
import { orderByTime } from './time-order.ts';
import { findUnits } from './units.ts';

export interface FoldRule {
  folds: number;
  repeats: number;
  /** Each value of this column is a fold. It overrules the rest. */
  foldColumn?: string;
  group?: string;
  time?: string;
  /** Time left out before each test period: days for dates, else the column's own unit. */
  gap?: number;
}

export interface Fold {
  train: Int32Array;
  test: Int32Array;
}

export interface Folds {
  names: string[];
  /** Lists are made when asked for: all of them together would take folds × rows of memory. */
  at(this: void, index: number): Fold;
  description: string;
  /** No row is tied to another by group, time or being its copy. */
  rowsAreIndependent: boolean;
}

export const MOST_FOLDS = 100;
const DAY = 86_400_000;

const numbered = (count: number): string[] => Array.from({ length: count }, (_, index) => String(index + 1));

function foldWhere(rows: Int32Array, isTested: (position: number) => boolean): Fold {
  return {
    train: filterRows(rows, (_, position) => !isTested(position)),
    test: filterRows(rows, (_, position) => isTested(position)),
  };
}

/** Each class's odd rows start where the last one's ended, so that the folds' sizes differ by one at most. */
function evenQuotas(sizes: readonly number[], count: number): number[][] {
  return Array.from({ length: count }, (_, fold) => {
    const dealt = (rows: number): number => Math.floor((rows + count - 1 - fold) / count);
    let total = 0;
    return sizes.map((size) => dealt((total += size)) - dealt(total - size));
  });
}

function randomFolds(table: Table, rows: Int32Array, rule: FoldRule, stream: (string | number)[]): Folds {
  const { folds, repeats, group } = rule;
  const { units, description } = findUnits(
    table,
    rows,
    group === undefined ? undefined : keyColumn(table, group, 'group'),
  );
  const codes = pick(table.labels.codes, rows);
  const quotas = evenQuotas(classSizes({ names: table.labels.names, codes }), folds);
  const deals: Uint8Array[] = [];
  return {
    names: numbered(folds * repeats),
    at(index) {
      const repeat = Math.floor(index / folds);
      const parts = (deals[repeat] ??= stratify(codes, units, quotas, randomStream(...stream, repeat)));
      return foldWhere(rows, (position) => parts[position] === index % folds);
    },
    description: `${folds} folds${repeats > 1 ? `, dealt ${repeats} times` : ''}. ${description}`,
    rowsAreIndependent: units.every((unit, position) => unit === position),
  };
}

function timeFolds(table: Table, rows: Int32Array, name: string, { folds, gap = 0 }: FoldRule): Folds {
  const column = keyColumn(table, name, 'time');
  const { times, timeAt } = orderByTime(column, rows, 'BAD_FOLDS', 'time');
  const isDate = column.role === 'date';
  const pause = gap === 0 ? '' : `, less a gap of ${isDate ? counted(gap, 'day') : gap}`;
  return {
    names: numbered(folds),
    at(index) {
      const [start, end] = [timeAt((index + 1) / (folds + 1)), timeAt((index + 2) / (folds + 1))];
      const lastTrained = start - gap * (isDate ? DAY : 1);
      return {
        train: filterRows(rows, (_, position) => times[position] <= lastTrained),
        test: filterRows(rows, (_, position) => times[position] > start && times[position] <= end),
      };
    },
    description: `${folds} periods by ${quote(name)}, each tested on a model of all earlier rows${pause}.`,
    rowsAreIndependent: false,
  };
}

function givenFolds(table: Table, rows: Int32Array, name: string): Folds {
  const column = keyColumn(table, name, 'foldColumn');
  const values = valuesAt(column, rows);
  const distinct = [...new Set(values)].filter((value) => !Number.isNaN(value));
  if (distinct.length < 2 || distinct.length > MOST_FOLDS) {
    throw new InputError(
      'BAD_FOLDS',
      `Column ${quote(name)} has ${counted(distinct.length, 'different value')}, and a comparison takes 2 to ${MOST_FOLDS} folds. Name another column, or keep its rows together with the option group (--group).`,
      'foldColumn',
    );
  }
  const valueOfName = new Map(distinct.map((value) => [column.levels?.[value] ?? String(value), value]));
  const names = sortLabels(valueOfName.keys());
  const blanks = values.includes(Number.NaN) ? ' Rows without one are always trained on.' : '';
  return {
    names,
    at(index) {
      const tested = valueOfName.get(names[index]);
      return foldWhere(rows, (position) => values[position] === tested);
    },
    description: `${names.length} folds as given in ${quote(name)}.${blanks}`,
    rowsAreIndependent: false,
  };
}

/** Splits `rows`, which are labelled. No other row is read. `stream` seeds a random split. */
export function dealFolds(
  table: Table,
  rows: Int32Array,
  rule: FoldRule,
  stream: (string | number)[],
): Folds {
  if (rule.foldColumn !== undefined) return givenFolds(table, rows, rule.foldColumn);
  return rule.time === undefined
    ? randomFolds(table, rows, rule, stream)
    : timeFolds(table, rows, rule.time, rule);
}
