import { sharedArray } from '@ballast/core';
import type { ChunkSize } from './chunk-writer.ts';

const RECORD_SIZE = 5;

/** Shared memory in which threads note where they wrote each chunk, for the footer. */
export function chunkRecords(chunkCount: number): Float64Array {
  return sharedArray(Float64Array, chunkCount * RECORD_SIZE);
}

/** Notes chunks that follow one another from `start`. One without a size was copied as it was. */
export function recordChunks(
  records: Float64Array,
  firstChunk: number,
  start: number,
  sizes: readonly (ChunkSize | undefined)[],
): void {
  let position = start;
  for (const [place, size] of sizes.entries()) {
    const numbers = size ? [size.length, size.unpackedLength, size.entryCount, Number(size.compressed)] : [];
    records.set([position, ...numbers], (firstChunk + place) * RECORD_SIZE);
    position += size?.length ?? 0;
  }
}

export function readRecord(records: Float64Array, chunk: number): { start: number; size?: ChunkSize } {
  const [start, length, unpackedLength, entryCount, compressed] = records.subarray(chunk * RECORD_SIZE);
  return length === 0
    ? { start }
    : { start, size: { length, unpackedLength, entryCount, compressed: compressed === 1 } };
}
