// V8 does not count shared memory when it decides to collect garbage, so on a quiet heap dropped buffers pile up.
// A counterweight makes it count: an ordinary buffer of the same size, which is never touched and so takes no memory.

const SMALL_BYTES = 2 ** 20;
const HEAVIEST_COUNTERWEIGHT = 2 ** 30;

const counterweights = new WeakMap<object, Buffer>();
let bytesMade = 0;
let bytesSeen = 0;

function weigh(owner: object, bytes: number): void {
  if (bytes > SMALL_BYTES)
    counterweights.set(owner, Buffer.allocUnsafeSlow(Math.min(bytes, HEAVIEST_COUNTERWEIGHT)));
}

/** Call for all memory that threads may come to see. */
export function noteSharedMemory(owner: object, bytes: number): void {
  bytesMade += bytes;
  weigh(owner, bytes);
}

export function sharedBytesMade(): number {
  return bytesMade;
}

/** A helping thread also keeps alive what it has seen. `madeSoFar` is the calling thread's `sharedBytesMade`. */
export function noteSharedMemorySeen(madeSoFar: number): void {
  weigh(counterweights, madeSoFar - bytesSeen);
  bytesSeen = madeSoFar;
}
