import { InputError, type Warning, counted, quote, quoteList } from '../problems.ts';
import { randomStream } from '../random/random.ts';
import { type ClassCount, UNLABELLED, classSizes, countClasses } from '../table/labels.ts';
import { filterRows, pick, rowRange } from '../table/rows.ts';
import type { Table } from '../table/table.ts';
import { keyColumn } from './key-column.ts';
import { stratify } from './stratify.ts';
import { orderByTime } from './time-order.ts';
import { findUnits } from './units.ts';

export interface HoldoutOptions {
  /** The share of the labelled rows to hold out. */
  share: number;
  /** Rows with the same value in this column stay on one side. */
  group?: string;
  /** The rows that are latest by this column are held out. */
  time?: string;
}

export interface HoldoutSummary {
  /** In the order of the input's classes. */
  classes: ClassCount[];
  /** How the rows were split, in words. */
  description: string;
}

interface Split {
  rows: Int32Array;
  description: string;
}

/** How far from the asked share a holdout may be without a warning, as a part of that share. */
const SHARE_TOLERANCE = 0.2;

export function splitHoldout(
  table: Table,
  options: HoldoutOptions,
  seed: number,
): { rows: Int32Array; summary: HoldoutSummary; warnings: Warning[] } {
  const { codes, names } = table.labels;
  const labelled = filterRows(rowRange(0, table.rowCount), (row) => codes[row] !== UNLABELLED);
  const { rows, description } =
    options.time === undefined
      ? splitAtRandom(table, labelled, options, seed)
      : splitByTime(table, labelled, options.time, options.share);

  const before = countClasses(table.labels);
  const sizes = classSizes({ names, codes: pick(codes, rows) });
  const classes = before.map(({ label }) => ({ label, count: sizes[names.indexOf(label)] }));
  const labelsWhere = (test: (heldOut: number, all: number) => boolean): string[] =>
    classes.filter(({ count }, index) => test(count, before[index].count)).map(({ label }) => label);

  const lost = labelsWhere((heldOut, all) => heldOut === all);
  if (rows.length === 0 || lost.length > 0) {
    const cause = rows.length === 0 ? 'would be empty' : `would take every row of ${quoteList(lost)}`;
    throw new InputError(
      'BAD_HOLDOUT',
      `The holdout ${cause}. Choose another share, or another column to split by.`,
      'holdout',
    );
  }
  const warnings: Warning[] = [];
  const untested = labelsWhere((heldOut) => heldOut === 0);
  if (untested.length > 0) {
    warnings.push({
      code: 'CLASS_NOT_HELD_OUT',
      message: `The holdout has no rows of ${quoteList(untested)}, so it cannot test them.`,
    });
  }
  const wanted = options.share * labelled.length;
  if (Math.abs(rows.length - wanted) > SHARE_TOLERANCE * wanted + before.length) {
    const message = `The holdout has ${counted(rows.length, 'row')}, not ${Math.round(wanted)}, because some rows must stay together.`;
    warnings.push({ code: 'HOLDOUT_SHARE_MISSED', message });
  }
  return { rows, summary: { classes, description }, warnings };
}

function splitAtRandom(
  table: Table,
  labelled: Int32Array,
  { share, group }: HoldoutOptions,
  seed: number,
): Split {
  const groupColumn = group === undefined ? undefined : keyColumn(table, group, 'holdout.group');
  const { units, description } = findUnits(table, labelled, groupColumn);
  const sizes = classSizes(table.labels);
  // Every class keeps a row to train on.
  const testQuotas = sizes.map((size) => Math.max(0, Math.min(Math.round(size * share), size - 1)));
  const trainingQuotas = sizes.map((size, code) => size - testQuotas[code]);
  const parts = stratify(
    pick(table.labels.codes, labelled),
    units,
    [trainingQuotas, testQuotas],
    randomStream(seed, 'holdout'),
  );
  return { rows: filterRows(labelled, (_, position) => parts[position] === 1), description };
}

function splitByTime(table: Table, labelled: Int32Array, name: string, share: number): Split {
  const field = 'holdout.time';
  const { times, timeAt } = orderByTime(keyColumn(table, name, field), labelled, 'BAD_HOLDOUT', field);
  const lastTrainingTime = timeAt(1 - share);
  return {
    rows: filterRows(labelled, (_, position) => times[position] > lastTrainingTime),
    description: `The latest rows by ${quote(name)} were held out.`,
  };
}
