import { readBytes } from '../files/file-bytes.ts';
import type { LocalFile } from '../files/unpack.ts';
import type { ReadContext } from '../source.ts';
import { type Dialect, LINE_FEED, RETURN, SEPARATORS, SPACE, fieldBounds, fieldText } from './fields.ts';
import { RecordCursor } from './records.ts';

export interface HeadRecord {
  start: number;
  end: number;
  next: number;
  cells: string[];
}

/** The first records of a file, from which its layout is found. */
export interface Head {
  bytes: Buffer;
  dialect: Dialect;
  records: HeadRecord[];
  /** Where reading stopped. */
  next: number;
  /** The commonest number of fields in a record. */
  width: number;
}

const FIRST_READ = 2 ** 16;
const LONGEST_HEAD = 2 ** 24;
const HEAD_RECORDS = 100;
const ENOUGH_LINES = 40;

function countBytes(bytes: Buffer, byte: number, most: number): number {
  let count = 0;
  for (let at = -1; count < most && (at = bytes.indexOf(byte, at + 1)) >= 0;) count++;
  return count;
}

function afterLines(bytes: Buffer, newline: number, lines: number): number {
  let at = bytes.toString('hex', 0, 3) === 'efbbbf' ? 3 : 0;
  for (let line = 0; line < lines && at < bytes.length; line++)
    at = bytes.indexOf(newline, at) + 1 || bytes.length;
  return at;
}

type Split = ReturnType<typeof split>;

function split(bytes: Buffer, from: number, dialect: Dialect, endsFile: boolean, mostFields: number) {
  const cursor = new RecordCursor(bytes, from, dialect, endsFile);
  const records = [];
  const widths = new Map<number, number>();
  while (records.length < HEAD_RECORDS && cursor.advance()) {
    if (cursor.isEmpty()) continue;
    const { start, end, next } = cursor;
    const bounds = fieldBounds(bytes, start, end, dialect.separator, mostFields);
    records.push({ start, end, next, bounds });
    widths.set(bounds.length / 2, (widths.get(bounds.length / 2) ?? 0) + 1);
  }
  const [width, count] = [...widths].reduce((best, other) => (other[1] > best[1] ? other : best), [0, 0]);
  const titledWidth =
    width === 1 && [...widths].find(([other, times]) => other > 1 && 3 * times >= records.length);
  const [tableWidth, agreeing] = titledWidth || [width, count];
  const tableStart = records.find(({ bounds }) => bounds.length === 2 * tableWidth)?.start ?? 0;
  return {
    dialect,
    records,
    next: cursor.next,
    width: tableWidth,
    tableStart,
    agreeing: tableWidth > 1 ? agreeing : 0,
  };
}

function better(best: Split, other: Split): Split {
  // Spaces inside cells can split rows evenly too, but then they do not split the header.
  const missesHeader =
    other.dialect.separator === SPACE && best.agreeing > 1 && other.tableStart > best.tableStart;
  return other.agreeing > best.agreeing && !missesHeader ? other : best;
}

/** Reads the first records with the separator that gives the most of them the same number of fields. */
export function readHead({ path, cut }: LocalFile, { settings, limits }: ReadContext): Head {
  const { skipLines = 0, separator } = settings;
  for (let length = FIRST_READ; ; length *= 4) {
    const bytes = readBytes(path, 0, length);
    const wanted = skipLines + ENOUGH_LINES;
    const feeds = countBytes(bytes, LINE_FEED, wanted);
    const returns = countBytes(bytes, RETURN, wanted);
    const newline = returns > 2 * feeds + 1 || (returns > 0 && feeds === 0) ? RETURN : LINE_FEED;
    const isLastTry = bytes.length < length || length >= LONGEST_HEAD;
    if (Math.max(feeds, returns) < wanted && !isLastTry) continue;

    const from = afterLines(bytes, newline, skipLines);
    const candidates = separator ? [SEPARATORS[separator]] : Object.values(SEPARATORS);
    const tries = candidates.map((byte) =>
      split(bytes, from, { separator: byte, newline }, bytes.length < length && !cut, limits.columns + 1),
    );
    const best = tries.reduce(better);
    const chosen = best.agreeing > 0 || separator ? best : tries[candidates.indexOf(SEPARATORS.comma)];
    if (chosen.records.length < 2 && !isLastTry) continue;
    const records = chosen.records.map(({ bounds, ...record }) => ({
      ...record,
      cells: Array.from({ length: bounds.length / 2 }, (_, field) =>
        (fieldText(bytes, bounds[2 * field], bounds[2 * field + 1]) ?? '').trim(),
      ),
    }));
    return { ...chosen, bytes, records };
  }
}
