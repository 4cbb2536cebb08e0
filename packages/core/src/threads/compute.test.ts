import { expect, test } from 'vitest';
import { helpOnThread } from './pool.ts';
import { sharedArray, sharedRows } from './shared-arrays.ts';

test('a thread writes to the far end of a buffer of more than 4 GiB', async () => {
  // Pages that are never touched take no memory.
  const out = new Float64Array(new SharedArrayBuffer(2 ** 32 + 64), 2 ** 32 + 8, 2);
  const batches = [{ form: 'listed', width: 1, matrix: Float64Array.of(7, 9), rows: sharedRows([1, 0]) }];
  const input = { input: { batches, out }, itemCount: 2, blockSize: 2 };
  const order = {
    taskName: 'fillTask',
    input,
    blockCount: 1,
    counters: sharedArray(Int32Array, 2),
    sharedBytes: 0,
  };
  await helpOnThread(new URL('compute.entry.ts', import.meta.url), order);
  expect([...out]).toEqual([9, 7]);
});
