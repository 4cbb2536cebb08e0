// Lists of row numbers. They are ascending unless a function says otherwise, and threads can share them.
import { sharedArray } from '../threads/shared-arrays.ts';

export function rowRange(from: number, count: number): Int32Array {
  const rows: Int32Array = sharedArray(Int32Array, count);
  for (let position = 0; position < count; position++) rows[position] = from + position;
  return rows;
}

export function filterRows(rows: Int32Array, keep: (row: number, position: number) => boolean): Int32Array {
  const kept: Int32Array = sharedArray(Int32Array, rows.length);
  let count = 0;
  for (let position = 0; position < rows.length; position++) {
    if (keep(rows[position], position)) kept[count++] = rows[position];
  }
  return kept.subarray(0, count);
}

/** The positions in `rows` at which `test` holds. */
export function positionsWhere(rows: Int32Array, test: (position: number) => boolean): Int32Array {
  return filterRows(rowRange(0, rows.length), test);
}

/** `values[position]` for each position, in their order. */
export function pick<T extends Int32Array | Float64Array>(values: T, positions: Int32Array): T {
  const picked = sharedArray(
    values instanceof Int32Array ? Int32Array : (Float64Array as never),
    positions.length,
  );
  for (let index = 0; index < positions.length; index++) picked[index] = values[positions[index]];
  return picked as unknown as T;
}

/** The lists one after the other. */
export function joinArrays<T extends Int32Array | Float64Array>(lists: readonly T[]): T {
  const joined = sharedArray(
    lists[0] instanceof Float64Array ? (Float64Array as never) : Int32Array,
    lists.reduce((total, { length }) => total + length, 0),
  );
  let next = 0;
  for (const list of lists) {
    joined.set(list, next);
    next += list.length;
  }
  return joined as unknown as T;
}

/** One flag per row number below `rowCount`, set for the rows of the lists, which may be in any order. */
export function flagRows(rowCount: number, ...lists: Int32Array[]): Uint8Array {
  const flags = new Uint8Array(rowCount);
  for (const rows of lists) setFlags(flags, rows);
  return flags;
}

function setFlags(flags: Uint8Array, rows: Int32Array): void {
  for (let position = 0; position < rows.length; position++) flags[rows[position]] = 1;
}

export function flaggedRows(flags: Uint8Array): Int32Array {
  const rows: Int32Array = sharedArray(Int32Array, flags.length);
  let count = 0;
  for (let row = 0; row < flags.length; row++) {
    if (flags[row] !== 0) rows[count++] = row;
  }
  return rows.subarray(0, count);
}

function rowsSpanned(lists: readonly Int32Array[]): number {
  return Math.max(0, ...lists.map((rows) => highestRow(rows) + 1));
}

function highestRow(rows: Int32Array): number {
  let highest = -1;
  for (let position = 0; position < rows.length; position++)
    if (rows[position] > highest) highest = rows[position];
  return highest;
}

/** Each row of the lists once. The lists may be in any order. */
export function unionOfRows(lists: readonly Int32Array[]): Int32Array {
  return flaggedRows(flagRows(rowsSpanned(lists), ...lists));
}

/** `excluded` may be in any order. */
export function rowsWithout(rows: Int32Array, excluded: Int32Array): Int32Array {
  if (excluded.length === 0) return rows;
  const flags = flagRows(rowsSpanned([rows]), excluded);
  const kept: Int32Array = sharedArray(Int32Array, rows.length);
  let count = 0;
  for (let position = 0; position < rows.length; position++) {
    if (flags[rows[position]] === 0) kept[count++] = rows[position];
  }
  return kept.subarray(0, count);
}

/** At most `count` of the rows, evenly spaced. */
export function spreadSample(rows: Int32Array, count: number): Int32Array {
  if (rows.length <= count) return rows;
  return Int32Array.from(
    { length: count },
    (_, index) => rows[Math.floor(((index + 0.5) * rows.length) / count)],
  );
}

/** The rows of each code from 0 to `codeCount - 1`. Rows with a negative code are left out. */
export function rowsByCode(codes: Int32Array, codeCount: number): Int32Array[] {
  const next = new Int32Array(codeCount + 1);
  for (let row = 0; row < codes.length; row++) if (codes[row] >= 0) next[codes[row] + 1]++;
  for (let code = 0; code < codeCount; code++) next[code + 1] += next[code];
  const rows: Int32Array = sharedArray(Int32Array, next[codeCount]);
  const lists = Array.from({ length: codeCount }, (_, code) => rows.subarray(next[code], next[code + 1]));
  for (let row = 0; row < codes.length; row++) if (codes[row] >= 0) rows[next[codes[row]]++] = row;
  return lists;
}
