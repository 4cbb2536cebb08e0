// Each generated table is written once, under bench/.data, and both sides read the same bytes.
import {
  createWriteStream,
  existsSync,
  mkdirSync,
  openSync,
  readSync,
  closeSync,
  renameSync,
  statSync,
} from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { type Generated, SHAPES, type ShapeName } from './shapes.ts';

export const DATA_FOLDER = join(import.meta.dirname, '.data');

const CHUNK_BYTES = 2 ** 26;

/** The path of a file in the data folder, which `write` makes if it is not there yet. */
export async function cachedFile(name: string, write: (path: string) => Promise<unknown>): Promise<string> {
  const path = join(DATA_FOLDER, name);
  if (existsSync(path)) return path;
  mkdirSync(DATA_FOLDER, { recursive: true });
  const partial = join(DATA_FOLDER, `partial-${name}`);
  await write(partial);
  renameSync(partial, path);
  return path;
}

function* chunksOf({ buffer }: Float64Array | Int32Array): Generator<Uint8Array> {
  for (let start = 0; start < buffer.byteLength; start += CHUNK_BYTES) {
    yield new Uint8Array(buffer, start, Math.min(CHUNK_BYTES, buffer.byteLength - start));
  }
}

/** Raw little-endian arrays: float64 values row by row, and int32 labels. */
export interface MatrixFiles {
  values: string;
  labels: string;
  /** Columns that hold category codes. */
  categorical: number[];
}

export async function matrixFiles(shape: ShapeName): Promise<MatrixFiles> {
  const { make, categorical = [] } = SHAPES[shape];
  let table: Generated | undefined;
  const fileOf = (part: 'values' | 'labels'): Promise<string> =>
    cachedFile(`${shape}.${part}`, (path) =>
      pipeline(chunksOf((table ??= make())[part]), createWriteStream(path)),
    );
  return { values: await fileOf('values'), labels: await fileOf('labels'), categorical };
}

/** readFile stops at 2 GiB. */
function readWhole(path: string): ArrayBuffer {
  const buffer = new ArrayBuffer(statSync(path).size);
  const file = openSync(path, 'r');
  for (const chunk of chunksOf(new Int32Array(buffer))) readSync(file, chunk);
  closeSync(file);
  return buffer;
}

export function readMatrix(files: MatrixFiles): Generated {
  const values = new Float64Array(readWhole(files.values));
  const labels = new Int32Array(readWhole(files.labels));
  return { values, labels, columns: values.length / labels.length };
}

/** Columns `V1`, `V2`, ... with 15 significant digits, as in the card data, and the label `Class`. */
export function csvFile(shape: ShapeName): Promise<string> {
  return cachedFile(`${shape}.csv`, async (path) => {
    const files = await matrixFiles(shape);
    const { values, labels, columns } = readMatrix(files);
    const textOf = (value: number, column: number): string =>
      files.categorical.includes(column) ? `level ${value}` : String(Number(value.toPrecision(15)));
    function* lines(): Generator<string> {
      yield `${Array.from({ length: columns }, (_, column) => `V${column + 1}`).join()},Class\n`;
      for (const [row, label] of labels.entries()) {
        yield `${Array.from(values.subarray(row * columns, (row + 1) * columns), textOf).join()},${label}\n`;
      }
    }
    await pipeline(lines(), createWriteStream(path));
  });
}
