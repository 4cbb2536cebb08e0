import type { Stored } from './pages.ts';

/** A decimal's digits, from an integer or from big-endian two's complement bytes. */
export function unscaledOf(value: Stored): bigint {
  if (!(value instanceof Uint8Array)) return BigInt(value);
  return BigInt.asIntN(8 * value.length, BigInt(`0x0${Buffer.from(value).toString('hex')}`));
}

export function unscaledBytes(unscaled: bigint, length: number): Uint8Array {
  return Buffer.from(
    BigInt.asUintN(8 * length, unscaled)
      .toString(16)
      .padStart(2 * length, '0'),
    'hex',
  );
}

export function decimalText(unscaled: bigint, scale: number): string {
  const digits = (unscaled < 0n ? -unscaled : unscaled).toString().padStart(scale + 1, '0');
  const point = digits.length - scale;
  return `${unscaled < 0n ? '-' : ''}${digits.slice(0, point)}${scale > 0 ? '.' : ''}${digits.slice(point)}`;
}

/** The digits and the number of decimals of a plain number, which may have an exponent. */
export function splitDecimal(plain: string): { digits: string; scale: number } {
  const [mantissa, exponent = '0'] = plain.toLowerCase().split('e');
  const [whole, decimals = ''] = mantissa.split('.');
  return { digits: whole + decimals, scale: decimals.length - Number(exponent) };
}

/** A plain number as a count of `10 ** -scale`, rounded half away from zero. */
export function toUnscaled(plain: string, scale: number): bigint {
  const written = splitDecimal(plain);
  const digits = BigInt(written.digits);
  if (scale >= written.scale) return digits * 10n ** BigInt(scale - written.scale);
  const unit = 10n ** BigInt(written.scale - scale);
  return (digits + (digits < 0n ? -unit : unit) / 2n) / unit;
}

const LARGEST_HALF = 0x7bff;

/** The nearest finite 16-bit float. */
export function halfFloatBytes(value: number): Uint8Array {
  const size = Math.abs(value);
  const exponent = Math.max(-14, Math.floor(Math.log2(size)));
  // A fraction that rounds up to the next power of two carries into the exponent.
  const bits = Math.min(LARGEST_HALF, (exponent + 14) * 1024 + Math.round(size * 2 ** (10 - exponent)));
  return Uint8Array.of(bits & 0xff, (bits >> 8) | (value < 0 ? 0x80 : 0));
}

/** The 64-bit float with the fewest digits that rounds to this 32-bit one: 0.1, not 0.10000000149011612. */
export function shortestSingle(value: number): number {
  for (let digits = 6; digits < 9; digits++) {
    const shorter = Number(value.toPrecision(digits));
    if (Math.fround(shorter) === value) return value === 0 ? value : shorter;
  }
  return Number(value.toPrecision(9));
}
