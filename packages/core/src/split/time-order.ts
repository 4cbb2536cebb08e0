import { InputError, quote } from '../problems.ts';
import { type KeyColumn, valuesAt } from './key-column.ts';

export interface TimeOrder {
  /** The time of each row. */
  times: Float64Array;
  /** The latest time within the earliest `share` of the rows. Cutting there never parts rows of one time. */
  timeAt(this: void, share: number): number;
}

export function orderByTime(column: KeyColumn, rows: Int32Array, code: string, field: string): TimeOrder {
  const times = valuesAt(column, rows);
  const undated = times.findIndex((time) => Number.isNaN(time));
  if (column.levels || undated >= 0) {
    const cause = column.levels ? 'holds text' : `is missing in row ${rows[undated] + 1}`;
    throw new InputError(
      code,
      `Column ${quote(column.name)} ${cause}, so it cannot order the rows. Give a column with a date or a number in every row.`,
      field,
    );
  }
  const sorted = times.toSorted();
  return { times, timeAt: (share) => sorted[Math.max(0, Math.round(sorted.length * share) - 1)] };
}
