/** Three significant digits, and more where fewer would round a share to 100%. */
export function percent(share: number): string {
  const digits = share > 0.99 && share < 1 ? 1 - Math.floor(Math.log10(1 - share)) : 3;
  return `${Number((100 * share).toPrecision(digits))}%`;
}

/** Three significant digits, or the whole number if that has more. */
export function rounded(value: number): string {
  return String(Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(3)));
}

const LONGEST_VALUE = 80;

/** A cell's text as a report keeps it. */
export function clipped(text: string): string {
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE).toWellFormed()}…` : text;
}
