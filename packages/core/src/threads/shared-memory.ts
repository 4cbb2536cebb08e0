// V8 does not count shared memory when it decides to collect garbage, so on a quiet heap dropped buffers pile up.
// A counterweight makes it count: an ordinary buffer of the same size, which is never touched and so takes no memory.

/** A collection in the middle of a short job would be a good part of its time, so the weight is added in arrears. */
const MOST_BYTES_IN_ARREARS = 2 ** 28;
const LIGHTEST_COUNTERWEIGHT = 2 ** 26;
const HEAVIEST_COUNTERWEIGHT = 2 ** 30;

const counterweight: Buffer[] = [];
let bytesMade = 0;
let bytesWeighed = 0;
let bytesSeen = 0;

/** Call for all memory that threads may come to see. */
export function noteSharedMemory(bytes: number): void {
  bytesMade += bytes;
  if (bytesMade - bytesWeighed > MOST_BYTES_IN_ARREARS) weighSharedMemory();
}

/** Call once a job is over. */
export function weighSharedMemory(): void {
  const bytes = Math.min(bytesMade - bytesWeighed, HEAVIEST_COUNTERWEIGHT);
  if (bytes < LIGHTEST_COUNTERWEIGHT) return;
  bytesWeighed = bytesMade;
  counterweight[0] = Buffer.allocUnsafeSlow(bytes);
}

export function sharedBytesMade(): number {
  return bytesMade;
}

/** A helping thread also keeps alive what it has seen. `madeSoFar` is the calling thread's `sharedBytesMade`. */
export function noteSharedMemorySeen(madeSoFar: number): void {
  noteSharedMemory(Math.max(0, madeSoFar - bytesSeen));
  bytesSeen = madeSoFar;
  weighSharedMemory();
}
