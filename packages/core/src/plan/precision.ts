/** Powers of ten up to this one are exact as doubles. */
const MOST_DECIMALS = 22;
/** Stands for more decimals than can be rounded to. */
const UNROUNDED = MOST_DECIMALS + 1;
/** Any decimal of this many digits survives a trip through a double. */
const SIGNIFICANT_DIGITS = 15;

/** What to multiply by before rounding to that many decimals. The last is a power of two so large that nothing is rounded off. */
export const POWERS_OF_TEN = Float64Array.from({ length: UNROUNDED + 1 }, (_, decimals) =>
  decimals === UNROUNDED ? 2 ** 1000 : Number(`1e${decimals}`),
);

/** The most decimals that a number of this size can be given. */
export function roomForDecimals(value: number): number {
  if (value === 0 || !Number.isFinite(value)) return UNROUNDED;
  const wholeDigits = Math.floor(Math.log10(Math.abs(value))) + 1;
  return Math.min(Math.max(SIGNIFICANT_DIGITS - wholeDigits, 0), UNROUNDED);
}

/** The decimals in a number's shortest spelling, up to `most`. */
export function decimalsOf(value: number, most: number, singlePrecision: boolean): number {
  if (!Number.isFinite(value)) return 0;
  let low = 0;
  let high = most;
  // Most numbers are either short or use every digit, so the first probe is at the far end.
  for (let decimals = high - 1; low < high; decimals = (low + high) >> 1) {
    const rounded = Math.round(value * POWERS_OF_TEN[decimals]) / POWERS_OF_TEN[decimals];
    if ((singlePrecision ? Math.fround(rounded) : rounded) === value) high = decimals;
    else low = decimals + 1;
  }
  return low;
}
