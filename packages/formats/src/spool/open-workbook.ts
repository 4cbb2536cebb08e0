import { readFileSync } from 'node:fs';
import { InputError, type Warning, counted, quote, quoteList } from '@ballast/core';
import readWorkbook, { type Row, type Sheet } from 'read-excel-file/node';
import { looseName } from '../column-names.ts';
import type { DelimitedTable } from '../delimited/delimited-source.ts';
import { quoted } from '../delimited/fields.ts';
import { openDelimited } from '../delimited/open-delimited.ts';
import { brokenFile, messageOf, noRows, optionName } from '../refusals.ts';
import type { ReadContext } from '../source.ts';
import { DAY } from '../values/date-text.ts';
import { Spool } from './spool.ts';
import { boundedWorkbook } from './workbook-archive.ts';

/** A number as the sheet spells it, which for a long ID has more digits than a float. */
interface Digits {
  digits: string;
}

const ROWS_ABOVE_DATA = 30;
/** A time without a date is a fraction of the day that ends here. */
const END_OF_DAY_ZERO = Date.UTC(1899, 11, 31);

async function readSheets(path: string, context: ReadContext): Promise<Sheet<Digits>[]> {
  try {
    const bytes = boundedWorkbook(readFileSync(path), context);
    return await readWorkbook<Digits>(bytes, { trim: false, parseNumber: (digits) => ({ digits }) });
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw brokenFile(context.name, `this workbook is cut short or damaged (${messageOf(error)})`);
  }
}

function chooseSheet(
  sheets: Sheet<Digits>[],
  { name, settings: { sheet, label } }: ReadContext,
): Sheet<Digits> {
  const listed = (some: Sheet<Digits>[]) => quoteList(some.map((each) => each.sheet));
  if (sheet !== undefined) {
    const named = sheets.find((each) => looseName(each.sheet) === looseName(sheet));
    if (named) return named;
    throw new InputError(
      'NO_SUCH_SHEET',
      `${quote(name)} has no sheet ${quote(sheet)}. Name one of ${listed(sheets)}.`,
      'sheet',
    );
  }
  const isFull = (row: Row<Digits>) => row.filter((cell) => cell !== null).length >= 2;
  const tables = sheets.filter(({ data }) => data.filter(isFull).length >= 2);
  const isLabel = (cell: unknown) =>
    typeof cell === 'string' && label !== undefined && looseName(cell) === looseName(label);
  const labelled = tables.filter(({ data }) => data.slice(0, ROWS_ABOVE_DATA).flat().some(isLabel));
  const candidates = [labelled, tables, sheets.filter(({ data }) => data.length > 0)].find(
    ({ length }) => length > 0,
  );
  if (!candidates) throw noRows(name);
  if (candidates.length === 1) return candidates[0];
  const message = `${quote(name)} has several sheets that could hold the table: ${listed(candidates)}. Name one with ${optionName('sheet')}.`;
  throw new InputError('SHEET_UNCLEAR', message, 'sheet');
}

/** The library rounds a date's serial number down, which can leave it a millisecond short of its second. */
function millisecondsOf(date: Date): number {
  return (date.getTime() + 1) % 1000 === 0 ? date.getTime() + 1 : date.getTime();
}

function dateText(date: Date, withTime: boolean): string {
  const milliseconds = millisecondsOf(date);
  const text = new Date(milliseconds).toISOString().replace(/(?:\.000)?Z$/, '');
  if (milliseconds < END_OF_DAY_ZERO && milliseconds >= END_OF_DAY_ZERO - DAY) return text.slice(11);
  return withTime ? text : text.slice(0, 10);
}

function asCsvField(cell: Row<Digits>[number], withTime: boolean): string | undefined {
  if (cell === null || cell === '') return undefined;
  if (typeof cell === 'string') return quoted(cell);
  if (typeof cell === 'boolean') return String(cell);
  if (cell instanceof Date) return Number.isNaN(cell.getTime()) ? undefined : dateText(cell, withTime);
  if (/^-?\d+$/.test(cell.digits)) return cell.digits;
  // Excel saves 0.29 as 0.28999999999999998.
  const shortest = String(Number(cell.digits));
  return shortest.includes('e') && !/e/i.test(cell.digits) ? cell.digits : shortest;
}

function mixedDates(name: string, dates: number, texts: number): Warning {
  return {
    code: 'MIXED_DATE_CELLS',
    message:
      `Column ${quote(name)} has ${counted(dates, 'date cell')} and ${counted(texts, 'text cell')}. ` +
      'That happens when a spreadsheet swaps days and months on import, so check these dates against their origin.',
  };
}

export async function openWorkbook(path: string, context: ReadContext): Promise<DelimitedTable> {
  const { data } = chooseSheet(await readSheets(path, context), context);
  const width = data.reduce((most, row) => Math.max(most, row.length), 0);
  // A table need not start in column A.
  const used = Array.from({ length: width }, (_, column) => column).filter((column) =>
    data.some((row) => (row[column] ?? null) !== null),
  );
  const datesIn = (column: number) => data.map((row) => row[column]).filter((cell) => cell instanceof Date);
  const dates = used.map(datesIn);
  const withTimes = dates.map((cells) => cells.some((date) => millisecondsOf(date) % DAY !== 0));
  const spool = new Spool(context);
  for (const row of data)
    spool.addRow(used.map((column, place) => asCsvField(row[column] ?? null, withTimes[place])));
  spool.flush();

  const table = await openDelimited(
    { path: spool.path, cut: false },
    { ...context, settings: { ...context.settings, separator: 'comma' } },
  );
  const body = data
    .filter((row) => row.some((cell) => cell !== null && cell !== ''))
    .slice(-table.index.starts.length);
  const declared = used.map((column, place) => {
    const cells = body.map((row) => row[column] ?? '').filter((cell) => cell !== '');
    const texts = cells.filter((cell) => typeof cell === 'string');
    const datelike = texts.filter(
      (text) => /^\s*\d+[-/.]\d+[-/.]\d+/.test(text) && !/^\d{4}-/.test(text),
    ).length;
    if (datelike > 0 && dates[place].length > 0)
      table.warnings.push(mixedDates(table.names[place], dates[place].length, texts.length));
    // Text is the only way for a sheet to hold more than 15 digits, so that alone does not make a column text.
    const isText = texts.length === cells.length && texts.some((text) => !/^-?[\d.]{16,}$/.test(text));
    return isText ? ('text' as const) : texts.length < cells.length / 2 ? ('numbers' as const) : undefined;
  });
  return { ...table, format: 'xlsx', declared };
}
