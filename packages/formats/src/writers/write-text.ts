import { appendFileSync, writeFileSync } from 'node:fs';
import type { Execution } from '@ballast/core';
import { BARE_IN_JSON } from '../column-types.ts';
import { LINE_FEED, asField } from '../delimited/fields.ts';
import { ByteSink } from '../files/byte-sink.ts';
import { cannotSurvive } from '../refusals.ts';
import { POINT, writeFloat, writeNumber } from '../values/number-writer.ts';
import { type Rows, forEachBatch } from './rows.ts';

function putNumber(sink: ByteSink, cells: Float64Array, row: number, isFloat: boolean): void {
  if (isFloat) writeFloat(sink, cells, row);
  else writeNumber(sink, cells, row, POINT);
}

export async function writeDelimited(
  rows: Rows,
  path: string,
  { separator, header }: { separator: number; header: boolean },
  execution: Execution,
): Promise<void> {
  const sink = new ByteSink();
  const names = rows.names.map((name) => asField(name, separator));
  const floats = rows.storage.map(({ type }) => type === 'number');
  writeFileSync(path, header ? `${names.join(String.fromCharCode(separator))}\n` : '');
  await forEachBatch(rows, execution, (batch) => {
    for (let row = 0; row < batch[0].length; row++) {
      for (let column = 0; column < batch.length; column++) {
        const cells = batch[column];
        if (column > 0) sink.byte(separator);
        if (cells instanceof Float64Array) {
          if (!Number.isNaN(cells[row])) putNumber(sink, cells, row, floats[column]);
        } else if (cells[row] !== null) {
          sink.text(asField(cells[row]!, separator));
        }
      }
      sink.byte(LINE_FEED);
    }
    appendFileSync(path, sink.take());
  });
}

const NULL = Buffer.from('null');
const RECORD_END = Buffer.from('}\n');

export async function writeJsonLines(rows: Rows, path: string, execution: Execution): Promise<void> {
  const sink = new ByteSink();
  const keys = rows.names.map((name, column) =>
    Buffer.from(`${column === 0 ? '{' : ','}${JSON.stringify(name)}:`),
  );
  const floats = rows.storage.map(({ type }) => type === 'number');
  const bare = rows.storage.map(({ type }) => BARE_IN_JSON.has(type));
  const infinite = (column: number) =>
    cannotSurvive(
      rows.names[column],
      'holds an infinity, which JSON cannot',
      'Write CSV or Parquet instead.',
    );
  writeFileSync(path, '');
  await forEachBatch(rows, execution, (batch) => {
    for (let row = 0; row < batch[0].length; row++) {
      for (let column = 0; column < batch.length; column++) {
        const cells = batch[column];
        sink.copy(keys[column]);
        if (cells instanceof Float64Array) {
          if (Number.isNaN(cells[row])) sink.copy(NULL);
          else if (Number.isFinite(cells[row])) putNumber(sink, cells, row, floats[column]);
          else throw infinite(column);
        } else {
          const text = cells[row];
          if (floats[column] && text?.endsWith('inf')) throw infinite(column);
          sink.text(bare[column] && text !== null ? text : JSON.stringify(text));
        }
      }
      sink.copy(RECORD_END);
    }
    appendFileSync(path, sink.take());
  });
}
