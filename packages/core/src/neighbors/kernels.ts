import encodedKernels from '../distances.wasm.ts';

/** The exports of `kernels/distances.ts`, where each is described. Every argument is a pointer, a size or a count. */
export interface Kernels {
  scanTiles(
    tileBytes: number,
    tile: number,
    endTile: number,
    group: number,
    queries: number,
    queryBytes: number,
    bars: number,
    found: number,
    tileMask: number,
  ): number;
  keepReaching(
    box: number,
    list: number,
    count: number,
    kept: number,
    queries: number,
    queryBytes: number,
    reaches: number,
  ): number;
  normOfQuery(query: number, queryBytes: number): number;
  packTile(tile: number, tileBytes: number, points: number, queryBytes: number): void;
  boundTiles(tiles: number, tileBytes: number, tileCount: number, box: number, queryBytes: number): void;
}

export const POINTS_PER_TILE = 8;
export const QUERIES_PER_GROUP = 4;

let compiled: WebAssembly.Module | undefined;
const instances = new WeakMap<WebAssembly.Memory, Kernels>();

export function kernelsOn(memory: WebAssembly.Memory): Kernels {
  compiled ??= new WebAssembly.Module(Buffer.from(encodedKernels, 'base64'));
  if (!instances.has(memory)) {
    instances.set(
      memory,
      new WebAssembly.Instance(compiled, { env: { memory } }).exports as unknown as Kernels,
    );
  }
  return instances.get(memory)!;
}
