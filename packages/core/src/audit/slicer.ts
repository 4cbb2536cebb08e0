import { type Cells, type Column, cellAt } from '../table/column.ts';
import { spreadSample, unionOfRows } from '../table/rows.ts';
import type { ClassRows } from './classes.ts';
import { MISSING, cellText, cleanCell, sortedCells } from './column-view.ts';

/** Sorts the filled cells of a column into slices. */
export interface Slicer {
  keyOf: (value: number) => number;
  textOf: (key: number) => string;
  /** For a finding's id, where the text changes with the data. */
  nameOf?: (key: number) => string;
}

const MOST_PLAIN_VALUES = 50;
const RANGES = 10;
const SAMPLE_ROWS = 10_000;

function hasManyValues(cells: Cells, rows: Int32Array): boolean {
  const seen = new Set<number>();
  return rows.some((row) => seen.add(cleanCell(cellAt(cells, row))).size > MOST_PLAIN_VALUES);
}

const byMonth: Slicer = {
  keyOf: (value) => {
    const date = new Date(value);
    return 12 * date.getUTCFullYear() + date.getUTCMonth();
  },
  textOf: (key) => `${Math.floor(key / 12)}-${String((key % 12) + 1).padStart(2, '0')}`,
};

function byRange(cells: Cells, rows: Int32Array): Slicer {
  const filled = rows.filter((row) => cleanCell(cellAt(cells, row)) !== MISSING);
  const sample = sortedCells(cells, spreadSample(filled, SAMPLE_ROWS));
  const tenths = Array.from(
    { length: RANGES - 1 },
    (_, index) => sample[Math.floor(((index + 1) * sample.length) / RANGES)],
  );
  const edges = [...new Set(tenths)];
  return {
    keyOf: (value) => edges.findLastIndex((edge) => edge < value) + 1,
    textOf: (key) =>
      [key > 0 ? [`over ${edges[key - 1]}`] : [], key < edges.length ? [`up to ${edges[key]}`] : []]
        .flat()
        .join(', '),
    nameOf: (key) => `range ${key + 1}`,
  };
}

/** By value; but many different dates go by month, and many different numbers by tenths of the rows. */
export function slicerOf(column: Column, cells: Cells, classes: readonly ClassRows[]): Slicer {
  if (!column.levels && column.role !== 'id') {
    const rows = unionOfRows(classes.map((each) => each.rows));
    if (hasManyValues(cells, rows)) return column.role === 'date' ? byMonth : byRange(cells, rows);
  }
  return { keyOf: (value) => value, textOf: (key) => cellText(column, key) };
}
