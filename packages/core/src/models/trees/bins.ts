// Every tree model sees a cell as one byte: the bin that it falls in.
import { InputError, counted } from '../../problems.ts';
import type { Cells } from '../../table/column.ts';
import { ROWS_PER_PASS, copyRows } from '../../table/matrix.ts';
import { pick, spreadSample, unionOfRows } from '../../table/rows.ts';
import type { Execution } from '../../threads/blocks.ts';
import { sharedArray } from '../../threads/shared-arrays.ts';
import type { Queries } from '../model.ts';
import type { TrainingSet } from '../training-set.ts';
import { endTurn } from '../turns.ts';

export const BINS = 256;
export const MISSING_BIN = 0;

export interface Binning {
  readonly columnCount: number;
  /** For each column, the highest bin in use. */
  readonly lastBins: Uint8Array;
  /** `BINS` for each column of numbers: its lowest value, then each bin's upper edge, and infinity from the last bin on. */
  readonly edges: Float64Array;
  readonly highest: Float64Array;
  /** For a category, the bin of each level. */
  readonly levelBins: readonly (Uint8Array | undefined)[];
}

export interface Binned {
  readonly rowCount: number;
  /** Column by column. */
  readonly cells: Uint8Array;
}

export interface BinnedForm {
  readonly binning: Binning;
  readonly binned: Binned;
}

const SAMPLE_ROWS = 8192;
const FEWEST_SAMPLE_ROWS_PER_CLASS = 256;
const CELLS_PER_TURN = 2 ** 21;
/** A node packs its column into 15 bits. */
const MOST_COLUMNS = 2 ** 15;

function distinctValues({ values, offset, stride }: Cells, rows: Int32Array): Float64Array {
  const sorted = new Float64Array(rows.length);
  for (let index = 0; index < rows.length; index++) sorted[index] = values[offset + rows[index] * stride];
  sorted.sort();
  let count = 0;
  for (let index = 0; index < sorted.length; index++) {
    const value = sorted[index];
    if (value - value === 0 && (count === 0 || value > sorted[count - 1])) sorted[count++] = value;
  }
  return sorted.subarray(0, count);
}

/** Edges crowd towards both ends of a column, where rare classes live. Returns the last bin. */
function placeEdges(distinct: Float64Array, edges: Float64Array): number {
  const lastBin = Math.max(1, Math.min(distinct.length, BINS - 1));
  edges.fill(Infinity)[0] = distinct[0] ?? 0;
  for (let bin = 1; bin < lastBin; bin++) {
    const rank =
      bin + Math.round((distinct.length - lastBin) * Math.sin((Math.PI * bin) / (2 * lastBin)) ** 2);
    const middle = distinct[rank - 1] / 2 + distinct[rank] / 2;
    edges[bin] = middle < distinct[rank] ? middle : distinct[rank - 1];
  }
  return lastBin;
}

/** The commonest levels get a bin each. The others, and those that training lacks, share the last one. */
function binLevels(
  { values, offset, stride }: Cells,
  levelCount: number,
  rows: Int32Array,
): [Uint8Array, number] {
  const counts = new Int32Array(levelCount);
  for (let index = 0; index < rows.length; index++) {
    const code = values[offset + rows[index] * stride];
    if (code >= 0) counts[code]++;
  }
  const commonest = Int32Array.from(counts.keys())
    .filter((code) => counts[code] > 0)
    .sort((left, right) => counts[right] - counts[left] || left - right)
    .subarray(0, BINS - 2);
  const levelBins = sharedArray(Uint8Array, levelCount).fill(commonest.length + 1);
  for (const [rank, code] of commonest.entries()) levelBins[code] = rank + 1;
  return [levelBins, commonest.length + 1];
}

