import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Execution } from '@ballast/core';
import type { ScannedRows } from '../delimited/batches.ts';
import type { Batch, ColumnStorage } from '../source.ts';

/** A table on its way into another format. */
export interface Rows {
  names: readonly string[];
  storage: readonly ColumnStorage[];
  rowCount: number;
  /** Can be called again, for a writer that needs two passes. */
  batches: () => Iterable<Batch>;
  /** The same rows, if a writer can share them among threads. */
  scanned?: ScannedRows;
}

/** Goes through the batches, reporting progress and letting a cancellation in between them. */
export async function forEachBatch(
  { batches, rowCount }: Rows,
  { signal, onProgress }: Execution,
  use: (batch: Batch, firstRow: number) => void,
): Promise<void> {
  let done = 0;
  for (const batch of batches()) {
    use(batch, done);
    done += batch[0].length;
    onProgress?.(done / rowCount);
    await nextTurn(undefined, { signal });
  }
}
