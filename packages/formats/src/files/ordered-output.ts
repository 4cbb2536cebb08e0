import { statSync } from 'node:fs';
import { type BlockTask, type Execution, runBlocks, sharedArray } from '@ballast/core';
import { rethrowFromThread } from '../refusals.ts';
import { writeBytes } from './file-bytes.ts';

/** A file that threads extend block by block, in the blocks' order, whichever finishes first. */
export interface OrderedOutput {
  readonly path: string;
  /** The block whose place is settled next. */
  readonly turn: Int32Array;
  readonly end: Float64Array;
}

const STOPPED = -1;

function stop({ turn }: OrderedOutput): void {
  Atomics.store(turn, 0, STOPPED);
  Atomics.notify(turn, 0);
}

/** Runs a task whose blocks are added to the end of the file at `path`. */
export async function appendBlocks<Input>(
  path: string,
  job: { entry: URL; task: BlockTask<Input & { output: OrderedOutput }>; input: Input; blockCount: number },
  execution: Execution,
): Promise<void> {
  const output = { path, turn: sharedArray(Int32Array, 1), end: sharedArray(Float64Array, 1) };
  output.end[0] = statSync(path).size;
  try {
    await runBlocks({ ...job, input: { ...job.input, output } }, execution).catch(rethrowFromThread);
  } finally {
    stop(output);
  }
}

/**
 * Makes a block and writes it, and returns where it begins. A thread waits only to learn the earlier blocks'
 * lengths, not for their writes. A failure releases the threads that wait, which then write nothing.
 */
export function appendBlock(output: OrderedOutput, block: number, make: () => Uint8Array): number {
  const { path, turn, end } = output;
  try {
    const bytes = make();
    for (let current; (current = Atomics.load(turn, 0)) !== block;) {
      if (current === STOPPED) return 0;
      Atomics.wait(turn, 0, current);
    }
    const position = end[0];
    end[0] += bytes.length;
    Atomics.compareExchange(turn, 0, block, block + 1);
    Atomics.notify(turn, 0);
    writeBytes(path, position, bytes);
    return position;
  } catch (error) {
    stop(output);
    throw error;
  }
}