function fitBinning({ table: { features }, rows, classes }: TrainingSet): Binning {
  if (features.length > MOST_COLUMNS) {
    throw new InputError(
      'TOO_MANY_COLUMNS',
      `The tree models take at most ${counted(MOST_COLUMNS, 'column')}, and this table has ${counted(features.length, 'column')}. Ignore some, or use logistic.`,
    );
  }
  // Each class has an equal say, so that a small one is not lost between two edges.
  const rowsPerClass = Math.max(FEWEST_SAMPLE_ROWS_PER_CLASS, Math.ceil(SAMPLE_ROWS / classes.length));
  const sample = pick(
    rows,
    unionOfRows(classes.map(({ positions }) => spreadSample(positions, rowsPerClass))),
  );
  const lastBins = new Uint8Array(features.length);
  const highest = new Float64Array(features.length);
  const edges = sharedArray(Float64Array, features.length * BINS);
  const levelBins = features.map(({ role, cells, levels }, column) => {
    if (role === 'category') {
      const [bins, lastBin] = binLevels(cells, levels!.length, rows);
      lastBins[column] = lastBin;
      return bins;
    }
    const distinct = role === 'boolean' ? Float64Array.of(0, 1) : distinctValues(cells, sample);
    lastBins[column] = placeEdges(distinct, edges.subarray(column * BINS, (column + 1) * BINS));
    highest[column] = distinct.at(-1) ?? 0;
    return undefined;
  });
  return { columnCount: features.length, lastBins, edges, highest, levelBins };
}

function binPass(binning: Binning, pass: Float64Array, count: number, binned: Binned, from: number): void {
  const { columnCount, edges, levelBins } = binning;
  const { cells, rowCount } = binned;
  for (let column = 0; column < columnCount; column++) {
    const start = column * rowCount + from;
    const bins = levelBins[column];
    if (bins) {
      for (let row = 0; row < count; row++) {
        const code = pass[row * columnCount + column];
        cells[start + row] = code >= 0 ? bins[code] : MISSING_BIN;
      }
      continue;
    }
    const first = column * BINS;
    for (let row = 0; row < count; row++) {
      const value = pass[row * columnCount + column];
      // A binary search without branches, which random values would mispredict.
      let at = first + (+(value > edges[first + 128]) << 7);
      at += +(value > edges[at + 64]) << 6;
      at += +(value > edges[at + 32]) << 5;
      at += +(value > edges[at + 16]) << 4;
      at += +(value > edges[at + 8]) << 3;
      at += +(value > edges[at + 4]) << 2;
      at += +(value > edges[at + 2]) << 1;
      at += +(value > edges[at + 1]);
      cells[start + row] = at - first + +(value >= -Infinity);
    }
  }
}

export async function binRows(
  binning: Binning,
  { features, rows }: Queries,
  execution: Execution,
): Promise<Binned> {
  const binned = { rowCount: rows.length, cells: sharedArray(Uint8Array, rows.length * features.length) };
  const pass = new Float64Array(ROWS_PER_PASS * features.length);
  const passesPerTurn = Math.ceil(CELLS_PER_TURN / pass.length);
  for (let from = 0, passes = 1; from < rows.length; from += ROWS_PER_PASS, passes++) {
    const passRows = rows.subarray(from, from + ROWS_PER_PASS);
    copyRows(features, passRows, pass, 'packed');
    binPass(binning, pass, passRows.length, binned, from);
    if (passes % passesPerTurn === 0) await endTurn(execution);
  }
  return binned;
}

export function binnedForm(training: TrainingSet, execution: Execution): Promise<BinnedForm> {
  return training.form(binnedForm, async () => {
    const binning = fitBinning(training);
    const queries = { features: training.table.features, rows: training.rows };
    return { binning, binned: await binRows(binning, queries, execution) };
  });
}

/** A value that stands for a bin of numbers. */
export function binCenter({ edges, highest }: Binning, column: number, bin: number): number {
  return edges[column * BINS + bin - 1] / 2 + Math.min(edges[column * BINS + bin], highest[column]) / 2;
}

/** Of the bins from `low` up to but not including `high`, the one whose upper edge is nearest to `value`. */
export function binEndingNear(
  { edges }: Binning,
  column: number,
  low: number,
  high: number,
  value: number,
): number {
  let bin = low;
  for (let at = column * BINS + low; bin + 1 < high && edges[at + 1] - value < value - edges[at]; at++) bin++;
  return bin;
}
