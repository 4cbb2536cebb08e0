import { readInto } from '../files/file-bytes.ts';
import { LINE_FEED } from './fields.ts';
import type { RowIndex } from './row-index.ts';

/** Line feeds after the last byte read, so that a scan for digits stops without checking bounds. */
const GUARD_BYTES = 8;

/** A window on a file's rows. Row `r` starts at `bytes[starts[r] - position]`. */
export class RowReader {
  bytes: Buffer = Buffer.alloc(0);
  view: DataView = new DataView(this.bytes.buffer, 0, 0);
  position = 0;
  #end = 0;
  readonly #index: RowIndex;

  constructor(index: RowIndex) {
    this.#index = index;
  }

  /** Brings rows `first` to `last` into the window, and `ahead` bytes more if it has to read. */
  load(first: number, last: number, ahead = 0): void {
    const { path, starts, lengths } = this.#index;
    const needed = starts[last] + lengths[last] - starts[first];
    if (starts[first] >= this.position && starts[first] + needed <= this.#end) return;
    if (this.bytes.length < needed + ahead + GUARD_BYTES) {
      this.bytes = Buffer.allocUnsafeSlow(2 * (needed + ahead) + GUARD_BYTES);
      this.view = new DataView(this.bytes.buffer);
    }
    this.position = starts[first];
    const { length } = readInto(path, this.position, this.bytes.subarray(0, needed + ahead));
    if (length < needed) throw new Error('The input file changed while it was being read.');
    this.bytes.fill(LINE_FEED, length, length + GUARD_BYTES);
    this.#end = this.position + length;
  }
}
