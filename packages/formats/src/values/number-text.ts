import type { ColumnStorage } from '../source.ts';

export type DecimalMark = 'point' | 'comma';

/** What a number's spelling shows. A column's traits are the union of its cells'. */
export const NumberTrait = {
  /** Has a decimal mark or an exponent. */
  FRACTION: 1,
  /** Reads only with this decimal mark. */
  SETTLED: 2,
  /** Reads with either mark, to different values: 1,234. */
  AMBIGUOUS: 4,
  /** Digits that name something: 00501, +4930123456. */
  CODE: 8,
  /** An integer beyond 2^53. */
  WIDE: 16,
  /** An integer beyond 64 bits. */
  HUGE: 32,
  /** Has digits that a float would lose. */
  EXACT: 64,
  /** Has a currency or percent sign. */
  UNIT: 128,
  INFINITE: 256,
} as const;

export interface ReadNumber {
  value: number;
  traits: number;
  /** The number with a point, and without grouping or units. */
  plain: string;
}

const SPELLING =
  /^(?<open>\()?(?<sign>[-+−]?)(?<prefix>\p{Sc}\s?)?(?<innerSign>[-−]?)(?<body>[\d.,](?:[\d.,'’\s]*[\d.,])?)(?<exponent>[eE][-+]?\d+)?(?<suffix>\s?[%\p{Sc}])?(?<close>[-)]?)$/u;
const BODY = {
  point: /^(\d*|[1-9]\d{0,2}(?:[,'’\p{Zs}]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d*))?$/u,
  comma: /^(\d*|[1-9]\d{0,2}(?:[.'’\p{Zs}]\d{3})+)(?:,(\d*))?$/u,
};
const EITHER_MARK = /^[1-9]\d{0,2}[.,]\d{3}$/;
const INFINITY = /^([-+]?)inf(?:inity)?$/i;
const FULL_WIDTH_DIGIT = /[\uff10-\uff19]/;
/** Room for the largest float in plain digits. */
const LONGEST_NUMBER = 400;
const SHORTEST_PHONE_NUMBER = 8;

/** Programs print floats with up to 17 digits, not always the nearest ones, so those count as floats. */
export function surelyFitsFloat(digits: number, decimals: number): boolean {
  return digits <= 15 || (digits <= 17 && decimals > 6);
}

function sizeTraits(whole: string, decimals: string | undefined, magnitude: number): number {
  if (decimals === undefined) {
    if (magnitude <= Number.MAX_SAFE_INTEGER) return 0;
    return BigInt(whole) < 2n ** 63n ? NumberTrait.WIDE : NumberTrait.WIDE | NumberTrait.HUGE;
  }
  const digits = (whole + decimals).replace(/^0+/, '').length;
  if (surelyFitsFloat(digits, decimals.length)) return 0;
  const written = `${whole || 0}.${decimals}`;
  const isShortest = written.replace(/\.?0*$/, '') === String(magnitude);
  return isShortest || (decimals.length <= 100 && written === magnitude.toFixed(decimals.length))
    ? 0
    : NumberTrait.EXACT;
}

/** Reads a trimmed cell in any of the usual spellings of a number. */
export function readNumberText(text: string, mark: DecimalMark): ReadNumber | undefined {
  if (text.length > LONGEST_NUMBER) return undefined;
  const parts = SPELLING.exec(text)?.groups;
  if (!parts) {
    if (FULL_WIDTH_DIGIT.test(text)) return readNumberText(text.normalize('NFKC'), mark);
    const plain = INFINITY.test(text) && text.replace(INFINITY, '$1Infinity');
    return plain
      ? { value: Number(plain), traits: NumberTrait.FRACTION | NumberTrait.INFINITE, plain }
      : undefined;
  }
  const { open, sign, prefix, innerSign, body, exponent = '', suffix, close } = parts;
  const signs = sign + innerSign + close;
  const match = BODY[mark].exec(body);
  if (!match || !/\d/.test(body) || signs.length > 1 || Boolean(open) !== (close === ')')) return undefined;
  const whole = match[1].replaceAll(/\D/g, '');
  const decimals: string | undefined = match[2];
  const unsigned = `${whole.replace(/^0+/, '') || 0}${decimals ? `.${decimals}` : ''}${exponent}`;
  const magnitude = Number(unsigned);
  const negative = signs !== '' && signs !== '+';

  let traits = exponent ? 0 : sizeTraits(whole, decimals, magnitude);
  if (exponent || decimals !== undefined) traits |= NumberTrait.FRACTION;
  else if (/^0\d/.test(whole) || (signs === '+' && whole.length >= SHORTEST_PHONE_NUMBER))
    traits |= NumberTrait.CODE;
  if (/[.,]/.test(body))
    traits |= !exponent && EITHER_MARK.test(body) ? NumberTrait.AMBIGUOUS : NumberTrait.SETTLED;
  if (prefix || suffix) traits |= NumberTrait.UNIT;
  if (magnitude === Infinity) traits |= NumberTrait.INFINITE;
  return { value: negative ? -magnitude : magnitude, traits, plain: negative ? `-${unsigned}` : unsigned };
}

/** Puts another number between the currency or percent signs of `cell`. */
export function withUnitsOf(cell: string, number: string): string {
  const { prefix = '', suffix = '' } = SPELLING.exec(cell)?.groups ?? {};
  return number.replace(/^-?/, (sign) => sign + prefix) + suffix;
}

export function storageOfNumbers(traits: number): ColumnStorage {
  const wide = (traits & NumberTrait.WIDE) !== 0;
  if (traits & (NumberTrait.CODE | NumberTrait.UNIT)) return { type: 'text' };
  if (!(traits & NumberTrait.FRACTION)) return { type: traits & NumberTrait.HUGE ? 'text' : 'integer', wide };
  const exact = (wide || traits & NumberTrait.EXACT) && !(traits & NumberTrait.INFINITE);
  return { type: exact ? 'decimal' : 'number' };
}
