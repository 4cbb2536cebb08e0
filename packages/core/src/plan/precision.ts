/** Powers of ten up to here are exact as doubles. */
const MOST_DECIMALS = 22;
/** Stands for more decimals than can be rounded to. */
const UNROUNDED = MOST_DECIMALS + 1;
/** Any decimal of this many digits survives a trip through a double. */
const SIGNIFICANT_DIGITS = 15;

const POWERS_OF_TEN = Float64Array.from({ length: UNROUNDED }, (_, power) => Number(`1e${power}`));

/** A number's decimals in the low byte, and in the high byte the most that a number of its size can be given. */
export function precisionOf(value: number, singlePrecision: boolean): number {
  if (value === 0 || !Number.isFinite(value)) return UNROUNDED << 8;
  const wholeDigits = Math.floor(Math.log10(Math.abs(value))) + 1;
  const most = Math.min(Math.max(SIGNIFICANT_DIGITS - wholeDigits, 0), UNROUNDED);
  let low = 0;
  let high = most;
  while (low < high) {
    const decimals = (low + high) >> 1;
    const rounded = Math.round(value * POWERS_OF_TEN[decimals]) / POWERS_OF_TEN[decimals];
    if ((singlePrecision ? Math.fround(rounded) : rounded) === value) high = decimals;
    else low = decimals + 1;
  }
  return (most << 8) | low;
}

/** The decimals of a number made from two others: the finer one's, as far as the larger one's size allows. */
export function sharedDecimals(left: number, right: number): number {
  return Math.min(Math.max(left & 255, right & 255), Math.min(left, right) >> 8);
}

/** Rounds up with a chance equal to the part cut off, so that means hold. `draw` is uniform from 0 to 1. */
export function roundAtRandom(value: number, decimals: number, draw: number): number {
  if (decimals === UNROUNDED) return value;
  return Math.floor(value * POWERS_OF_TEN[decimals] + draw) / POWERS_OF_TEN[decimals];
}
