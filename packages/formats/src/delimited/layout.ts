import { InputError, type Warning, counted, quote, quoteList } from '@ballast/core';
import { looseName } from '../column-names.ts';
import { optionName } from '../refusals.ts';
import type { ReadContext } from '../source.ts';
import { readDateText } from '../values/date-text.ts';
import { isMissingValue } from '../values/missing.ts';
import { readNumberText } from '../values/number-text.ts';
import type { Head, HeadRecord } from './head.ts';

export interface Layout {
  header?: HeadRecord;
  /** One for each field of a row, blank where the header has none. */
  headerCells: string[];
  /** The first rows of data. */
  sample: string[][];
  dataStart: number;
  warnings: Warning[];
}

const MOST_TITLE_LINES = 30;
const COMPARED_ROWS = 12;

function isValue(cell: string): boolean {
  return Boolean(readNumberText(cell, 'point') ?? readNumberText(cell, 'comma') ?? readDateText(cell, 'dmy'));
}

const isWord = (cell: string) => !isMissingValue(cell) && !isValue(cell);
const filledCount = ({ cells }: HeadRecord) => cells.filter((cell) => cell !== '').length;

function holdsValues(rows: readonly HeadRecord[], column: number): boolean {
  const cells = rows.slice(0, COMPARED_ROWS).map((row) => row.cells[column] ?? '');
  return cells.some(isValue) && !cells.some(isWord);
}

/** Words above numbers or dates are a header's mark. */
function namesValues(record: HeadRecord, below: readonly HeadRecord[]): boolean {
  return record.cells.some((cell, column) => isWord(cell) && holdsValues(below, column));
}

function looksLikeData(
  { cells }: HeadRecord,
  below: readonly HeadRecord[],
  label: string | undefined,
): boolean {
  const recurs = (cell: string, column: number) =>
    cell !== '' && below.some((row) => row.cells[column] === cell);
  // pandas numbers the columns of an array from 0.
  const numbers = cells.filter((cell) => /^\d+$/.test(cell));
  if (numbers.length >= 3 && numbers.every((cell, place) => cell === String(place))) return false;
  const labelColumn =
    label === undefined ? -1 : cells.findIndex((cell) => looseName(cell) === looseName(label));
  if (labelColumn >= 0 && isWord(cells[labelColumn]) && !recurs(cells[labelColumn], labelColumn))
    return false;
  return cells.some((cell, column) => recurs(cell, column) || (isValue(cell) && holdsValues(below, column)));
}

/** How many records stand above the table: lines that are short or mostly empty, and no part of it. */
function countTitles({ records, width }: Head, header: boolean | undefined): number {
  const isSparse = (record: HeadRecord) =>
    record.cells.length === width
      ? header !== false && 2 * filledCount(record) <= width && record.cells.at(-1) === ''
      : 2 * filledCount(record) <= width || record.cells[0].startsWith('#');
  const top = records.slice(0, MOST_TITLE_LINES);
  const firstFull = top.findIndex((record) => record.cells.length === width && !isSparse(record));
  if (firstFull <= 0) return 0;
  // Columns that are almost empty can make the table itself look sparse.
  const sparseHeader = top
    .slice(0, firstFull)
    .findIndex(
      (record, place) =>
        record.cells.length === width &&
        filledCount(record) > 1 &&
        namesValues(record, records.slice(place + 1)),
    );
  if (sparseHeader >= 0) return sparseHeader;
  const below = records.slice(firstFull + 1);
  if (header !== false && namesValues(records[firstFull], below)) return firstFull;
  // The full record may be the first row of data, under a header that is sparse or of another width.
  const firstDense = top.findIndex((record) => !isSparse(record));
  const isHeaded =
    header !== false && firstDense === firstFull && looksLikeData(records[firstFull], below, undefined);
  const above = records[firstFull - 1];
  return isHeaded && above.cells.length >= width - 1 && filledCount(above) > 1 ? firstFull - 1 : firstDense;
}

function missingHeader(name: string, first: HeadRecord): InputError {
  return new InputError(
    'HEADER_UNCLEAR',
    `The first row of ${quote(name)} looks like data, not column names: ${quoteList(first.cells.slice(0, 5))}. ` +
      'If it is data, set the option header to false (--no-header), and the columns are column1, column2 and so on. ' +
      'If it does name the columns, set header to true (--header).',
    'header',
  );
}

function alignHeader({ cells }: HeadRecord, rows: readonly HeadRecord[], width: number): string[] {
  if (cells.length === width + 1 && cells.at(-1) === '') return cells.slice(0, -1);
  if (cells.length !== width - 1 || rows.some((row) => row.cells.length === cells.length)) return cells;
  // Either each row ends with a separator, or this is R's header, which does not name the row names.
  return rows.every((row) => row.cells.at(-1) === '') ? [...cells, ''] : ['', ...cells];
}

/** Finds the header and the first row among the first records, of which there is at least one. */
export function findLayout(head: Head, { name, settings }: ReadContext): Layout {
  const titles = settings.skipLines === undefined ? countTitles(head, settings.header) : 0;
  const [first, ...below] = head.records.slice(titles);
  const warnings: Warning[] = [];
  if (titles > 0) {
    const title = head.records[0].cells.join(' ').trim();
    warnings.push({
      code: 'TITLE_SKIPPED',
      message:
        `Skipped ${counted(titles, 'line')} above the table, starting with ${quote(title)}. ` +
        `If that is wrong, set ${optionName('skipLines')}.`,
    });
  }
  const sample = below.map(({ cells }) => cells);
  if (settings.header === false) {
    const headerCells = Array.from({ length: head.width }, () => '');
    return { headerCells, sample: [first.cells, ...sample], dataStart: first.start, warnings };
  }
  const headerCells = alignHeader(first, below, below.length === 1 ? below[0].cells.length : head.width);
  const aligned = { ...first, cells: headerCells };
  if (!settings.header && !namesValues(aligned, below) && looksLikeData(aligned, below, settings.label)) {
    throw missingHeader(name, first);
  }
  return { header: first, headerCells, sample, dataStart: first.next, warnings };
}
