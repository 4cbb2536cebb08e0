import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Execution } from '../threads/blocks.ts';

/** Between the steps of work that stays on the calling thread: lets it be watched and cancelled. */
export async function endTurn({ signal, onProgress }: Execution, shareDone?: number): Promise<void> {
  if (shareDone !== undefined) onProgress?.(shareDone);
  await nextTurn();
  signal?.throwIfAborted();
}
