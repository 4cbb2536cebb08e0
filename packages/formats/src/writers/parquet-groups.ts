import { type ScannedRows, delimitedBatches } from '../delimited/batches.ts';
import { ByteSink } from '../files/byte-sink.ts';
import { type OrderedOutput, appendBlock } from '../files/ordered-output.ts';
import { recordChunks } from '../parquet/chunk-records.ts';
import { type ChunkSize, ChunkWriter } from '../parquet/chunk-writer.ts';
import { leavesOf } from '../parquet/footer.ts';
import type { Batch, BatchColumn } from '../source.ts';
import { type Encoding, type TypedColumn, encodingOf, schemaOf } from './parquet-encodings.ts';

function addCells(writer: ChunkWriter, cells: BatchColumn, { element, store }: Encoding): void {
  if (cells instanceof Float64Array) {
    let complete = element.type === 'DOUBLE';
    for (let row = 0; row < cells.length && complete; row++) complete = !Number.isNaN(cells[row]);
    if (complete) return writer.doubles(cells);
  }
  for (let row = 0; row < cells.length; row++) {
    const cell = cells[row];
    if (cell === null || Number.isNaN(cell)) writer.absent();
    else writer.value(typeof cell === 'string' ? store(cell) : cell);
  }
}

/** Turns some batches into one row group. Its bytes are valid until the next call. */
export function groupEncoder(
  columns: readonly TypedColumn[],
): (batches: Iterable<Batch>) => { bytes: Buffer; sizes: ChunkSize[] } {
  const encodings = columns.map(encodingOf);
  const sinks = columns.map(() => new ByteSink());
  const writers = leavesOf(schemaOf(columns)).map((leaf, column) => new ChunkWriter(sinks[column], leaf));
  const group = new ByteSink();
  return (batches) => {
    for (const batch of batches)
      batch.forEach((cells, column) => addCells(writers[column], cells, encodings[column]));
    const sizes = writers.map((writer) => writer.endChunk());
    for (const sink of sinks) group.copy(sink.take());
    return { bytes: group.take(), sizes };
  };
}

export interface TextGroupsJob {
  rows: ScannedRows;
  columns: TypedColumn[];
  groupRows: number;
  records: Float64Array;
}

/** A block is a stretch of a text file's rows, and becomes a row group. */
export function writeTextGroups(job: TextGroupsJob & { output: OrderedOutput }): (block: number) => void {
  const { rows, columns, groupRows, records, output } = job;
  const encode = groupEncoder(columns);
  return (block) => {
    const [from, to] = [block * groupRows, (block + 1) * groupRows];
    const index = {
      ...rows.index,
      starts: rows.index.starts.subarray(from, to),
      lengths: rows.index.lengths.subarray(from, to),
    };
    let sizes: ChunkSize[] = [];
    const start = appendBlock(output, block, () => {
      const group = encode(delimitedBatches({ ...rows, index }, true));
      sizes = group.sizes;
      return group.bytes;
    });
    recordChunks(records, block * columns.length, start, sizes);
  };
}
