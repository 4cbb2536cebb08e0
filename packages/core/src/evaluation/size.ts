import type { Table } from '../table/table.ts';

export type TableSize = 'small' | 'medium' | 'large';

/** Each row costs a fit about as much as this many more columns would. */
const ROW_OVERHEAD = 10;
const MOST_SMALL_WORK = 300_000;
const MOST_MEDIUM_WORK = 3_000_000;

/** How costly a table is to fit models on, which sets a comparison's defaults. */
export function sizeOf({ rowCount, features, labels }: Table): TableSize {
  const work = rowCount * (features.length + ROW_OVERHEAD) * (labels.names.length - 1);
  return work <= MOST_SMALL_WORK ? 'small' : work <= MOST_MEDIUM_WORK ? 'medium' : 'large';
}
