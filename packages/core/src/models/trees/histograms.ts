// The gradient histograms of every column, for the nodes that wait to be split.
import encodedKernels from '../../histograms.wasm.ts';
import { InputError, counted } from '../../problems.ts';
import { BINS, type Binned } from './bins.ts';

/** The exports of `kernels/histograms.ts`, where each is described. */
interface Kernels {
  sumGroup(group: number, rows: number, rowsEnd: number, pairs: number, histograms: number): void;
  subtractGroup(parent: number, child: number): void;
}

const COLUMNS_PER_GROUP = 4;
const GROUP_BYTES = COLUMNS_PER_GROUP * BINS * 16;
const PAGE_BYTES = 65_536;
const MOST_PAGES = 65_536;

let compiled: WebAssembly.Module | undefined;

function interleave({ cells, rowCount }: Binned, column: number, groups: Uint8Array): void {
  const start = (column >> 2) * 4 * rowCount + (column & 3);
  for (let row = 0; row < rowCount; row++) groups[start + 4 * row] = cells[column * rowCount + row];
}

export class Histograms {
  /** For each slot and column, `BINS` pairs. */
  readonly sums: Float64Array;
  /** Each row's gradient and Hessian. */
  readonly pairs: Float64Array;
  readonly rows: Int32Array;
  readonly #groups: Uint8Array;
  readonly #groupCount: number;
  readonly #kernels: Kernels;

  constructor(binned: Binned, columnCount: number, slotCount: number) {
    const { rowCount } = binned;
    const groupCount = Math.ceil(columnCount / COLUMNS_PER_GROUP);
    const sumsBytes = slotCount * groupCount * GROUP_BYTES;
    const pages = Math.ceil((sumsBytes + rowCount * (20 + 4 * groupCount) + 1) / PAGE_BYTES);
    if (pages > MOST_PAGES) {
      throw new InputError(
        'TOO_LARGE_TO_FIT',
        `Boosting on ${counted(rowCount, 'row')} of ${counted(columnCount, 'column')} is past the limit of 4 GiB of binned data. Under-sample first, or use a forest.`,
      );
    }
    const memory = new WebAssembly.Memory({ initial: pages });
    this.sums = new Float64Array(memory.buffer, 0, sumsBytes / 8);
    this.pairs = new Float64Array(memory.buffer, sumsBytes, 2 * rowCount);
    this.rows = new Int32Array(memory.buffer, sumsBytes + 16 * rowCount, rowCount);
    this.#groups = new Uint8Array(memory.buffer, sumsBytes + 20 * rowCount, 4 * groupCount * rowCount);
    this.#groupCount = groupCount;
    for (let column = 0; column < columnCount; column++) interleave(binned, column, this.#groups);
    compiled ??= new WebAssembly.Module(Buffer.from(encodedKernels, 'base64'));
    this.#kernels = new WebAssembly.Instance(compiled, { env: { memory } }).exports as unknown as Kernels;
  }

  /** Where in `sums` a column's histogram begins. */
  startOf(slot: number, column: number): number {
    return (slot * this.#groupCount * COLUMNS_PER_GROUP + column) * BINS * 2;
  }

  /** Sums `rows` from `from` to `to` into a slot, and takes them from the slot before it, if there is one. */
  fill(from: number, to: number, slot: number): void {
    const { rows, pairs } = this;
    const slotBytes = this.#groupCount * GROUP_BYTES;
    for (let group = 0; group < this.#groupCount; group++) {
      const target = slot * slotBytes + group * GROUP_BYTES;
      const bins = this.#groups.byteOffset + group * rows.byteLength;
      this.#kernels.sumGroup(
        bins,
        rows.byteOffset + 4 * from,
        rows.byteOffset + 4 * to,
        pairs.byteOffset,
        target,
      );
      if (slot > 0) this.#kernels.subtractGroup(target - slotBytes, target);
    }
  }
}
