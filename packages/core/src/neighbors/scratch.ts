import { QUERIES_PER_GROUP } from './kernels.ts';

export const QUERIES_PER_BLOCK = 512;
/** A list of queries has room to be padded to whole groups. */
export const LIST_BYTES = 4 * (QUERIES_PER_BLOCK + QUERIES_PER_GROUP);

/** Each searching thread's own part of an index's memory. The other fields are offsets within a part. */
export interface Scratch {
  readonly start: number;
  readonly end: number;
  readonly threads: number;
  readonly bytesPerThread: number;
  readonly bars: number;
  readonly reaches: number;
  readonly found: number;
  /** One list for each level of the tree. */
  readonly lists: number;
}

/** A part begins with the block's queries, and one more that pads a short group and never matches. */
export function layOutScratch(after: number, threads: number, queryBytes: number, depth: number): Scratch {
  // Whole cache lines, so that threads never write to the same one.
  const aligned = (bytes: number): number => 128 * Math.ceil(bytes / 128);
  const bars = aligned((QUERIES_PER_BLOCK + 1) * queryBytes);
  const reaches = bars + LIST_BYTES;
  const found = aligned(reaches + LIST_BYTES);
  const lists = found + 256;
  const bytesPerThread = aligned(lists + (depth + 3) * LIST_BYTES);
  const start = aligned(after);
  return {
    start,
    end: start + threads * bytesPerThread,
    threads,
    bytesPerThread,
    bars,
    reaches,
    found,
    lists,
  };
}

/** The address of a part for the calling thread. `threadsJoined` starts at 0 for each job. */
export function claimScratch({ start, bytesPerThread }: Scratch, threadsJoined: Int32Array): number {
  return start + Atomics.add(threadsJoined, 0, 1) * bytesPerThread;
}
