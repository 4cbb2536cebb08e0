import { ByteSink } from '../files/byte-sink.ts';
import { type ChunkWriter, putValue } from './chunk-writer.ts';
import type { Leaf, ParquetFile } from './footer.ts';
import type { Stored } from './pages.ts';
import { type EntrySink, pickRows, rowsInGroup } from './pick-rows.ts';

/** An entry is its definition level, its repetition level and its value's length, and then the value. */
const ENTRY_HEADER = 6;

/** Keeps one leaf's entries of some rows, already encoded and outside the heap, to be repeated in any order. */
export class KeptEntries implements EntrySink {
  readonly #leaf: Leaf;
  readonly #entries = new ByteSink();
  readonly #rowStarts: Float64Array;
  #rowCount = 0;

  constructor(file: ParquetFile, leaf: Leaf, rows: Int32Array) {
    this.#leaf = leaf;
    this.#rowStarts = new Float64Array(rows.length + 1);
    for (const group of leaf.chunks.keys()) pickRows(file, leaf, group, rowsInGroup(file, group, rows), this);
    this.#rowStarts[rows.length] = this.#entries.length;
  }

  value(value: Stored, repetition: number): void {
    const entries = this.#entries;
    this.absent(this.#leaf.maxDefinition, repetition);
    const start = entries.length;
    putValue(entries, this.#leaf.element.type!, value);
    entries.view.setUint32(start - 4, entries.length - start, true);
  }

  absent(definition: number, repetition: number): void {
    const entries = this.#entries;
    if (repetition === 0) this.#rowStarts[this.#rowCount++] = entries.length;
    entries.reserve(ENTRY_HEADER);
    entries.bytes[entries.length] = definition;
    entries.bytes[entries.length + 1] = repetition;
    entries.length += ENTRY_HEADER;
  }

  /** `place` counts among the kept rows. */
  repeat(place: number, writer: ChunkWriter): void {
    const { bytes, view } = this.#entries;
    for (let at = this.#rowStarts[place]; at < this.#rowStarts[place + 1];) {
      const definition = bytes[at];
      const repetition = bytes[at + 1];
      at += ENTRY_HEADER;
      if (definition < this.#leaf.maxDefinition) writer.absent(definition, repetition);
      else writer.encoded(bytes, at, (at += view.getUint32(at - 4, true)), repetition);
    }
  }
}
