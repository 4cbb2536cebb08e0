import { ByteSink } from '../files/byte-sink.ts';

/** A slot holds a text's hash, the row where it was first seen plus one, and its place in the pool. */
const SLOT = 4;

/**
 * Remembers the first row in which a thread met each text of a column. A row number can stand for the text
 * in shared memory, so no string has to be made for a cell or sent between threads.
 */
export class FirstRows {
  size = 0;
  #slots = new Int32Array(16 * SLOT);
  readonly #pool = new ByteSink();

  /** The first row that had `bytes[from..to]`, which is `row` itself for a new text. */
  rowOf(bytes: Uint8Array, from: number, to: number, row: number): number {
    let hash = 0;
    for (let at = from; at < to; at++) hash = Math.imul(hash ^ bytes[at], 0x01000193) + 1;
    hash ^= hash >>> 15;
    const slots = this.#slots;
    const pool = this.#pool.bytes;
    const mask = slots.length - 1;
    let slot = (hash << 2) & mask;
    for (; slots[slot + 1] !== 0; slot = (slot + SLOT) & mask) {
      if (slots[slot] !== hash || slots[slot + 3] !== to - from) continue;
      let at = from;
      for (let stored = slots[slot + 2] >>> 0; at < to && pool[stored] === bytes[at]; stored++) at++;
      if (at === to) return slots[slot + 1] - 1;
    }
    slots[slot] = hash;
    slots[slot + 1] = row + 1;
    slots[slot + 2] = this.#pool.length;
    slots[slot + 3] = to - from;
    this.#pool.copy(bytes, from, to);
    if (2 * SLOT * ++this.size > slots.length) this.#grow();
    return row;
  }

  #grow(): void {
    const old = this.#slots;
    const slots = (this.#slots = new Int32Array(2 * old.length));
    const mask = slots.length - 1;
    for (let from = 0; from < old.length; from += SLOT) {
      if (old[from + 1] === 0) continue;
      let slot = (old[from] << 2) & mask;
      while (slots[slot + 1] !== 0) slot = (slot + SLOT) & mask;
      for (let part = 0; part < SLOT; part++) slots[slot + part] = old[from + part];
    }
  }
}
