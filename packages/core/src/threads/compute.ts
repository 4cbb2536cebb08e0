import { type BlockJob, type Execution, runBlocks, threadCount } from './blocks.ts';
import { entryBeside } from './entry.ts';

const ENTRY = entryBeside(import.meta.url, 'compute');

/** Less work than this is over before another thread could repay its start. */
const NANOSECONDS_WORTH_A_THREAD = 8e6;
const NANOSECONDS_PER_BLOCK = 1e6;
const BLOCKS_PER_THREAD = 16;

/** A task over a range of items, as listed in `compute.entry.ts`. */
export type RangeTask<Input> = (input: Input) => (from: number, to: number) => void;

export interface RangeJob<Input> extends Pick<BlockJob<Input>, 'input' | 'meanwhile'> {
  task: RangeTask<Input>;
  itemCount: number;
  /** A rough cost, which decides only how the work is shared out. */
  nanosecondsPerItem: number;
  /** The fewest and the most items in a block. */
  blockSizes?: readonly [number, number];
}

interface RangeInput<Input> {
  input: Input;
  itemCount: number;
  blockSize: number;
}

export function inBlocks<Input>(task: RangeTask<Input>): (job: RangeInput<Input>) => (block: number) => void {
  const blockTask = ({ input, itemCount, blockSize }: RangeInput<Input>): ((block: number) => void) => {
    const runRange = task(input);
    return (block) => runRange(block * blockSize, Math.min(itemCount, (block + 1) * blockSize));
  };
  return Object.defineProperty(blockTask, 'name', { value: task.name });
}

/** Runs a task over all items, on threads if there is enough to do. Its results must not depend on the ranges. */
export async function compute<Input>(job: RangeJob<Input>, execution: Execution): Promise<void> {
  const { task, input, itemCount, nanosecondsPerItem, meanwhile, blockSizes = [1, 65_536] } = job;
  const threads = itemCount * nanosecondsPerItem < NANOSECONDS_WORTH_A_THREAD ? 1 : threadCount(execution);
  const wanted = Math.max(
    NANOSECONDS_PER_BLOCK / nanosecondsPerItem,
    itemCount / (threads * BLOCKS_PER_THREAD),
  );
  const blockSize = Math.min(Math.max(Math.ceil(wanted), blockSizes[0]), blockSizes[1]);
  await runBlocks(
    {
      entry: ENTRY,
      task: inBlocks(task),
      input: { input, itemCount, blockSize },
      blockCount: Math.ceil(itemCount / blockSize),
      meanwhile,
    },
    { ...execution, threads },
  );
}
