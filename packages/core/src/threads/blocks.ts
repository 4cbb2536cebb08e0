import { availableParallelism } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { unpackLargeViews } from './large-views.ts';
import { helpOnThread } from './pool.ts';
import { sharedArray } from './shared-arrays.ts';
import { noteSharedMemorySeen, sharedBytesMade } from './shared-memory.ts';

/** How any long computation is run and watched. */
export interface Execution {
  /** Threads in all, the calling one included. The default is one per core. Results never depend on it. */
  threads?: number;
  signal?: AbortSignal;
  /** Called with the share of the work that is done, from 0 to 1. */
  onProgress?: (share: number) => void;
}

/** Prepares one thread for a job, and returns what it does with each block. Results go into shared arrays. */
export type BlockTask<Input> = (input: Input) => (block: number) => void;

export interface BlockJob<Input> {
  /** A module that exports `serveBlocks(tasks)` as its default, with `task` among the tasks. */
  entry: URL;
  task: BlockTask<Input>;
  /** Cloned for each thread, so large arrays in it must be shared ones. */
  input: Input;
  blockCount: number;
  /** Work that only the calling thread can do. It runs while the other threads start on the blocks. */
  meanwhile?: () => void;
}

interface BlockOrder {
  taskName: string;
  input: never;
  blockCount: number;
  counters: Int32Array;
  sharedBytes: number;
}

const NEXT_BLOCK = 0;
const BLOCKS_DONE = 1;

export function threadCount({ threads }: Execution): number {
  return threads ?? availableParallelism();
}

/**
 * Runs every block once. The calling thread takes blocks too, so it never waits for another thread to start:
 * one that comes late finds none left.
 */
export async function runBlocks<Input>(job: BlockJob<Input>, execution: Execution): Promise<void> {
  const { entry, task, input, blockCount } = job;
  const counters = sharedArray(Int32Array, 2);
  const order = { taskName: task.name, input, blockCount, counters, sharedBytes: sharedBytesMade() };
  const helperCount = Math.max(0, Math.min(threadCount(execution), blockCount) - 1);
  const helpers = Array.from({ length: helperCount }, () => helpOnThread(entry, order));
  const helpersEnded = Promise.all(helpers);
  helpersEnded.catch(() => Atomics.store(counters, NEXT_BLOCK, blockCount));
  try {
    job.meanwhile?.();
    const runBlock = task(input);
    for (let block; (block = Atomics.add(counters, NEXT_BLOCK, 1)) < blockCount;) {
      execution.signal?.throwIfAborted();
      runBlock(block);
      const done = Atomics.add(counters, BLOCKS_DONE, 1) + 1;
      execution.onProgress?.(done / blockCount);
      if (blockCount > 1) await nextTurn();
    }
    for (let done; (done = Atomics.load(counters, BLOCKS_DONE)) < blockCount;) {
      await Promise.race([Atomics.waitAsync(counters, BLOCKS_DONE, done).value, helpersEnded]);
    }
  } finally {
    Atomics.store(counters, NEXT_BLOCK, blockCount);
  }
}

/** The handler of a thread entry. Tasks are found by their function names. */
export function serveBlocks(tasks: readonly BlockTask<never>[]): (order: BlockOrder) => void {
  return ({ taskName, input, blockCount, counters, sharedBytes }) => {
    // Afterwards, so that a collection can free this job's memory too.
    setImmediate(noteSharedMemorySeen, sharedBytes);
    if (Atomics.load(counters, NEXT_BLOCK) >= blockCount) return;
    const runBlock = tasks.find(({ name }) => name === taskName)!(unpackLargeViews(input));
    for (let block; (block = Atomics.add(counters, NEXT_BLOCK, 1)) < blockCount;) {
      runBlock(block);
      Atomics.add(counters, BLOCKS_DONE, 1);
      Atomics.notify(counters, BLOCKS_DONE);
    }
  };
}

/** The part of `execution` that covers the shares `from` to `to` of its progress. */
export function portion(execution: Execution, from: number, to: number): Execution {
  const { onProgress } = execution;
  return { ...execution, onProgress: onProgress && ((share) => onProgress(from + share * (to - from))) };
}
