import { appendFileSync, statSync, writeFileSync } from 'node:fs';
import { type Execution, entryBeside } from '@ballast/core';
import type { ScannedRows } from '../delimited/batches.ts';
import { rowsPerBlock } from '../delimited/row-index.ts';
import { appendBlocks } from '../files/ordered-output.ts';
import { chunkRecords, readRecord, recordChunks } from '../parquet/chunk-records.ts';
import { leavesOf } from '../parquet/footer.ts';
import { splitDecimal } from '../parquet/stored-numbers.ts';
import { MAGIC, appendFooter, writtenChunk } from '../parquet/write-footer.ts';
import { type DecimalSize, type TypedColumn, schemaOf } from './parquet-encodings.ts';
import { groupEncoder, writeTextGroups } from './parquet-groups.ts';
import { type Rows, forEachBatch } from './rows.ts';

/** Of about a megabyte of text each. */
const BLOCKS_PER_GROUP = 24;

/** A decimal column's schema depends on all of its cells, which takes a pass of its own. */
async function measureDecimals(rows: Rows, { signal }: Execution): Promise<Map<number, DecimalSize>> {
  const columns = [...rows.storage.keys()].filter((column) => rows.storage[column].type === 'decimal');
  const sizes = new Map(columns.map((column) => [column, { wholeDigits: 1, scale: 0 }]));
  if (sizes.size === 0) return sizes;
  await forEachBatch(rows, { signal }, (batch) => {
    for (const [column, size] of sizes) {
      for (const text of batch[column] as (string | null)[]) {
        const { digits, scale } = splitDecimal(text?.replace(/^-/, '') ?? '0');
        size.wholeDigits = Math.max(size.wholeDigits, digits.length - scale);
        size.scale = Math.max(size.scale, scale);
      }
    }
  });
  return sizes;
}

/** Returns the chunk records of each row group. */
async function writeOnThreads(
  rows: ScannedRows,
  columns: TypedColumn[],
  path: string,
  execution: Execution,
): Promise<Float64Array[]> {
  const groupRows = BLOCKS_PER_GROUP * rowsPerBlock(rows.index);
  const blockCount = Math.ceil(rows.index.starts.length / groupRows);
  const records = chunkRecords(blockCount * columns.length);
  const entry = entryBeside(import.meta.url, 'text-to-parquet');
  await appendBlocks(
    path,
    { entry, task: writeTextGroups, input: { rows, columns, groupRows, records }, blockCount },
    execution,
  );
  return Array.from({ length: blockCount }, (_, group) =>
    records.subarray((group * records.length) / blockCount),
  );
}

async function writeBatchByBatch(
  rows: Rows,
  columns: TypedColumn[],
  path: string,
  execution: Execution,
): Promise<Float64Array[]> {
  const encode = groupEncoder(columns);
  const groups: Float64Array[] = [];
  await forEachBatch(rows, execution, (batch) => {
    const { bytes, sizes } = encode([batch]);
    groups.push(chunkRecords(columns.length));
    recordChunks(groups.at(-1)!, 0, statSync(path).size, sizes);
    appendFileSync(path, bytes);
  });
  return groups;
}

/** Writes Parquet from rows that came from another format. */
export async function writeParquet(rows: Rows, path: string, execution: Execution): Promise<void> {
  const decimalSizes = await measureDecimals(rows, execution);
  const columns = rows.names.map((name, column) => {
    const { type, utc, nanoseconds } = rows.storage[column];
    return { name, storage: { type, utc, nanoseconds }, decimalSize: decimalSizes.get(column) };
  });
  const schema = schemaOf(columns);
  const leaves = leavesOf(schema);
  writeFileSync(path, MAGIC);
  const written = rows.scanned
    ? await writeOnThreads(rows.scanned, columns, path, execution)
    : await writeBatchByBatch(rows, columns, path, execution);
  const groups = written.map((records) => {
    const chunks = leaves.map((leaf, column) => {
      const { start, size } = readRecord(records, column);
      return writtenChunk(leaf, start, size!);
    });
    return { rowCount: Number(chunks[0].num_values), chunks };
  });
  appendFooter(path, schema, groups);
}
