import { writeFileSync } from 'node:fs';
import { type Execution, entryBeside, sharedArray } from '@ballast/core';
import { appendBlocks } from '../files/ordered-output.ts';
import { newRowBlocks } from '../new-row-blocks.ts';
import type { PlanOrder } from '../source.ts';
import { chunkRecords, readRecord } from './chunk-records.ts';
import { type Footer, type ParquetFile, leavesOf } from './footer.ts';
import { rowsInGroup } from './pick-rows.ts';
import { MAGIC, appendFooter, movedChunk, writtenChunk } from './write-footer.ts';
import { type GroupsJob, writeGroups } from './write-groups.ts';

/** Of a row group of new rows. A thread holds one at a time. */
const GROUP_BYTES = 2 ** 23;
const FEWEST_GROUP_ROWS = 1024;

export function unpackedBytes({ leaves }: ParquetFile): number {
  return leaves
    .flatMap(({ chunks }) => chunks)
    .reduce((total, { meta }) => total + Number(meta.total_uncompressed_size), 0);
}

function findGivers({ plan, features }: PlanOrder): Pick<GroupsJob, 'givers' | 'giverPlaces'> {
  const giverPlaces = sharedArray(Int32Array, plan.added.length > 0 ? plan.inputRowCount : 0);
  for (const rows of [
    ...plan.added.map(({ donors }) => donors),
    ...features.flatMap(({ exampleRows }) => exampleRows ?? []),
  ]) {
    for (let place = 0; place < rows.length; place++) giverPlaces[rows[place]] = 1;
  }
  const givers = sharedArray(Int32Array, giverPlaces.length);
  let count = 0;
  for (let row = 0; row < giverPlaces.length; row++) {
    if (giverPlaces[row] === 0) continue;
    giverPlaces[row] = count;
    givers[count++] = row;
  }
  return { givers: givers.subarray(0, count), giverPlaces };
}

/** Writes a plan's rows with the input's own schema. */
export async function writeParquetPlan(
  footer: Footer,
  order: PlanOrder,
  path: string,
  execution: Execution,
): Promise<void> {
  const { file, columns } = footer;
  const { plan, blankColumns } = order;
  const loosened = new Set(
    blankColumns
      .map((column) => columns[column].element)
      .filter(({ repetition_type }) => repetition_type === 'REQUIRED'),
  );
  const schema = footer.schema.map((element) =>
    loosened.has(element) ? { ...element, repetition_type: 'OPTIONAL' as const } : element,
  );
  const outLeaves = leavesOf(schema);
  const keptCounts = file.groupStarts.slice(1).map((_, group) => rowsInGroup(file, group, plan.kept).length);
  const keptGroups = [...keptCounts.keys()].filter((group) => keptCounts[group] > 0);
  const rowBytes = Math.max(8 * outLeaves.length, unpackedBytes(file) / plan.inputRowCount);
  const newBlocks = newRowBlocks(plan, Math.max(FEWEST_GROUP_ROWS, Math.floor(GROUP_BYTES / rowBytes)));
  const rowCounts = [
    ...keptGroups.map((group) => keptCounts[group]),
    ...newBlocks.map(({ from, to }) => to - from),
  ];
  const records = chunkRecords(rowCounts.length * outLeaves.length);

  writeFileSync(path, MAGIC);
  const job = {
    entry: entryBeside(import.meta.url, 'parquet'),
    task: writeGroups,
    input: { ...order, ...findGivers(order), file, outLeaves, keptGroups, newBlocks, records },
    blockCount: keptGroups.length * outLeaves.length + newBlocks.length,
  };
  await appendBlocks(path, job, execution);

  const groups = rowCounts.map((rowCount, group) => ({
    rowCount,
    chunks: outLeaves.map((outLeaf, leaf) => {
      const { start, size } = readRecord(records, group * outLeaves.length + leaf);
      return size
        ? writtenChunk(outLeaf, start, size)
        : movedChunk(file.leaves[leaf].chunks[keptGroups[group]], start);
    }),
  }));
  // Arrow's copy of the schema would still call a loosened column required.
  const keyValues = footer.keyValues?.filter(({ key }) => loosened.size === 0 || key !== 'ARROW:schema');
  appendFooter(path, schema, groups, keyValues);
}
