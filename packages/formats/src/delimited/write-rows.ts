import type { AddedRows } from '@ballast/core';
import { ByteSink } from '../files/byte-sink.ts';
import { type OrderedOutput, appendBlock } from '../files/ordered-output.ts';
import { COMPUTED, type NewRowBlock, fillFeatures, rowToCopy } from '../new-row-blocks.ts';
import type { PlanOrder } from '../source.ts';
import { withUnitsOf } from '../values/number-text.ts';
import { numberText, writeNumber } from '../values/number-writer.ts';
import { QUOTE, SPACE, asField, fieldText } from './fields.ts';
import { RowCache, type SplitRow } from './row-cache.ts';
import type { RowIndex } from './row-index.ts';
import { RowReader } from './row-reader.ts';

export interface NumberStyle {
  mark: number;
  whole: boolean;
  hasUnits: boolean;
}

export interface WriteJob extends PlanOrder {
  index: RowIndex;
  lineEnd: Uint8Array;
  blockRows: number;
  /** These follow the blocks of kept rows. */
  newBlocks: NewRowBlock[];
  styles: NumberStyle[];
}

/** Reading past this many unwanted bytes costs more than starting another read. */
const LONGEST_SKIP = 2 ** 14;
const LONGEST_READ = 2 ** 22;
const TILE_CELLS = 4096;
const DONORS_CELL = -1;
const BLANK_CELL = -2;

/** Copies input rows byte for byte, a run of neighbouring ones at a time. */
function copyRows({ index, lineEnd }: WriteJob, rows: Int32Array, reader: RowReader, sink: ByteSink): void {
  const { starts, lengths } = index;
  const gapBefore = (place: number) =>
    starts[rows[place]] - starts[rows[place - 1]] - lengths[rows[place - 1]];
  for (let place = 0; place < rows.length;) {
    let after = place + 1;
    const farthest = starts[rows[place]] + LONGEST_READ;
    while (after < rows.length && gapBefore(after) < LONGEST_SKIP && starts[rows[after]] < farthest) after++;
    reader.load(rows[place], rows[after - 1]);
    const { bytes, position } = reader;
    while (place < after) {
      const from = starts[rows[place]] - position;
      let to = from + lengths[rows[place++]];
      while (place < after && gapBefore(place) === lineEnd.length && bytes[to] === lineEnd[0]) {
        to += lineEnd.length + lengths[rows[place++]];
      }
      sink.copy(bytes, from, to);
      sink.copy(lineEnd);
    }
  }
}

function newRowWriter(job: WriteJob, sink: ByteSink): (rows: AddedRows, from: number, to: number) => void {
  const { index, features, blankColumns, styles, lineEnd } = job;
  const { separator } = index.dialect;
  const inputRows = new RowCache(index);
  const featureOf = new Int32Array(styles.length).fill(DONORS_CELL);
  features.forEach(({ index: column }, feature) => (featureOf[column] = feature));
  for (const column of blankColumns) featureOf[column] = BLANK_CELL;
  const tileRows = Math.ceil(TILE_CELLS / Math.max(1, features.length));
  const tile = new Float64Array(tileRows * features.length);

  /** Writes a new number with the padding, quotes and units of the donor's cell. */
  function writeStyled(slot: number, { bytes, bounds }: SplitRow, column: number): void {
    const { mark, whole, hasUnits } = styles[column];
    if (whole) tile[slot] = Math.round(tile[slot]) + 0;
    let at = bounds[2 * column];
    while (bytes[at] === SPACE) sink.byte(bytes[at++]);
    if (hasUnits) {
      const cell = fieldText(bytes, at, bounds[2 * column + 1]) ?? '';
      return sink.text(asField(withUnitsOf(cell.trim(), numberText(tile[slot], mark)), separator));
    }
    const isQuoted = bytes[at] === QUOTE || mark === separator;
    if (isQuoted) sink.byte(QUOTE);
    writeNumber(sink, tile, slot, mark);
    if (isQuoted) sink.byte(QUOTE);
  }

  function writeRow(donor: number, firstSlot: number): void {
    const donorRow = inputRows.get(donor);
    for (let column = 0; column < featureOf.length; column++) {
      if (column > 0) sink.byte(separator);
      const feature = featureOf[column];
      if (feature === BLANK_CELL) {
        if (separator === SPACE) sink.text('""');
        continue;
      }
      const row =
        feature === DONORS_CELL ? donor : rowToCopy(features[feature], tile[firstSlot + feature], donor);
      if (row === COMPUTED) {
        writeStyled(firstSlot + feature, donorRow, column);
      } else {
        const { bytes, bounds } = row === donor ? donorRow : inputRows.get(row);
        sink.copy(bytes, bounds[2 * column], bounds[2 * column + 1]);
      }
    }
  }

  return (rows, from, to) => {
    const copiesLines = rows.copiesDonors && blankColumns.length === 0;
    for (let first = from; first < to; first += tileRows) {
      const after = Math.min(first + tileRows, to);
      if (!copiesLines) fillFeatures(rows, features, first, after, tile);
      for (let row = first; row < after; row++) {
        if (copiesLines) sink.copy(inputRows.get(rows.donors[row]).bytes);
        else writeRow(rows.donors[row], (row - first) * features.length);
        sink.copy(lineEnd);
      }
    }
  };
}

/** Writes blocks of a plan's output: first the kept rows, then the new ones. */
export function writeRows(job: WriteJob & { output: OrderedOutput }): (block: number) => void {
  const { plan, blockRows, newBlocks, output } = job;
  const keptBlocks = Math.ceil(plan.kept.length / blockRows);
  const reader = new RowReader(job.index);
  const sink = new ByteSink();
  const writeNewRows = newRowWriter(job, sink);
  return (block) => {
    appendBlock(output, block, () => {
      if (block < keptBlocks) {
        copyRows(job, plan.kept.subarray(block * blockRows, (block + 1) * blockRows), reader, sink);
      } else {
        const { batch, from, to } = newBlocks[block - keptBlocks];
        writeNewRows(plan.added[batch], from, to);
      }
      return sink.take();
    });
  };
}
