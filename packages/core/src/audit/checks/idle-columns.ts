// Columns from which nothing can be learned.
import { quote } from '../../problems.ts';
import { type Column, cellAt } from '../../table/column.ts';
import { type ColumnView, cellText } from '../column-view.ts';
import { type Finding, finding } from '../finding.ts';

const FEWEST_ROWS_OF_AN_ID = 20;
const LEAST_DISTINCT_SHARE = 0.9;

export function emptyColumn({ name }: Column): Finding {
  return finding({
    code: 'EMPTY_COLUMN',
    severity: 'warning',
    column: name,
    message: `Column ${quote(name)} is empty in every row.`,
    remedy: 'Check the export that should fill it, or drop it.',
    share: 1,
  });
}

export function constantColumn({ column, least, most, missing, rowCount }: ColumnView): Finding[] {
  if (least !== most || rowCount < 2) return [];
  return [
    finding({
      code: 'CONSTANT_COLUMN',
      severity: 'info',
      column: column.name,
      message: `Column ${quote(column.name)} is ${quote(cellText(column, least))} in every row${missing > 0 ? ' where it is filled' : ''}.`,
      remedy: 'Drop it, or check why it does not vary.',
    }),
  ];
}

function looksLikeId({ column: { role, levels, cells }, rowCount, missing, least }: ColumnView): boolean {
  if (rowCount - missing < FEWEST_ROWS_OF_AN_ID) return false;
  if (role === 'category') return levels!.length >= LEAST_DISTINCT_SHARE * (rowCount - missing);
  if (role !== 'number') return false;
  for (let row = 0; row < rowCount; row++) if (cellAt(cells!, row) !== least + row) return false;
  return true;
}

export function idColumn(view: ColumnView): Finding[] {
  const { name, role } = view.column;
  if (role !== 'id' && !looksLikeId(view)) return [];
  const isUsed = role !== 'id';
  return [
    finding({
      code: 'ID_COLUMN',
      severity: isUsed ? 'warning' : 'info',
      column: name,
      message: `Column ${quote(name)} ${isUsed ? 'looks like an ID, but is used as a feature' : 'is an ID, so it stays out of distances and models'}.`,
      remedy: isUsed
        ? 'Mark it as an ID, or leave it out of the table.'
        : 'Keep it out of your own models too. If it is a feature, mark it as numeric or categorical.',
    }),
  ];
}
