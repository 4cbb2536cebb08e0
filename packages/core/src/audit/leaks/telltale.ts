// Finds a value, or the mere presence of one, that gives away a good part of a rare class.
import { isRare, totalRows } from '../classes.ts';
import { type ClassCells, type ColumnView, MISSING } from '../column-view.ts';
import { endOfValue, runsOf } from '../runs.ts';

export interface Telltale {
  /** Absent where it is enough that the cell is filled. */
  value?: number;
  rare: ClassCells;
  classRows: number;
  rows: number;
}

const MOST_VALUES = 20;
const LEAST_PURITY = 0.99;
const FEWEST_ROWS = 20;
const LEAST_COVERAGE = 0.2;
const LEAST_COVERAGE_IN_SAMPLE = 0.05;

function tells({ rare, classRows, rows }: Telltale): boolean {
  return rows >= FEWEST_ROWS && classRows / rows >= LEAST_PURITY && classRows / rare.count >= LEAST_COVERAGE;
}

function countOf(values: Float64Array, value: number): number {
  let count = 0;
  for (let index = 0; index < values.length; index++) if (values[index] === value) count++;
  return count;
}

function hasFewValues(lists: readonly Float64Array[]): boolean {
  const seen = new Set<number>();
  for (const values of lists) {
    for (let index = 0; index < values.length; index++) {
      if (values[index] !== MISSING && seen.add(values[index]).size > MOST_VALUES) return false;
    }
  }
  return true;
}

function telltaleGap({ classes }: ColumnView): Telltale | undefined {
  const missing = classes.reduce((sum, each) => sum + each.missing, 0);
  const filled = totalRows(classes) - missing;
  return classes
    .filter((each) => isRare(each, classes))
    .flatMap((rare): Telltale[] => [
      { value: MISSING, rare, classRows: rare.missing, rows: missing },
      { rare, classRows: rare.count - rare.missing, rows: filled },
    ])
    .find(tells);
}

function telltaleValue({ classes }: ColumnView): Telltale | undefined {
  const samples = classes.map(({ sorted }) => sorted);
  if (classes.length < 2 || !hasFewValues(samples)) return undefined;
  const runs = runsOf(samples);
  for (let start = 0, end; start < runs.values.length; start = end) {
    end = endOfValue(runs.values, start);
    const value = runs.values[start];
    const sampled = runs.counts.subarray(start, end).reduce((sum, count) => sum + count);
    for (let entry = start; entry < end; entry++) {
      const rare = classes[runs.classes[entry]];
      const mayTell =
        isRare(rare, classes) &&
        runs.counts[entry] >= LEAST_COVERAGE_IN_SAMPLE * rare.sorted.length &&
        rare.count / (rare.count + sampled - runs.counts[entry]) >= LEAST_PURITY;
      if (!mayTell) continue;
      const rows = classes.reduce((sum, { values }) => sum + countOf(values, value), 0);
      const found = { value, rare, classRows: countOf(rare.values, value), rows };
      if (tells(found)) return hasFewValues(classes.map(({ values }) => values)) ? found : undefined;
    }
  }
  return undefined;
}

export function findTelltale(view: ColumnView): Telltale | undefined {
  return telltaleGap(view) ?? telltaleValue(view);
}
