import { appendFileSync, writeFileSync } from 'node:fs';
import { type Execution, InputError, counted } from '@ballast/core';
import { Zip, ZipDeflate } from 'fflate';
import { cannotSurvive } from '../refusals.ts';
import type { ColumnStorage } from '../source.ts';
import { DAY, readDateText } from '../values/date-text.ts';
import { POINT, numberText } from '../values/number-writer.ts';
import { type Rows, forEachBatch } from './rows.ts';
import { CELL_STYLES, FIXED_PARTS, SHEET_END, SHEET_PATH, SHEET_START } from './workbook-parts.ts';

const MOST_ROWS = 1_048_575;
const MOST_COLUMNS = 16_384;
const LONGEST_CELL = 32_767;
const LARGEST_SHEET_BYTES = 2 ** 32 - 1;
/** A spreadsheet shows and saves no more digits of a number. */
const MOST_DIGITS = 15;
const SERIAL_OF_1970 = 25_569;
/** Spreadsheets disagree about the days before 1 March 1900. */
const FIRST_SAFE_SERIAL = 61;

function tooLargeForSheet(size: string, most: string): InputError {
  return new InputError(
    'TOO_LARGE_FOR_XLSX',
    `The table has ${size}, and an xlsx sheet holds ${most}. Write CSV or Parquet instead.`,
  );
}

export function checkFitsSheet(rowCount: number, columnCount: number): void {
  if (rowCount > MOST_ROWS) throw tooLargeForSheet(counted(rowCount, 'row'), counted(MOST_ROWS, 'row'));
  if (columnCount > MOST_COLUMNS)
    throw tooLargeForSheet(counted(columnCount, 'column'), counted(MOST_COLUMNS, 'column'));
}

function columnLetters(column: number): string {
  const last = String.fromCharCode(65 + (column % 26));
  return column < 26 ? last : columnLetters(Math.floor(column / 26) - 1) + last;
}

/** A typed text cell, which is never taken for a formula. What XML cannot hold is escaped as `_x0001_`. */
function textCell(text: string, column: string): string {
  if (text.length > LONGEST_CELL) {
    throw cannotSurvive(
      column,
      `has a cell longer than the ${counted(LONGEST_CELL, 'character')} of an xlsx cell`,
      'Write CSV or Parquet instead.',
    );
  }
  const escaped = text
    .replaceAll(
      /_(?=x[\da-fA-F]{4}_)|(?![\t\n\r\x7f-\x9f])[\p{Cc}\uFFFE\uFFFF]/gu,
      (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
    )
    .replaceAll(/[&<>\r]/g, (character) => `&#${character.charCodeAt(0)};`);
  return ` t="inlineStr"><is><t xml:space="preserve">${escaped}</t></is>`;
}

/** The rest of a `c` element after its address, or undefined if only text keeps the value. */
function typedCell(text: string, { type, utc }: ColumnStorage): string | undefined {
  if (type === 'boolean') return ` t="b"><v>${Number(text === 'true')}</v>`;
  if (type === 'number') return text.endsWith('inf') ? undefined : `><v>${text}</v>`;
  if (type === 'integer' || type === 'decimal') {
    return text.replace(/^[-0.]+/, '').replace('.', '').length > MOST_DIGITS ? undefined : `><v>${text}</v>`;
  }
  const date = (type === 'date' || (type === 'timestamp' && !utc)) && readDateText(text, 'dmy');
  if (!date || date.milliseconds % 1000 !== 0 || date.nanoseconds > 0) return undefined;
  const serial = date.milliseconds / DAY + SERIAL_OF_1970;
  return serial < FIRST_SAFE_SERIAL ? undefined : ` s="${CELL_STYLES[type]}"><v>${serial}</v>`;
}

/** Streams one sheet into the archive. The xlsx libraries hold a whole workbook in memory. */
export async function writeWorkbook(rows: Rows, path: string, execution: Execution): Promise<void> {
  const { names, storage } = rows;
  writeFileSync(path, '');
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    appendFileSync(path, bytes);
  });
  function addPart(name: string): ZipDeflate {
    // A fixed time keeps the bytes the same from run to run.
    const part = Object.assign(new ZipDeflate(name, { level: 1 }), { mtime: new Date(2000, 0, 1) });
    zip.add(part);
    return part;
  }
  for (const [name, xml] of Object.entries(FIXED_PARTS)) addPart(name).push(Buffer.from(xml), true);

  const sheet = addPart(SHEET_PATH);
  const letters = names.map((_, column) => columnLetters(column));
  const header = names.map((name, column) => `<c r="${letters[column]}1"${textCell(name, name)}</c>`);
  sheet.push(Buffer.from(`${SHEET_START}<row r="1">${header.join('')}</row>`));
  await forEachBatch(rows, execution, (batch, firstRow) => {
    let xml = '';
    for (let row = 0; row < batch[0].length; row++) {
      const line = firstRow + row + 2;
      xml += `<row r="${line}">`;
      for (let column = 0; column < batch.length; column++) {
        const cell = batch[column][row];
        if (cell === null || Number.isNaN(cell)) continue;
        const text = typeof cell === 'string' ? cell : numberText(cell, POINT);
        xml += `<c r="${letters[column]}${line}"${typedCell(text, storage[column]) ?? textCell(text, names[column])}</c>`;
      }
      xml += '</row>';
    }
    sheet.push(Buffer.from(xml));
    if (sheet.size > LARGEST_SHEET_BYTES - SHEET_END.length)
      throw tooLargeForSheet('more than 4 GiB of cells', 'no more');
  });
  sheet.push(Buffer.from(SHEET_END), true);
  zip.end();
}
