import { noteSharedBytes } from './pool.ts';

interface TypedArrayType<T> {
  new (buffer: SharedArrayBuffer): T;
  readonly BYTES_PER_ELEMENT: number;
}

/** A zeroed typed array that threads see without a copy. */
export function sharedArray<T>(type: TypedArrayType<T>, length: number): T {
  noteSharedBytes(length * type.BYTES_PER_ELEMENT);
  return new type(new SharedArrayBuffer(length * type.BYTES_PER_ELEMENT));
}

export function sharedRows(rows: ArrayLike<number>): Int32Array {
  const copy: Int32Array = sharedArray(Int32Array, rows.length);
  copy.set(rows);
  return copy;
}
