import type { Batch, BatchColumn } from '../source.ts';
import { isMissingValue } from '../values/missing.ts';
import { NumberScanner } from '../values/number-bytes.ts';
import { readNumberText } from '../values/number-text.ts';
import { POINT } from '../values/number-writer.ts';
import { type DelimitedFile, rowFault } from './delimited-file.ts';
import { COMMA, fieldEnd, fieldStart, fieldText } from './fields.ts';
import type { DelimitedProfile } from './read-columns.ts';
import { rowsPerBlock } from './row-index.ts';
import { RowReader } from './row-reader.ts';

function standardText(text: string | null, profile: DelimitedProfile | undefined): string | null {
  if (text === null || !profile || profile.type === 'text' || profile.type === 'nested') return text;
  const trimmed = text.trim();
  if (isMissingValue(trimmed)) return null;
  if (profile.type === 'boolean') return trimmed.toLowerCase();
  if (profile.type === 'date' || profile.type === 'timestamp') return trimmed;
  return readNumberText(trimmed, profile.mark)!.plain;
}

/** The rows, a block at a time. Without profiles, every cell is the text that the file has. */
export function* delimitedBatches(
  file: DelimitedFile,
  profiles?: readonly DelimitedProfile[],
): Generator<Batch> {
  const { index, names } = file;
  const { starts, lengths } = index;
  const { separator } = index.dialect;
  const reader = new RowReader(index);
  const numbers = new NumberScanner();
  const blockRows = rowsPerBlock(index);
  const marks = names.map((_, column) => {
    const { type, wide, mark } = profiles?.[column] ?? {};
    return type === 'number' || (type === 'integer' && !wide) ? (mark === 'point' ? POINT : COMMA) : 0;
  });

  function readRow(row: number, batch: Batch, place: number): void {
    const { bytes, view } = reader;
    let at = (starts[row] - reader.position) | 0;
    const end = at + lengths[row];
    for (let column = 0; column < batch.length; column++, at++) {
      if (at > end) throw rowFault(file, row);
      const from = fieldStart(bytes, at, end, separator);
      const mark = marks[column];
      at = mark !== 0 && mark !== separator ? numbers.scan(view, from, mark) : -1;
      if (at >= 0 && (at === end || bytes[at] === separator)) {
        (batch[column] as Float64Array)[place] = numbers.value;
        continue;
      }
      at = fieldEnd(bytes, from, end, separator);
      const text = standardText(fieldText(bytes, from, at), profiles?.[column]);
      batch[column][place] = mark === 0 ? text : Number(text ?? NaN);
    }
    if (at <= end) throw rowFault(file, row);
  }

  for (let first = 0; first < starts.length; first += blockRows) {
    const count = Math.min(blockRows, starts.length - first);
    const batch = marks.map((mark): BatchColumn => (mark === 0 ? [] : new Float64Array(count)));
    reader.load(first, first + count - 1);
    for (let place = 0; place < count; place++) readRow(first + place, batch, place);
    yield batch;
  }
}
