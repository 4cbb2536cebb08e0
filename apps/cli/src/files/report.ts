import { quote } from '@ballast/core';
import type { Warning } from '@ballast/engine';

/** Users' text as a terminal may show it. */
export function shown(text: string): string {
  return /[\p{Cc}\p{Bidi_Control}]/u.test(text) ? quote(text) : text;
}

export function grouped(count: number): string {
  return String(count).replaceAll(/\B(?=(\d{3})+$)/g, ',');
}

export { percent } from '@ballast/core';

/** Aligns cells in columns. The first `textColumns` are set to the left, and the rest to the right. */
export function alignedLines(rows: readonly (readonly string[])[], textColumns = 1): string[] {
  const widths = rows[0].map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column].length), 0),
  );
  const pad = (cell: string, column: number) =>
    column < textColumns ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}

/** Prints the result as JSON, or else its lines, with any warnings on standard error. */
export function report(result: object, json: boolean | undefined, lines: () => string[]): void {
  if (json) return console.log(JSON.stringify(result, null, 2));
  console.log(lines().join('\n'));
  for (const { code, message } of (result as { warnings?: Warning[] }).warnings ?? [])
    console.error(`warning: ${message} [${code}]`);
}
