// Finds a column that alone gives away every row's class. Samples rule most columns out; a verdict rests on all rows.
import { gammaln } from 'simple-statistics';
import { FEWEST_USABLE_ROWS, totalRows } from '../classes.ts';
import { type ClassCells, type ColumnView, MISSING, sortedCells } from '../column-view.ts';
import { runsOf } from '../runs.ts';
import { accuracyCeiling, cellsAmong, lookupAccuracy } from './lookup.ts';
import { growTree } from './tree.ts';

export interface WholeLeak {
  accuracy: number;
  /** The ranges of the column that the rule needs; absent for a lookup. */
  leaves?: number;
  smallestClass: ClassCells;
}

/** 0.995, less the rounding of a sum of weights. */
const LEAK_ACCURACY = 0.995 - 1e-9;
/** These two lie many standard errors of their samples below it. */
const SAMPLE_ACCURACY = 0.985;
const PROBE_ACCURACY = 0.95;
const PROBE_ROWS = 400;
const RISK = 0.001;

const sizesOf = (lists: readonly Float64Array[]): number[] => lists.map(({ length }) => length);

/** Whether shuffled labels would hardly ever fit one of the rules that were tried. */
function isBeyondChance(classes: readonly ClassCells[], logRules: number, columnCount: number): boolean {
  const logShuffles = classes.reduce(
    (sum, { count }) => sum - gammaln(count + 1),
    gammaln(totalRows(classes) + 1),
  );
  return logRules + Math.log(columnCount) - logShuffles < Math.log(RISK);
}

/** Codes follow the order of the file, but IDs such as A-0017 have an order of their own. */
function inTextOrder(lists: readonly Float64Array[], levels: readonly string[]): Float64Array[] {
  const codes = runsOf(lists).values.filter(
    (code, index, all) => code !== MISSING && code !== all[index - 1],
  );
  const byText = [...codes].sort((left, right) => (levels[left] < levels[right] ? -1 : 1));
  const ranks = new Int32Array(levels.length);
  for (const [rank, code] of byText.entries()) ranks[code] = rank;
  return lists.map((list) => list.map((code) => (code === MISSING ? MISSING : ranks[code])).sort());
}

function probeAccuracy({ column }: ColumnView, classes: readonly ClassCells[]): number {
  const perClass = Math.ceil(PROBE_ROWS / classes.length);
  const probes = classes.map(({ sample }) => sortedCells(column.cells!, sample.subarray(0, perClass)));
  const lists = classes.map(({ values }) => values);
  return lookupAccuracy(runsOf(cellsAmong(lists, probes)), sizesOf(lists), runsOf(probes), sizesOf(probes));
}

export function findWholeLeak(view: ColumnView, columnCount: number): WholeLeak | undefined {
  const { levels, role } = view.column;
  // An honest column can set a handful of rows apart, and a stray label should not hide a leak.
  const classes = view.classes.filter(({ count }) => count >= FEWEST_USABLE_ROWS);
  if (classes.length < 2) return undefined;
  const samples = classes.map(({ sorted }) => sorted);
  const sampleRuns = runsOf(samples);
  if (accuracyCeiling(sampleRuns, sizesOf(samples)) < SAMPLE_ACCURACY) return undefined;

  const sizes = classes.map(({ count }) => count);
  const allCells = (): Float64Array[] => classes.map(({ values }) => values.toSorted());
  const smallestClass = classes.at(-1)!;
  const logClasses = Math.log(classes.length);
  if (!levels || role === 'id') {
    const ordered = levels ? runsOf(inTextOrder(samples, levels)) : sampleRuns;
    if (growTree(ordered, sizesOf(samples), SAMPLE_ACCURACY).accuracy >= SAMPLE_ACCURACY) {
      const runs = runsOf(levels ? inTextOrder(allCells(), levels) : allCells());
      const { accuracy, leaves } = growTree(runs, sizes, LEAK_ACCURACY);
      const logCuts = (leaves - 1) * Math.log(runs.values.length) - gammaln(leaves);
      const logNamings = logClasses + (leaves - 1) * Math.log(classes.length - 1);
      if (accuracy >= LEAK_ACCURACY && isBeyondChance(classes, logCuts + logNamings, columnCount)) {
        return { accuracy, leaves, smallestClass };
      }
    }
  }
  if (probeAccuracy(view, classes) < PROBE_ACCURACY) return undefined;
  const runs = runsOf(allCells());
  const accuracy = lookupAccuracy(runs, sizes, runs, sizes);
  const leaks =
    accuracy >= LEAK_ACCURACY && isBeyondChance(classes, classes.length * logClasses, columnCount);
  return leaks ? { accuracy, smallestClass } : undefined;
}
