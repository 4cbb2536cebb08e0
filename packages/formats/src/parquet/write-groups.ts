import type { AddedRows } from '@ballast/core';
import { ByteSink } from '../files/byte-sink.ts';
import { readInto } from '../files/file-bytes.ts';
import { type OrderedOutput, appendBlock } from '../files/ordered-output.ts';
import { COMPUTED, type NewRowBlock, fillFeatures, rowToCopy } from '../new-row-blocks.ts';
import type { PlanFeature, PlanOrder } from '../source.ts';
import { recordChunks } from './chunk-records.ts';
import { type ChunkSize, ChunkWriter } from './chunk-writer.ts';
import type { Leaf, ParquetFile } from './footer.ts';
import { KeptEntries } from './kept-entries.ts';
import { meaningOf } from './meanings.ts';
import { pickRows, rowsInGroup } from './pick-rows.ts';

export interface GroupsJob extends PlanOrder {
  file: ParquetFile;
  /** The output's leaves: the input's, but nullable where new rows are blank. */
  outLeaves: Leaf[];
  /** The input's row groups that keep a row. Each of their chunks is a block. */
  keptGroups: number[];
  /** Each is a block, and becomes a row group. */
  newBlocks: NewRowBlock[];
  /** The input rows that new rows copy cells from, ascending, and each input row's place among them. */
  givers: Int32Array;
  giverPlaces: Int32Array;
  records: Float64Array;
}

const TILE_CELLS = 4096;

function newGroupWriter(job: GroupsJob, writer: ChunkWriter): (block: NewRowBlock) => ChunkSize[] {
  const { file, features, outLeaves, givers, giverPlaces } = job;
  const blanks = new Set(job.blankColumns);
  const featureOf = new Map(features.map(({ index }, feature) => [index, feature]));
  const kept: KeptEntries[] = [];
  const tileRows = Math.ceil(TILE_CELLS / Math.max(1, features.length));
  const tile = new Float64Array(tileRows * features.length);
  let byColumn = new Float64Array(0);

  function fillByColumn(rows: AddedRows, from: number, count: number): void {
    const width = features.length;
    if (byColumn.length < count * width) byColumn = new Float64Array(count * width);
    const columns = byColumn;
    for (let first = 0; first < count; first += tileRows) {
      const height = Math.min(tileRows, count - first);
      fillFeatures(rows, features, from + first, from + first + height, tile);
      for (let feature = 0; feature < width; feature++) {
        const target = feature * count + first;
        for (let row = 0; row < height; row++) columns[target + row] = tile[row * width + feature];
      }
    }
  }

  function copyCell(leaf: number, row: number): void {
    (kept[leaf] ??= new KeptEntries(file, file.leaves[leaf], givers)).repeat(giverPlaces[row], writer);
  }

  function writeFeature(leaf: number, feature: PlanFeature, values: Float64Array, donors: Int32Array): void {
    const { element } = outLeaves[leaf];
    const { storage, fromNumber } = meaningOf(element);
    // Where a float holds the stored value exactly, the donor's cell need not be read from the file again.
    const isExact = !feature.exampleRows && (storage.type === 'number' || element.type === 'INT32');
    if (isExact && element.type === 'DOUBLE' && !feature.hasMissing) return writer.doubles(values);
    for (let place = 0; place < values.length; place++) {
      const value = values[place];
      const row =
        isExact && fromNumber && !Number.isNaN(value) ? COMPUTED : rowToCopy(feature, value, donors[place]);
      if (row === COMPUTED && fromNumber) writer.value(fromNumber(value));
      else copyCell(leaf, row === COMPUTED ? donors[place] : row);
    }
  }

  return ({ batch, from, to }) => {
    const rows = job.plan.added[batch];
    const donors = rows.donors.subarray(from, to);
    const count = to - from;
    fillByColumn(rows, from, count);
    return outLeaves.map((outLeaf, leaf) => {
      writer.use(outLeaf);
      const feature = featureOf.get(outLeaf.column);
      if (blanks.has(outLeaf.column)) donors.forEach(() => writer.absent());
      else if (feature === undefined) for (const donor of donors) copyCell(leaf, donor);
      else
        writeFeature(
          leaf,
          features[feature],
          byColumn.subarray(feature * count, (feature + 1) * count),
          donors,
        );
      return writer.endChunk();
    });
  };
}

/** Writes the output's chunks. One that loses no row is copied without being decoded. */
export function writeGroups(job: GroupsJob & { output: OrderedOutput }): (block: number) => void {
  const { file, outLeaves, keptGroups, newBlocks, records, output } = job;
  const keptChunks = keptGroups.length * outLeaves.length;
  const sink = new ByteSink();
  const writer = new ChunkWriter(sink, outLeaves[0]);
  const writeNewGroup = newGroupWriter(job, writer);

  function writeKeptChunk(block: number): ChunkSize | undefined {
    const group = keptGroups[Math.floor(block / outLeaves.length)];
    const [leaf, outLeaf] = [file.leaves, outLeaves].map((leaves) => leaves[block % leaves.length]);
    const rows = rowsInGroup(file, group, job.plan.kept);
    const keepsAll = rows.length === file.groupStarts[group + 1] - file.groupStarts[group];
    if (keepsAll && leaf.maxDefinition === outLeaf.maxDefinition) {
      const { start, length } = leaf.chunks[group];
      sink.reserve(length);
      sink.length = readInto(file.path, start, sink.bytes.subarray(0, length)).length;
      return undefined;
    }
    pickRows(file, leaf, group, rows, writer.use(outLeaf));
    return writer.endChunk();
  }

  return (block) => {
    let sizes: (ChunkSize | undefined)[] = [];
    const start = appendBlock(output, block, () => {
      sizes = block < keptChunks ? [writeKeptChunk(block)] : writeNewGroup(newBlocks[block - keptChunks]);
      return sink.take();
    });
    const firstChunk = block < keptChunks ? block : keptChunks + (block - keptChunks) * outLeaves.length;
    recordChunks(records, firstChunk, start, sizes);
  };
}
