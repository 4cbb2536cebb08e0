import { ByteSink } from '../files/byte-sink.ts';
import { type OrderedOutput, appendBlock } from '../files/ordered-output.ts';
import type { LabelChange } from '../source.ts';
import { QUOTE, SPACE, asField, fieldEnd, fieldStart, quoted } from './fields.ts';
import type { RowIndex } from './row-index.ts';
import { RowReader } from './row-reader.ts';

export interface RelabelJob extends LabelChange {
  index: RowIndex;
  lineEnd: Uint8Array;
  blockRows: number;
}

/** A label as a field, for a cell that had no quotes and for one that had them. */
function spellings(label: string | null, separator: number): { bare: Buffer; inQuotes: Buffer } {
  if (label === null) {
    const blank = Buffer.from(separator === SPACE ? '""' : '');
    return { bare: blank, inQuotes: blank };
  }
  const bare = separator === SPACE && label.includes('\t') ? quoted(label) : asField(label, separator);
  return { bare: Buffer.from(bare), inQuotes: Buffer.from(quoted(label)) };
}

/** Copies blocks of rows byte for byte, apart from the label cells that change. */
export function relabelRows(job: RelabelJob & { output: OrderedOutput }): (block: number) => void {
  const { index, column, codes, lineEnd, blockRows, output } = job;
  const { starts, lengths } = index;
  const { separator } = index.dialect;
  const fields = new Map([...job.labels].map(([code, label]) => [code, spellings(label, separator)]));
  const reader = new RowReader(index);
  const sink = new ByteSink();

  function writeRow(row: number): void {
    const { bytes } = reader;
    const start = (starts[row] - reader.position) | 0;
    const end = start + lengths[row];
    const field = fields.get(codes[row]);
    if (!field) return sink.copy(bytes, start, end);
    let from = start;
    let to = start - 1;
    for (let place = 0; place <= column; place++) {
      from = fieldStart(bytes, to + 1, end, separator);
      to = fieldEnd(bytes, from, end, separator);
    }
    while (field.bare.length > 0 && bytes[from] === SPACE) from++;
    sink.copy(bytes, start, from);
    sink.copy(bytes[from] === QUOTE ? field.inQuotes : field.bare);
    sink.copy(bytes, to, end);
  }

  return (block) => {
    appendBlock(output, block, () => {
      const after = Math.min((block + 1) * blockRows, starts.length);
      reader.load(block * blockRows, after - 1);
      for (let row = block * blockRows; row < after; row++) {
        writeRow(row);
        sink.copy(lineEnd);
      }
      return sink.take();
    });
  };
}
