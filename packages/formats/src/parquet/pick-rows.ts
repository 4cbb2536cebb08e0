import type { Leaf, ParquetFile } from './footer.ts';
import { type Stored, readPages, valueAt } from './pages.ts';

/** Takes a leaf's entries, in order. A repetition level of 0 begins a row. */
export interface EntrySink {
  value(value: Stored, repetition: number): void;
  absent(definition: number, repetition: number): void;
}

function countBelow(ascending: Int32Array, bound: number): number {
  let low = 0;
  for (let high = ascending.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (ascending[middle] < bound) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Those of the ascending `rows` that lie in a row group. */
export function rowsInGroup({ groupStarts }: ParquetFile, group: number, rows: Int32Array): Int32Array {
  return rows.subarray(countBelow(rows, groupStarts[group]), countBelow(rows, groupStarts[group + 1]));
}

/** Hands over the entries of some rows of a row group as they are stored, so that any type passes through. */
export function pickRows(
  file: ParquetFile,
  leaf: Leaf,
  group: number,
  rows: Int32Array,
  sink: EntrySink,
): void {
  if (rows.length === 0) return;
  const { maxDefinition, maxRepetition } = leaf;
  let lastRow = file.groupStarts[group] - 1;
  let picked = 0;
  let isWanted = false;
  function isSkipped(count: number): boolean {
    if (maxRepetition > 0 || (picked < rows.length && rows[picked] <= lastRow + count)) return false;
    lastRow += count;
    return true;
  }
  for (const page of readPages(file, leaf, group, isSkipped)) {
    const { count, definitions, repetitions } = page;
    for (let entry = 0, place = 0; entry < count; entry++) {
      const repetition = maxRepetition > 0 ? repetitions[entry] : 0;
      const definition = maxDefinition > 0 ? definitions[entry] : 0;
      if (repetition === 0) {
        isWanted = ++lastRow === rows[picked];
        if (isWanted) picked++;
      }
      if (definition < maxDefinition) {
        if (isWanted) sink.absent(definition, repetition);
      } else {
        if (isWanted) sink.value(valueAt(page, place), repetition);
        place++;
      }
    }
  }
}
