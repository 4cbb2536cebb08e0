import { statSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { type InputError, quote, sharedArray } from '@ballast/core';
import { readBytes, readInto } from '../files/file-bytes.ts';
import type { LocalFile } from '../files/unpack.ts';
import { brokenFile, pastLimit } from '../refusals.ts';
import type { FileLimits, ReadContext } from '../source.ts';
import type { Dialect } from './fields.ts';
import { RecordCursor } from './records.ts';

/** Where each row lies in a file, without its line end. Threads can share it. */
export interface RowIndex {
  readonly path: string;
  readonly dialect: Dialect;
  readonly starts: Float64Array;
  readonly lengths: Int32Array;
}

interface RowLayout {
  dialect: Dialect;
  dataStart: number;
  header?: Buffer;
  /** In a file that we wrote, every line is a row, even if its only cell was made blank. */
  keepsEmpty?: boolean;
}

const WINDOW_BYTES = 2 ** 20;

/** Bounds the memory that an open quote, or a file without line ends, can take. */
export function longestRow({ cellLength }: FileLimits): number {
  return Math.max(2 ** 26, 2 * cellLength);
}

export function lineAt({ path, dialect }: Pick<RowIndex, 'path' | 'dialect'>, offset: number): number {
  let line = 1;
  for (let position = 0; position < offset; position += WINDOW_BYTES) {
    const bytes = readBytes(path, position, Math.min(WINDOW_BYTES, offset - position));
    for (let at = -1; (at = bytes.indexOf(dialect.newline, at + 1)) >= 0;) line++;
  }
  return line;
}

function unendingRow(line: number, inQuote: boolean, { name, limits }: ReadContext): InputError {
  if (!inQuote)
    return pastLimit(
      `Line ${line} of ${quote(name)} does not end: a cell is longer than`,
      'cellLength',
      limits,
    );
  const remedy = 'Close it, and write a quote inside a quoted cell as two.';
  return brokenFile(name, `the quote that opens on line ${line} is not closed`, remedy);
}

/**
 * Finds every row from `dataStart` on, passing over empty ones and copies of the header, as joined files have.
 * This is the only pass that cannot be split among threads, since any line may lie inside a quoted field.
 */
export async function indexRows(
  { path, cut }: LocalFile,
  { dialect, dataStart, header, keepsEmpty = false }: RowLayout,
  context: ReadContext,
): Promise<{ index: RowIndex; repeatedHeaders: number }> {
  const { size } = statSync(path);
  let starts: Float64Array = sharedArray(Float64Array, 1024);
  let lengths: Int32Array = sharedArray(Int32Array, 1024);
  let count = 0;
  let repeatedHeaders = 0;
  let window = Buffer.allocUnsafeSlow(WINDOW_BYTES);

  function grow(bytesRead: number): void {
    const capacity = Math.ceil(count * Math.max(1.5, (1.1 * (size - dataStart)) / (bytesRead - dataStart)));
    const [oldStarts, oldLengths] = [starts, lengths];
    (starts = sharedArray(Float64Array, capacity)).set(oldStarts);
    (lengths = sharedArray(Int32Array, capacity)).set(oldLengths);
  }

  function indexWindow(cursor: RecordCursor, bytes: Buffer, position: number): void {
    while (cursor.advance()) {
      const { start, end } = cursor;
      if (!keepsEmpty && cursor.isEmpty()) continue;
      if (
        end - start === header?.length &&
        bytes[start] === header[0] &&
        header.equals(bytes.subarray(start, end))
      ) {
        repeatedHeaders++;
        continue;
      }
      if (count === starts.length) grow(position + start);
      starts[count] = position + start;
      lengths[count++] = end - start;
    }
  }

  for (let position = dataStart, windows = 1; position < size; windows++) {
    const bytes = readInto(path, position, window);
    const isLast = bytes.length < window.length;
    const cursor = new RecordCursor(bytes, 0, dialect, isLast && !cut);
    indexWindow(cursor, bytes, position);
    if (cursor.broken || (cursor.next === 0 && window.length >= longestRow(context.limits))) {
      const line = lineAt({ path, dialect }, position + Math.max(cursor.openQuote, 0));
      throw unendingRow(line, cursor.openQuote >= 0, context);
    }
    if (isLast) break;
    if (cursor.next === 0) window = Buffer.allocUnsafeSlow(4 * window.length);
    position += cursor.next;
    if (windows % 16 === 0) await nextTurn(undefined, { signal: context.signal });
  }
  const index = { path, dialect, starts: starts.subarray(0, count), lengths: lengths.subarray(0, count) };
  return { index, repeatedHeaders };
}

/** Rows per block, so that a block is about a megabyte of the file. */
export function rowsPerBlock({ starts, lengths }: RowIndex): number {
  const span = starts.length === 0 ? 1 : starts.at(-1)! + lengths.at(-1)! - starts[0];
  return Math.max(1, Math.round((starts.length * WINDOW_BYTES) / span));
}
