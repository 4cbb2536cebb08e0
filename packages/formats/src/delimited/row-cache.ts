import { fieldBounds, fieldText } from './fields.ts';
import type { RowIndex } from './row-index.ts';
import { RowReader } from './row-reader.ts';

export interface SplitRow {
  bytes: Buffer;
  /** The start and end of each field in turn. */
  bounds: number[];
}

const MOST_CACHED_BYTES = 2 ** 25;
const BYTES_PER_ENTRY = 200;
/** Rows that follow closely then cost no further read. */
const READ_AHEAD = 2 ** 12;

/** Looks up rows in any order. A rare class has few, and each gives its cells to many new rows. */
export class RowCache {
  readonly count: number;
  readonly #index: RowIndex;
  readonly #reader: RowReader;
  readonly #rows = new Map<number, SplitRow>();
  #cachedBytes = 0;

  constructor(index: RowIndex) {
    this.count = index.starts.length;
    this.#index = index;
    this.#reader = new RowReader(index);
  }

  get(row: number, mostFields?: number): SplitRow {
    return this.#rows.get(row) ?? this.#read(row, mostFields);
  }

  text(row: number, column: number): string {
    const { bytes, bounds } = this.get(row);
    return fieldText(bytes, bounds[2 * column], bounds[2 * column + 1]) ?? '';
  }

  #read(row: number, mostFields?: number): SplitRow {
    if (this.#cachedBytes > MOST_CACHED_BYTES) {
      this.#rows.clear();
      this.#cachedBytes = 0;
    }
    const { starts, lengths, dialect } = this.#index;
    this.#reader.load(row, row, READ_AHEAD);
    const start = starts[row] - this.#reader.position;
    const bytes = Buffer.from(this.#reader.bytes.subarray(start, start + lengths[row]));
    const split = { bytes, bounds: fieldBounds(bytes, 0, bytes.length, dialect.separator, mostFields) };
    this.#rows.set(row, split);
    this.#cachedBytes += bytes.length + 8 * split.bounds.length + BYTES_PER_ENTRY;
    return split;
  }
}
