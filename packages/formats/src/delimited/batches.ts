import type { Batch, BatchColumn } from '../source.ts';
import { isMissingValue } from '../values/missing.ts';
import { NumberScanner } from '../values/number-bytes.ts';
import { readNumberText } from '../values/number-text.ts';
import { POINT } from '../values/number-writer.ts';
import { COMMA, fieldEnd, fieldStart, fieldText } from './fields.ts';
import type { DelimitedProfile } from './read-columns.ts';
import { type RowIndex, rowsPerBlock } from './row-index.ts';
import { RowReader } from './row-reader.ts';

function standardText(text: string | null, profile: ScannedRows['profiles'][number]): string | null {
  if (text === null || profile.type === 'text' || profile.type === 'nested') return text;
  const trimmed = text.trim();
  if (isMissingValue(trimmed)) return null;
  if (profile.type === 'boolean') return trimmed.toLowerCase();
  if (profile.type === 'date' || profile.type === 'timestamp') return trimmed;
  return readNumberText(trimmed, profile.mark)!.plain;
}

/** Rows that a scan has found sound, in a form that threads can share. */
export interface ScannedRows {
  index: RowIndex;
  profiles: readonly Pick<DelimitedProfile, 'type' | 'wide' | 'mark'>[];
}

/** The rows, a block at a time. Unless they are `typed`, every cell is the text that the file has. */
export function* delimitedBatches({ index, profiles }: ScannedRows, typed: boolean): Generator<Batch> {
  const { starts, lengths } = index;
  const { separator } = index.dialect;
  const reader = new RowReader(index);
  const numbers = new NumberScanner();
  const blockRows = rowsPerBlock(index);
  const marks = profiles.map(({ type, wide, mark }) => {
    return typed && (type === 'number' || (type === 'integer' && !wide))
      ? mark === 'point'
        ? POINT
        : COMMA
      : 0;
  });

  function readRow(row: number, batch: Batch, place: number): void {
    const { bytes, view } = reader;
    let at = (starts[row] - reader.position) | 0;
    const end = at + lengths[row];
    for (let column = 0; column < batch.length; column++, at++) {
      const from = fieldStart(bytes, at, end, separator);
      const mark = marks[column];
      at = mark !== 0 && mark !== separator ? numbers.scan(view, from, mark) : -1;
      if (at >= 0 && (at === end || bytes[at] === separator)) {
        (batch[column] as Float64Array)[place] = numbers.value;
        continue;
      }
      at = fieldEnd(bytes, from, end, separator);
      const field = fieldText(bytes, from, at);
      const text = typed ? standardText(field, profiles[column]) : field;
      batch[column][place] = mark === 0 ? text : Number(text ?? NaN);
    }
  }

  for (let first = 0; first < starts.length; first += blockRows) {
    const count = Math.min(blockRows, starts.length - first);
    const batch = marks.map((mark): BatchColumn => (mark === 0 ? [] : new Float64Array(count)));
    reader.load(first, first + count - 1);
    for (let place = 0; place < count; place++) readRow(first + place, batch, place);
    yield batch;
  }
}
