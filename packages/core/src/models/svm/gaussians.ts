// Kernel values, a block at a time, so that memory never grows with rows × rows.
import encodedKernels from '../../gaussians.wasm.ts';
import { sharedArray } from '../../threads/shared-arrays.ts';
import type { Points } from '../linear/points.ts';

/** The exports of `kernels/gaussians.ts`, where each is described, and so is the layout of a tile. */
interface Kernels {
  exponents(
    tiles: number,
    tileCount: number,
    dense: number,
    rowBytes: number,
    codes: number,
    codeBytes: number,
    g: number,
    out: number,
  ): void;
  exponentiate(values: number, end: number, ln2: number): void;
  weightedSum(values: number, count: number, factors: number): number;
}

/** A weighted sum of Gaussians around some points. */
export interface Expansion {
  readonly gamma: number;
  readonly tiles: Float32Array;
  /** Padded with zeros to whole tiles. */
  readonly factors: Float64Array;
}

const SOURCES_PER_TILE = 8;
const TARGETS_PER_GROUP = 4;
/** The sources of a pass stay in cache while every target goes by. */
const BYTES_PER_PASS = 2 ** 15;
const PAGE_BYTES = 65_536;

const roundedUp = (count: number, unit: number): number => unit * Math.ceil(count / unit);
const wordsPerSource = ({ width, categoryCount }: Points): number => 1 + width + categoryCount;

export function expansionOf(
  points: Points,
  rows: Int32Array,
  gamma: number,
  factors?: Float64Array,
): Expansion {
  const { width, dense, categoryCount, indicators } = points;
  const count = roundedUp(rows.length, SOURCES_PER_TILE);
  const words = wordsPerSource(points);
  const tiles = sharedArray(Float32Array, count * words);
  const codes = new Int32Array(tiles.buffer);
  const g = gamma * Math.LOG2E;
  for (let source = 0; source < rows.length; source++) {
    const start = (source & ~7) * words + (source & 7);
    let squaredNorm = categoryCount;
    for (let axis = 0; axis < width; axis++) {
      const coordinate = dense[rows[source] * width + axis];
      tiles[start + SOURCES_PER_TILE * (1 + axis)] = 2 * g * coordinate;
      squaredNorm += coordinate * coordinate;
    }
    for (let index = 0; index < categoryCount; index++) {
      codes[start + SOURCES_PER_TILE * (1 + width + index)] =
        indicators[rows[source] * categoryCount + index];
    }
    tiles[start] = -g * squaredNorm;
  }
  const padded = sharedArray(Float64Array, count);
  if (factors) padded.set(factors);
  return { gamma, tiles, factors: padded };
}

/** Each thread has one memory, which it uses for one block at a time. */
let workspace: { memory: WebAssembly.Memory; kernels: Kernels } | undefined;

/** Some target rows in the workspace, with room for sources and for their kernel values. */
class Block {
  readonly kernels: Kernels;
  readonly factors: Float64Array;
  readonly values: Float32Array;
  readonly #points: Points;
  readonly #tiles: Float32Array;
  readonly #dense: Float32Array;
  readonly #codes: Int32Array;

