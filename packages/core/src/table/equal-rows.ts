import { type Cells, cellAt } from './column.ts';
import { ROWS_PER_PASS } from './matrix.ts';

/** Hashes collide on large tables, so an equal hash only proposes a match. */
export function hashRows(columns: readonly Cells[], rows: Int32Array): Int32Array {
  const hashes = new Int32Array(rows.length);
  const cell = new Float64Array(1);
  const halves = new Int32Array(cell.buffer);
  for (let start = 0; start < rows.length; start += ROWS_PER_PASS) {
    const end = Math.min(rows.length, start + ROWS_PER_PASS);
    for (const { values, offset, stride } of columns) {
      for (let position = start; position < end; position++) {
        const value = values[offset + rows[position] * stride];
        // Equal cells must have equal bits: NaN has many spellings, and zero has two.
        cell[0] = Number.isNaN(value) ? Number.MIN_VALUE : value + 0;
        const mixed = Math.imul(hashes[position] ^ halves[0], 0x9e_37_79_b1) ^ halves[1];
        const spread = Math.imul(mixed ^ (mixed >>> 16), 0x85_eb_ca_6b);
        hashes[position] = spread ^ (spread >>> 13);
      }
    }
  }
  return hashes;
}

function areEqual(columns: readonly Cells[], left: number, right: number): boolean {
  return columns.every((cells) => Object.is(cellAt(cells, left) + 0, cellAt(cells, right) + 0));
}

/** For each of `rows`, the position of the first one that equals it in all `columns`. Missing equals missing. */
export function firstEqualPositions(columns: readonly Cells[], rows: Int32Array): Int32Array {
  const hashes = hashRows(columns, rows);
  const slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * rows.length + 1))).fill(-1);
  const mask = slots.length - 1;
  const firsts = new Int32Array(rows.length);
  for (let position = 0; position < rows.length; position++) {
    let slot = hashes[position] & mask;
    for (; slots[slot] >= 0; slot = (slot + 1) & mask) {
      const earlier = slots[slot];
      if (hashes[earlier] === hashes[position] && areEqual(columns, rows[earlier], rows[position])) break;
    }
    if (slots[slot] < 0) slots[slot] = position;
    firsts[position] = slots[slot];
  }
  return firsts;
}

/** For each position that is a first, how many rows it stands for; 0 elsewhere. */
export function groupSizes(firsts: Int32Array): Int32Array {
  const sizes = new Int32Array(firsts.length);
  for (let position = 0; position < firsts.length; position++) sizes[firsts[position]]++;
  return sizes;
}
