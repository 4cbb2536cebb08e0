import { randomStream, sampleRows } from '../random/random.ts';
import { type Labels, countClasses } from '../table/labels.ts';
import { rowsByCode } from '../table/rows.ts';

export interface ClassRows {
  readonly label: string;
  readonly count: number;
  readonly rows: Int32Array;
  /** In random order, so that any first part of it is a sample too. */
  readonly sample: Int32Array;
}

const SAMPLE_IN_ALL = 40_000;
const LARGEST_SAMPLE = 2000;
const SMALLEST_SAMPLE = 100;

/** A class with fewer rows than this cannot put two in each of five folds. */
export const FEWEST_USABLE_ROWS = 10;
/** 60:40. */
export const IMBALANCED_RATIO = 1.5;

/** The classes that have rows, largest first. */
export function groupByClass(labels: Labels, seed: number): ClassRows[] {
  const byCode = rowsByCode(labels.codes, labels.names.length);
  const rowsOfLabel = new Map(labels.names.map((label, code) => [label, byCode[code]]));
  const counts = countClasses(labels);
  const cap = Math.max(SMALLEST_SAMPLE, Math.min(LARGEST_SAMPLE, Math.floor(SAMPLE_IN_ALL / counts.length)));
  return counts.map(({ label, count }) => {
    const rows = rowsOfLabel.get(label)!;
    const sample = sampleRows(rows, Math.min(count, cap), randomStream(seed, 'audit', label)).slice();
    return { label, count, rows, sample };
  });
}

export function isRare({ count }: ClassRows, classes: readonly ClassRows[]): boolean {
  return classes[0].count > IMBALANCED_RATIO * count;
}

export function totalRows(classes: readonly { count: number }[]): number {
  return classes.reduce((sum, { count }) => sum + count, 0);
}
