import { type ClassCells, type ColumnView, MISSING, cellText } from './column-view.ts';
import type { Histogram } from './report.ts';
import { clipped } from './wording.ts';

const CHARTED_CLASSES = 8;
const MOST_BINS = 30;
const MOST_LEVELS = 12;
const TAIL_SHARE = 0.01;

/** The largest class and the smallest ones. */
export function chartedClasses<Member>(classes: readonly Member[]): Member[] {
  return classes.filter((_, place) => place === 0 || place > classes.length - CHARTED_CLASSES);
}

/** Round edges that span each class but for its tails, so that one wild value does not squeeze the rest into a bin. */
function binEdges(classes: readonly ClassCells[], { least, most }: ColumnView): number[] {
  const samples = classes
    .map(({ sorted }) => (sorted.at(-1) === MISSING ? sorted.subarray(0, sorted.indexOf(MISSING)) : sorted))
    .filter((sample) => sample.length > 0);
  const tailOf = (sample: Float64Array): number => Math.floor(sample.length * TAIL_SHARE);
  let low = Math.min(...samples.map((sample) => sample[tailOf(sample)]));
  let high = Math.max(...samples.map((sample) => sample.at(-1 - tailOf(sample))!));
  if (!(low < high)) [low, high] = [least, most];

  const isWhole = samples.every((sample) => sample.every(Number.isInteger));
  const finest = Math.max(isWhole ? 1 : 1e-300, 1e-12 * Math.abs(low), 1e-12 * Math.abs(high));
  const wanted = Math.max(finest, low === high ? 1 : high / (MOST_BINS - 2) - low / (MOST_BINS - 2));
  const power = 10 ** Math.floor(Math.log10(wanted));
  const step = power * [1, 2, 5, 10, 20].find((factor) => factor * power >= wanted)!;
  const first = Math.floor(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 2 }, (_, index) => {
    const edge = Number(((first + index) * step).toPrecision(15)) + 0;
    return Math.max(-Number.MAX_VALUE, Math.min(Number.MAX_VALUE, edge));
  });
}

function countBins(values: Float64Array, edges: Float64Array): number[] {
  const last = edges.length - 2;
  const counts = new Int32Array(last + 1);
  const origin = edges[0];
  const perUnit = 1 / (edges[1] - origin);
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (value === Infinity) continue;
    const place = (value - origin) * perUnit;
    let bin = place >= last ? last : place > 0 ? place | 0 : 0;
    // Rounding can put a value that lies on an edge one bin off.
    while (bin < last && value >= edges[bin + 1]) bin++;
    while (bin > 0 && value < edges[bin]) bin--;
    counts[bin]++;
  }
  return [...counts];
}

function countLevels(values: Float64Array, levelCount: number): Int32Array {
  const counts = new Int32Array(levelCount);
  for (let index = 0; index < values.length; index++) if (values[index] !== Infinity) counts[values[index]]++;
  return counts;
}

function levelHistogram({ column }: ColumnView, classes: readonly ClassCells[]): Histogram {
  const levelCount = column.levels?.length ?? 2;
  const tallies = classes.map(({ values }) => countLevels(values, levelCount));
  // Each class has an equal say in which levels are shown.
  const weights = Float64Array.from({ length: levelCount }, (_, code) =>
    tallies.reduce((sum, tally, place) => sum + tally[code] / classes[place].count, 0),
  );
  const codes = column.levels
    ? [...weights.keys()].sort((left, right) => weights[right] - weights[left]).slice(0, MOST_LEVELS)
    : [0, 1];
  return {
    edges: null,
    levels: codes.map((code) => clipped(cellText(column, code))),
    classes: classes.map(({ label, count, missing }, place) => {
      const counts = codes.map((code) => tallies[place][code]);
      return { label, counts, other: counts.reduce((rest, each) => rest - each, count - missing), missing };
    }),
  };
}

export function histogramOf(view: ColumnView): Histogram | null {
  const { role } = view.column;
  const classes = chartedClasses(view.classes);
  if (classes.length === 0 || view.missing === view.rowCount) return null;
  if (role === 'category' || role === 'boolean') return levelHistogram(view, classes);
  if (role !== 'number' && role !== 'date') return null;
  const edges = binEdges(classes, view);
  return {
    edges,
    levels: null,
    classes: classes.map(({ label, values, missing }) => ({
      label,
      counts: countBins(values, Float64Array.from(edges)),
      other: 0,
      missing,
    })),
  };
}
