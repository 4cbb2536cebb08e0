import type { SeparatorName } from '../source.ts';

export const TAB = 0x09;
export const LINE_FEED = 0x0a;
export const RETURN = 0x0d;
export const SPACE = 0x20;
export const QUOTE = 0x22;
export const COMMA = 0x2c;

/** In order of preference, when several fit a file equally well. `SPACE` stands for any run of spaces and tabs. */
export const SEPARATORS: Record<SeparatorName, number> = {
  tab: TAB,
  semicolon: 0x3b,
  pipe: 0x7c,
  comma: COMMA,
  spaces: SPACE,
};

export interface Dialect {
  readonly separator: number;
  /** The last byte of a line's end. */
  readonly newline: number;
}

export function isPadding(byte: number): boolean {
  return byte === SPACE || byte === TAB;
}

/** The position after the quoted text that opens at `open`, or -1 if it is not closed before `end`. */
export function afterQuoted(bytes: Uint8Array, open: number, end: number): number {
  for (let at = open + 1; at < end; at++) {
    if (bytes[at] === QUOTE && (++at === end || bytes[at] !== QUOTE)) return at;
  }
  return -1;
}

/** Where the field that starts at `from` ends, in a record that ends at `end`. */
export function fieldEnd(bytes: Uint8Array, from: number, end: number, separator: number): number {
  let at = from;
  while (at < end && bytes[at] === SPACE) at++;
  if (at < end && bytes[at] === QUOTE) at = Math.max(at, afterQuoted(bytes, at, end));
  if (separator === SPACE) while (at < end && !isPadding(bytes[at])) at++;
  else while (at < end && bytes[at] !== separator) at++;
  return at;
}

/** Where a field starts, given the position after the separator before it, or the record's start. */
export function fieldStart(bytes: Uint8Array, from: number, end: number, separator: number): number {
  let at = from;
  if (separator === SPACE) while (at < end && isPadding(bytes[at])) at++;
  return at;
}

/** The start and end of each field in turn. */
export function fieldBounds(
  bytes: Uint8Array,
  start: number,
  end: number,
  separator: number,
  most = Infinity,
): number[] {
  const bounds = [];
  for (let at = start; at <= end && bounds.length < 2 * most; at++) {
    const from = fieldStart(bytes, at, end, separator);
    at = fieldEnd(bytes, from, end, separator);
    bounds.push(from, at);
  }
  return bounds;
}

/** A field without its padding and quotes. An empty one is null, unless it is quoted. */
export function fieldText(bytes: Buffer, start: number, end: number): string | null {
  let from = start;
  let to = end;
  while (from < to && isPadding(bytes[from])) from++;
  while (from < to && isPadding(bytes[to - 1])) to--;
  if (from === to) return null;
  if (bytes[from] !== QUOTE || afterQuoted(bytes, from, to) !== to) return bytes.toString('utf8', from, to);
  return bytes.toString('utf8', from + 1, to - 1).replaceAll('""', '"');
}

export function quoted(text: string): string {
  return `"${text.replaceAll('"', '""')}"`;
}

/** Spells a text as a field, so that `fieldText` gives it back. */
export function asField(text: string, separator: number): string {
  return /^$|^\s|\s$|["\r\n]/.test(text) || text.includes(String.fromCharCode(separator))
    ? quoted(text)
    : text;
}