  constructor(points: Points, rows: Int32Array, sourceCount: number, valueCount: number) {
    const { width, categoryCount } = points;
    const targetCount = roundedUp(rows.length, TARGETS_PER_GROUP);
    const tileWords = sourceCount * wordsPerSource(points);
    const bytes = 4 * (2 * sourceCount + valueCount + tileWords + targetCount * (width + categoryCount));
    if (!workspace) {
      const memory = new WebAssembly.Memory({ initial: 1 });
      const module = new WebAssembly.Module(Buffer.from(encodedKernels, 'base64'));
      workspace = {
        memory,
        kernels: new WebAssembly.Instance(module, { env: { memory } }).exports as unknown as Kernels,
      };
    }
    const { memory } = workspace;
    if (bytes > memory.buffer.byteLength)
      memory.grow(Math.ceil((bytes - memory.buffer.byteLength) / PAGE_BYTES));
    const after = (view: ArrayBufferView): number => view.byteOffset + view.byteLength;
    this.kernels = workspace.kernels;
    this.factors = new Float64Array(memory.buffer, 0, sourceCount);
    this.values = new Float32Array(memory.buffer, after(this.factors), valueCount);
    this.#tiles = new Float32Array(memory.buffer, after(this.values), tileWords);
    this.#dense = new Float32Array(memory.buffer, after(this.#tiles), targetCount * width);
    this.#codes = new Int32Array(memory.buffer, after(this.#dense), targetCount * categoryCount);
    this.#points = points;
    gatherRows(points.dense, width, rows, this.#dense);
    gatherRows(points.indicators, categoryCount, rows, this.#codes);
  }

  setSources({ tiles, factors }: Expansion, from: number, to: number): void {
    const words = wordsPerSource(this.#points);
    // As whole numbers, so that codes keep their bits.
    new Int32Array(this.#tiles.buffer, this.#tiles.byteOffset).set(
      new Int32Array(tiles.buffer, 4 * from * words, (to - from) * words),
    );
    this.factors.set(factors.subarray(from, to));
  }

  /** Writes a row of values for each of the four targets from `target` on, from the address `out`. */
  evaluate(target: number, sourceCount: number, gamma: number, out: number): void {
    const rowBytes = 4 * this.#points.width;
    const codeBytes = 4 * this.#points.categoryCount;
    this.kernels.exponents(
      this.#tiles.byteOffset,
      sourceCount / SOURCES_PER_TILE,
      this.#dense.byteOffset + target * rowBytes,
      rowBytes,
      this.#codes.byteOffset + target * codeBytes,
      codeBytes,
      gamma * Math.LOG2E,
      out,
    );
    this.kernels.exponentiate(out, out + 4 * TARGETS_PER_GROUP * sourceCount, Math.LN2);
  }
}

function gatherRows<Cells extends Float32Array | Int32Array>(
  cells: Cells,
  width: number,
  rows: Int32Array,
  out: Cells,
): void {
  for (let index = 0; index < rows.length; index++) {
    const [from, to] = [rows[index] * width, index * width];
    for (let cell = 0; cell < width; cell++) out[to + cell] = cells[from + cell];
  }
}

/** The kernel among some rows, `stride` values to a row. It lasts only until this thread's next use of a kernel. */
export function gramMatrix(
  points: Points,
  rows: Int32Array,
  gamma: number,
): { values: Float32Array; stride: number } {
  const expansion = expansionOf(points, rows, gamma);
  const stride = expansion.factors.length;
  const block = new Block(points, rows, stride, stride * stride);
  block.setSources(expansion, 0, stride);
  for (let target = 0; target < rows.length; target += TARGETS_PER_GROUP) {
    block.evaluate(target, stride, gamma, block.values.byteOffset + 4 * target * stride);
  }
  return { values: block.values, stride };
}

interface Expanding {
  expansion: Expansion;
  points: Points;
  rows: Int32Array;
  /** One for each of `rows`. */
  sums: Float64Array;
}

export function expandTask({ expansion, points, rows, sums }: Expanding): (from: number, to: number) => void {
  const sourcesPerPass = roundedUp(BYTES_PER_PASS / (4 * wordsPerSource(points)), SOURCES_PER_TILE);
  return (from, to) => {
    const block = new Block(
      points,
      rows.subarray(from, to),
      sourcesPerPass,
      TARGETS_PER_GROUP * sourcesPerPass,
    );
    const { kernels } = block;
    const [values, factors] = [block.values.byteOffset, block.factors.byteOffset];
    for (let first = 0; first < expansion.factors.length; first += sourcesPerPass) {
      const count = Math.min(sourcesPerPass, expansion.factors.length - first);
      block.setSources(expansion, first, first + count);
      for (let target = 0; target < to - from; target++) {
        if (target % TARGETS_PER_GROUP === 0) block.evaluate(target, count, expansion.gamma, values);
        sums[from + target] += kernels.weightedSum(
          values + 4 * count * (target % TARGETS_PER_GROUP),
          count,
          factors,
        );
      }
    }
  };
}
