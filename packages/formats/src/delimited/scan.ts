import type { Cells } from '@ballast/core';
import { readDateText } from '../values/date-text.ts';
import { isBlank, isMissingValue } from '../values/missing.ts';
import { NumberScanner } from '../values/number-bytes.ts';
import { readNumberText } from '../values/number-text.ts';
import { POINT } from '../values/number-writer.ts';
import { COMMA, QUOTE, SPACE, fieldEnd, fieldStart, fieldText } from './fields.ts';
import { FirstRows } from './first-rows.ts';
import type { RowIndex } from './row-index.ts';
import { RowReader } from './row-reader.ts';

/** How one pass reads a column. */
export type ScanMode = 'point' | 'comma' | 'dmy' | 'mdy' | 'codes';

export interface ScannedColumn {
  mode: ScanMode;
  /** In `codes` mode a cell gets the number of a row, no later than its own, that has the same text. */
  cells?: Cells;
  mostLevels: number;
}

export interface ScanJob {
  index: RowIndex;
  blockRows: number;
  /** One for each field of a row; absent for those that this pass leaves out. */
  columns: (ScannedColumn | undefined)[];
  cellLength: number;
  /** `TALLY_SIZE` counters for each column. */
  tallies: Int32Array;
  /** The first row that is ragged or has too long a cell. */
  firstFault: Int32Array;
}

/** A stray is a cell that the mode cannot read. */
export const Tally = { TRAITS: 0, MISSING: 1, STRAYS: 2, FIRST_STRAY: 3 } as const;
export const TALLY_SIZE = 4;
export const NO_ROW = 2 ** 31 - 1;

/** These lie above the traits of numbers and dates. */
export const ScanTrait = { MISSING_WORD: 1 << 16, OTHER_MARK: 1 << 17, TOO_MANY_LEVELS: 1 << 18 } as const;

const QUESTION_MARK = 0x3f;

function lowerTo(counters: Int32Array, slot: number, value: number): void {
  for (let seen; value < (seen = Atomics.load(counters, slot));)
    Atomics.compareExchange(counters, slot, seen, value);
}

export function clearTallies(tallies: Int32Array): Int32Array {
  for (let slot = 0; slot < tallies.length; slot++)
    tallies[slot] = slot % TALLY_SIZE === Tally.FIRST_STRAY ? NO_ROW : 0;
  return tallies;
}

/** One thread's reading of one column. */
class ColumnScan {
  readonly mode: ScanMode;
  /** The decimal mark's byte, or 0 if the column is not read as numbers. */
  readonly mark: number;
  readonly values: Float64Array;
  readonly offset: number;
  readonly stride: number;
  readonly #mostLevels: number;
  #firstRows: FirstRows | undefined;
  traits = 0;
  #missing = 0;
  #strays = 0;
  #firstStray = NO_ROW;

  constructor({ mode, cells, mostLevels }: ScannedColumn) {
    this.mode = mode;
    this.mark = mode === 'point' ? POINT : mode === 'comma' ? COMMA : 0;
    this.values = cells?.values ?? new Float64Array(1);
    this.offset = cells?.offset ?? 0;
    this.stride = cells?.stride ?? 0;
    this.#mostLevels = mostLevels;
    this.#firstRows = mode === 'codes' ? new FirstRows() : undefined;
  }

  /** Reads a field that is not a bare number. */
  read(reader: RowReader, start: number, end: number, row: number, numbers: NumberScanner): void {
    const { bytes } = reader;
    const slot = this.offset + row * this.stride;
    let from = start;
    let to = end;
    while (from < to && bytes[from] === SPACE) from++;
    while (from < to && bytes[to - 1] === SPACE) to--;
    if (to - from >= 2 && bytes[from] === QUOTE && bytes[to - 1] === QUOTE) {
      for (from++, to--; from < to && bytes[from] === SPACE;) from++;
    }
    if (from === to || (to - from === 1 && bytes[from] === QUESTION_MARK)) {
      this.#missing++;
      this.values[slot] = NaN;
    } else if (this.mode === 'codes') {
      this.values[slot] = this.#firstRows ? this.#firstRows.rowOf(bytes, from, to, row) : row;
      if (this.#firstRows && this.#firstRows.size > this.#mostLevels) {
        this.#firstRows = undefined;
        this.traits |= ScanTrait.TOO_MANY_LEVELS;
      }
    } else if (this.mark !== 0 && numbers.scan(reader.view, from, this.mark) === to) {
      this.values[slot] = numbers.value;
      this.traits |= numbers.traits;
    } else {
      this.values[slot] = this.#readText(fieldText(bytes, start, end)?.trim() ?? '', row);
    }
  }

  #readText(text: string, row: number): number {
    const { mode } = this;
    if (isMissingValue(text)) {
      this.#missing++;
      if (!isBlank(text)) this.traits |= ScanTrait.MISSING_WORD;
      return NaN;
    }
    if (mode === 'point' || mode === 'comma') {
      const number = readNumberText(text, mode);
      this.traits |= number?.traits ?? 0;
      if (number) return number.value;
      if (readNumberText(text, mode === 'point' ? 'comma' : 'point')) this.traits |= ScanTrait.OTHER_MARK;
    } else if (mode !== 'codes') {
      const date = readDateText(text, mode);
      this.traits |= date?.traits ?? 0;
      if (date) return date.milliseconds;
    }
    this.#strays++;
    this.#firstStray = Math.min(this.#firstStray, row);
    return NaN;
  }

  report(tallies: Int32Array, column: number): void {
    const base = column * TALLY_SIZE;
    Atomics.or(tallies, base + Tally.TRAITS, this.traits);
    Atomics.add(tallies, base + Tally.MISSING, this.#missing);
    Atomics.add(tallies, base + Tally.STRAYS, this.#strays);
    lowerTo(tallies, base + Tally.FIRST_STRAY, this.#firstStray);
    this.#missing = this.#strays = 0;
  }
}

/** Parses blocks of rows into the columns' cells, and tallies what decides each column's type. */
export function scanRows({
  index,
  blockRows,
  columns,
  cellLength,
  tallies,
  firstFault,
}: ScanJob): (block: number) => void {
  const { starts, lengths } = index;
  const { separator } = index.dialect;
  const reader = new RowReader(index);
  const numbers = new NumberScanner();
  const scans = columns.map((column) => column && new ColumnScan(column));

  function scanRow(row: number): boolean {
    const { bytes, view } = reader;
    let at = (starts[row] - reader.position) | 0;
    const end = at + lengths[row];
    for (let column = 0; column < scans.length; column++) {
      if (at > end) return false;
      const scan = scans[column];
      const from = fieldStart(bytes, at, end, separator);
      if (scan !== undefined && scan.mark !== 0 && scan.mark !== separator) {
        at = numbers.scan(view, from, scan.mark);
        if (at >= 0 && (at === end || bytes[at] === separator)) {
          scan.values[scan.offset + row * scan.stride] = numbers.value;
          scan.traits |= numbers.traits;
          at++;
          continue;
        }
      }
      at = fieldEnd(bytes, from, end, separator);
      if (at - from > cellLength) return false;
      scan?.read(reader, from, at, row, numbers);
      at++;
    }
    return at > end;
  }

  return (block) => {
    const first = block * blockRows;
    const last = Math.min(first + blockRows, starts.length) - 1;
    if (first > Atomics.load(firstFault, 0)) return;
    reader.load(first, last);
    for (let row = first; row <= last; row++) {
      if (!scanRow(row)) return lowerTo(firstFault, 0, row);
    }
    scans.forEach((scan, column) => scan?.report(tallies, column));
  };
}
