import { type Dialect, QUOTE, RETURN, SPACE, afterQuoted, isPadding } from './fields.ts';

const NEAR_BYTES = 24;

/** Steps through the records in a stretch of a file. A record is a line, or several if a quoted field spans them. */
export class RecordCursor {
  /** The current record, without its line end. */
  start = 0;
  end = 0;
  /** Where the next record starts. */
  next: number;
  /** Where the quote opens that stopped the cursor, if one did. */
  openQuote = -1;
  /** No further bytes could close that quote properly. */
  broken = false;
  readonly #bytes: Buffer;
  readonly #dialect: Dialect;
  readonly #endsFile: boolean;
  #nextQuote = -1;

  constructor(bytes: Buffer, from: number, dialect: Dialect, endsFile: boolean) {
    this.#bytes = bytes;
    this.next = from;
    this.#dialect = dialect;
    this.#endsFile = endsFile;
  }

  /** Returns false when no whole record is left. */
  advance(): boolean {
    const bytes = this.#bytes;
    const start = this.next;
    if (start >= bytes.length) return false;
    if (this.#nextQuote < start) this.#findQuote(start);
    let end = this.#find(this.#dialect.newline, start);
    if (this.#nextQuote < end) end = this.#endPastQuotes(start, end);
    if (end < 0 || (end === bytes.length && !this.#endsFile)) return false;
    this.start = start;
    this.next = Math.min(end + 1, bytes.length);
    while (end > start && bytes[end - 1] === RETURN) end--;
    if (this.#dialect.separator === SPACE) while (end > start && isPadding(bytes[end - 1])) end--;
    this.end = end;
    return true;
  }

  /** Whether the current record has no text in any field. */
  isEmpty(): boolean {
    const bytes = this.#bytes;
    for (let at = this.start; at < this.end; at++) {
      if (bytes[at] === QUOTE && bytes[at + 1] === QUOTE && bytes[at + 2] !== QUOTE) at++;
      // Old DOS programs end a file with Ctrl-Z.
      else if (bytes[at] !== this.#dialect.separator && !isPadding(bytes[at]) && bytes[at] !== 0x1a)
        return false;
    }
    return true;
  }

  #find(byte: number, from: number): number {
    const at = this.#bytes.indexOf(byte, from);
    return at < 0 ? this.#bytes.length : at;
  }

  /** Where most fields are quoted, the next quote is too near to be worth a native search. */
  #findQuote(from: number): number {
    const near = Math.min(from + NEAR_BYTES, this.#bytes.length);
    let at = from;
    while (at < near && this.#bytes[at] !== QUOTE) at++;
    return (this.#nextQuote = at < near ? at : this.#find(QUOTE, at));
  }

  #endPastQuotes(start: number, firstLineEnd: number): number {
    const bytes = this.#bytes;
    let end = firstLineEnd;
    for (let at = this.#nextQuote; at < end; at = this.#findQuote(at + 1)) {
      if (!this.#opensField(start, at)) continue;
      const after = afterQuoted(bytes, at, bytes.length);
      // A lost quote would pair with the next field's opening one, and silently swallow the lines between.
      if (after < 0 || (after > end && !this.#closesField(after))) {
        this.openQuote = at;
        this.broken = after >= 0 || this.#endsFile;
        return -1;
      }
      if (after > end) end = this.#find(this.#dialect.newline, after);
      at = after - 1;
    }
    return end;
  }

  #opensField(start: number, quote: number): boolean {
    const { separator } = this.#dialect;
    let at = quote;
    if (separator === SPACE) return at === start || isPadding(this.#bytes[at - 1]);
    while (at > start && this.#bytes[at - 1] === SPACE) at--;
    return at === start || this.#bytes[at - 1] === separator;
  }

  #closesField(after: number): boolean {
    const byte = this.#bytes[after];
    const { separator, newline } = this.#dialect;
    return (
      after === this.#bytes.length ||
      byte === separator ||
      byte === newline ||
      byte === RETURN ||
      isPadding(byte)
    );
  }
}
