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

/** Keeps one leaf's entries of some rows, to be repeated in any order. */
export class KeptEntries implements EntrySink {
  readonly #rowStarts: number[] = [];
  readonly #repetitions: number[] = [];
  readonly #definitions: number[] = [];
  readonly #values: (Stored | undefined)[] = [];

  constructor(file: ParquetFile, leaf: Leaf, rows: Int32Array) {
    for (const group of leaf.chunks.keys()) pickRows(file, leaf, group, rowsInGroup(file, group, rows), this);
    this.#rowStarts.push(this.#values.length);
  }

  value(value: Stored, repetition: number): void {
    // Bytes are a view that would keep their whole page alive.
    this.#add(value instanceof Uint8Array ? Buffer.from(value) : value, 0, repetition);
  }

  absent(definition: number, repetition: number): void {
    this.#add(undefined, definition, repetition);
  }

  /** `place` counts among the kept rows. */
  repeat(place: number, sink: EntrySink): void {
    for (let entry = this.#rowStarts[place]; entry < this.#rowStarts[place + 1]; entry++) {
      const value = this.#values[entry];
      if (value === undefined) sink.absent(this.#definitions[entry], this.#repetitions[entry]);
      else sink.value(value, this.#repetitions[entry]);
    }
  }

  #add(value: Stored | undefined, definition: number, repetition: number): void {
    if (repetition === 0) this.#rowStarts.push(this.#values.length);
    this.#values.push(value);
    this.#definitions.push(definition);
    this.#repetitions.push(repetition);
  }
}
