import { NumberTrait, surelyFitsFloat } from './number-text.ts';

/** The powers of ten that a float holds exactly. */
export const POWERS_OF_TEN = Float64Array.from({ length: 23 }, (_, exponent) => Number(`1e${exponent}`));

const ZERO = 0x30;
const MINUS = 0x2d;
const PLUS = 0x2b;
const LOWER_E = 0x65;
const { FRACTION, SETTLED, AMBIGUOUS } = NumberTrait;

/** Below these, four more digits or one more still leave an exact integer. */
const ROOM_FOR_FOUR = 9e11;
const ROOM_FOR_ONE = 9e14;

/** What rounding dropped from `left * right`, by Dekker's splitting. */
function productError(left: number, right: number): number {
  const leftSpread = left * 134217729;
  const leftHigh = leftSpread - (leftSpread - left);
  const leftLow = left - leftHigh;
  const rightSpread = right * 134217729;
  const rightHigh = rightSpread - (rightSpread - right);
  const rightLow = right - rightHigh;
  return leftHigh * rightHigh - left * right + leftHigh * rightLow + leftLow * rightHigh + leftLow * rightLow;
}

/** The float nearest to `(head * tailScale + tail) / divisor`, or NaN when that is too close to a tie to tell. */
function longQuotient(head: number, tailScale: number, tail: number, divisor: number): number {
  const high = head * tailScale;
  const low = productError(head, tailScale) + tail;
  const quotient = high / divisor;
  const correction = (high - quotient * divisor - productError(quotient, divisor) + low) / divisor;
  const margin = quotient * 1e-24;
  const result = quotient + (correction + margin);
  return result === quotient + (correction - margin) ? result : NaN;
}

/**
 * Reads plainly spelled numbers straight from bytes, correctly rounded. It declines whatever is unusual,
 * which `readNumberText` then reads. Results are fields, since a returned float would be boxed.
 */
export class NumberScanner {
  value = 0.5;
  traits = 0;

  /** Returns where the number ends, or -1. Four readable bytes must follow the cell. */
  scan(view: DataView, from: number, mark: number): number {
    let at = from;
    const negative = view.getUint8(at) === MINUS;
    at += Number(negative);
    const first = at;
    let head = 0;
    let digit;
    while ((digit = view.getUint8(at) - ZERO) >>> 0 < 10) {
      head = head * 10 + digit;
      at++;
    }
    const wholeDigits = at - first;
    if (wholeDigits === 0 || wholeDigits > 15 || (wholeDigits > 1 && view.getUint8(first) === ZERO))
      return -1;

    let traits = 0;
    let decimals = 0;
    let tail = 0;
    let tailDigits = 0;
    if (digit + ZERO === mark) {
      const mayBeGrouped = wholeDigits <= 3 && head !== 0;
      const start = ++at;
      while (head < ROOM_FOR_FOUR) {
        const word = view.getInt32(at, true);
        const digits = (word - 0x30303030) | 0;
        if (((word + 0x46464646) | digits) & 0x80808080) break;
        const pairs = (Math.imul(digits, 10) + (digits >> 8)) & 0x00ff00ff;
        head = head * 10000 + ((pairs & 0xff) * 100 + (pairs >> 16));
        at += 4;
      }
      while ((digit = view.getUint8(at) - ZERO) >>> 0 < 10) {
        if (head < ROOM_FOR_ONE) head = head * 10 + digit;
        else if (++tailDigits > 4) return -1;
        else tail = tail * 10 + digit;
        at++;
      }
      decimals = at - start;
      traits = decimals === 3 && mayBeGrouped ? FRACTION | AMBIGUOUS : FRACTION | SETTLED;
    }

    if (((digit + ZERO) | 0x20) === LOWER_E) {
      const sign = view.getUint8(++at);
      if (sign === MINUS || sign === PLUS) at++;
      const start = at;
      let exponent = 0;
      for (; at - start < 4 && (digit = view.getUint8(at) - ZERO) >>> 0 < 10; at++)
        exponent = exponent * 10 + digit;
      if (at === start) return -1;
      decimals += sign === MINUS ? exponent : -exponent;
      traits = traits === 0 ? FRACTION : FRACTION | SETTLED;
    } else if (head >= 1e15 || tailDigits > 0) {
      if (!surelyFitsFloat((head >= 1e15 ? 16 : 15) + tailDigits, decimals)) return -1;
    }

    let value;
    if (decimals > 22 || decimals < -22) return -1;
    if (tailDigits === 0) {
      value = decimals < 0 ? head * POWERS_OF_TEN[-decimals] : head / POWERS_OF_TEN[decimals];
    } else {
      if (decimals < 0) return -1;
      value = longQuotient(head, POWERS_OF_TEN[tailDigits], tail, POWERS_OF_TEN[decimals]);
      if (Number.isNaN(value)) return -1;
    }
    this.value = value * (1 - 2 * Number(negative));
    this.traits = traits;
    return at;
  }
}
