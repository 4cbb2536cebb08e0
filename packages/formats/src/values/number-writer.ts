import type { ByteSink } from '../files/byte-sink.ts';
import { POWERS_OF_TEN } from './number-bytes.ts';

export const POINT = 0x2e;
const ZERO = 0x30;
const MINUS = 0x2d;
const LONGEST_NUMBER = 48;

/** The four digits of each number below 10,000, as one little-endian word. */
const QUADS = new Int32Array(10_000);
for (let quad = 0; quad < QUADS.length; quad++) {
  const digits =
    (quad / 1000) | 0 | (((quad / 100) % 10) << 8) | (((quad / 10) % 10) << 16) | ((quad % 10) << 24);
  QUADS[quad] = digits + 0x30303030;
}

function putEightDigits(view: DataView, at: number, digits: number): void {
  const upper = (digits / 10_000) | 0;
  view.setInt32(at, QUADS[upper], true);
  view.setInt32(at + 4, QUADS[digits - upper * 10_000], true);
}

export function numberText(value: number, mark: number): string {
  if (!Number.isFinite(value)) return value > 0 ? 'inf' : '-inf';
  const text = Object.is(value, -0) ? '-0' : String(value);
  return mark === POINT ? text : text.replace('.', String.fromCharCode(mark));
}

/**
 * Writes `values[index]` as the shortest text that reads back to it. Numbers of ordinary size with up to
 * 15 digits, as new rows have, are written without making a string.
 */
export function writeNumber(sink: ByteSink, values: Float64Array, index: number, mark: number): void {
  const value = values[index];
  const size = Math.abs(value);
  if (!(size < 2e9 && (size >= 1e-6 || Object.is(value, 0)))) return sink.text(numberText(value, mark));

  let whole = size | 0;
  let wholeDigits = 1;
  while (whole >= POWERS_OF_TEN[wholeDigits]) wholeDigits++;
  let zeros = 0;
  if (whole === 0 && size > 0) while (size * POWERS_OF_TEN[zeros + 1] < 1) zeros++;
  const places = whole === 0 ? 15 : 15 - wholeDigits;
  const scale = POWERS_OF_TEN[places + zeros];
  const scaled = Math.floor(size * scale + 0.5);
  if (scaled / scale !== size || scaled >= 1e15) return sink.text(numberText(value, mark));
  // The decimals, moved to the left of 16 digits. The product is even, so it is exact even above 2^53.
  const decimals = (scaled - whole * scale) * POWERS_OF_TEN[16 - places];

  sink.reserve(LONGEST_NUMBER);
  const { bytes, view } = sink;
  let at = sink.length;
  bytes[at] = MINUS;
  at += Number(value < 0) + wholeDigits;
  for (let place = 1; place <= wholeDigits; place++) {
    const rest = (whole / 10) | 0;
    bytes[at - place] = ZERO + whole - rest * 10;
    whole = rest;
  }
  if (decimals > 0) {
    bytes[at++] = mark;
    for (; zeros > 0; zeros--) bytes[at++] = ZERO;
    const upper = Math.floor(decimals / 1e8) | 0;
    const lower = (decimals - upper * 1e8) | 0;
    putEightDigits(view, at, upper);
    at += 8;
    if (lower > 0) {
      putEightDigits(view, at, lower);
      at += 8;
    }
    while (bytes[at - 1] === ZERO) at--;
  }
  sink.length = at;
}

/** Writes a float so that readers take it for one: 3 becomes `3.0`. */
export function writeFloat(sink: ByteSink, values: Float64Array, index: number): void {
  writeNumber(sink, values, index, POINT);
  if (Number.isInteger(values[index]) && Math.abs(values[index]) < 1e21) sink.text('.0');
}
