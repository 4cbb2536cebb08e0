import { InputError, counted } from '../problems.ts';
import { preferHugePages } from '../threads/huge-pages.ts';
import { noteSharedMemory } from '../threads/shared-memory.ts';

const PAGE_BYTES = 65_536;
const MOST_PAGES = 65_536;
/** Mapping and collecting a memory costs more than a small search does, so one of this size is kept for the next. */
const SPARE_PAGES = 16;

let spare: WebAssembly.Memory | undefined;

/** A shared memory whose first `bytes` are zero. */
export function allocateMemory(bytes: number, rowCount: number): WebAssembly.Memory {
  const pages = Math.max(Math.ceil(bytes / PAGE_BYTES), SPARE_PAGES);
  if (pages >= MOST_PAGES) {
    throw new InputError(
      'TOO_LARGE_TO_SEARCH',
      `A neighbour search over these ${counted(rowCount, 'row')} needs ${(bytes / 2 ** 30).toFixed(1)} GiB, and the limit is 4 GiB. Ignore some columns, or put random-under first.`,
    );
  }
  if (spare && pages === SPARE_PAGES) {
    const memory = spare;
    spare = undefined;
    new Uint8Array(memory.buffer, 0, bytes).fill(0);
    return memory;
  }
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true });
  noteSharedMemory(bytes);
  preferHugePages(memory.buffer);
  return memory;
}

/** Only for a memory that no thread is working in. */
export function releaseMemory(memory: WebAssembly.Memory): void {
  if (memory.buffer.byteLength === SPARE_PAGES * PAGE_BYTES) spare = memory;
}
