import { preferHugePages } from './huge-pages.ts';
import { noteSharedMemory } from './shared-memory.ts';

interface TypedArrayType<T> {
  new (buffer: SharedArrayBuffer): T;
  readonly BYTES_PER_ELEMENT: number;
}

/** A zeroed typed array that threads see without a copy. */
export function sharedArray<T>(type: TypedArrayType<T>, length: number): T {
  const buffer = new SharedArrayBuffer(length * type.BYTES_PER_ELEMENT);
  noteSharedMemory(buffer.byteLength);
  preferHugePages(buffer);
  return new type(buffer);
}

export function sharedRows(rows: ArrayLike<number>): Int32Array {
  const copy: Int32Array = sharedArray(Int32Array, rows.length);
  copy.set(rows);
  return copy;
}
