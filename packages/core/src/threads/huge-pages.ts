import { createRequire } from 'node:module';
import type * as Koffi from 'koffi';

const HUGE_PAGE_BYTES = 2 ** 21;
/** Below this, loading the binding costs more than the hint saves. */
const BYTES_WORTH_A_HINT = 16 * 2 ** 20;
const MADV_HUGEPAGE = 14;

let advise: ((bytes: Uint8Array) => void) | undefined;

function bindMadvise(): (bytes: Uint8Array) => void {
  const koffi = createRequire(import.meta.url)('koffi') as typeof Koffi;
  const madvise = koffi.load(null).func('int madvise(uintptr_t, size_t, int)');
  return (bytes) => {
    const address = Number(koffi.address(bytes));
    const skipped = HUGE_PAGE_BYTES - (address % HUGE_PAGE_BYTES);
    madvise(
      address + skipped,
      Math.floor((bytes.length - skipped) / HUGE_PAGE_BYTES) * HUGE_PAGE_BYTES,
      MADV_HUGEPAGE,
    );
  };
}

/**
 * Asks Linux to back a fresh buffer with huge pages, as NumPy does. Faulting in small pages takes most of the
 * time of the cheap methods, and Node has no call of its own for this. Only for memory that will all be written.
 */
export function preferHugePages(buffer: ArrayBufferLike): void {
  if (process.platform !== 'linux' || buffer.byteLength < BYTES_WORTH_A_HINT) return;
  advise ??= bindMadvise();
  advise(new Uint8Array(buffer));
}
