import { InputError, type Warning, quote } from '@ballast/core';
import { optionName } from '../refusals.ts';
import type { ColumnRequest } from '../source.ts';
import { DateTrait, orderShownBy, readDateText } from '../values/date-text.ts';
import { isMissingValue } from '../values/missing.ts';
import { type DecimalMark, NumberTrait, readNumberText } from '../values/number-text.ts';
import { type DelimitedFile, givenMark } from './delimited-file.ts';
import { COMMA, SEPARATORS } from './fields.ts';
import { RowCache } from './row-cache.ts';
import { type ScanMode, ScanTrait } from './scan.ts';

/** What the latest pass over all rows found in a column. */
export interface Reading {
  request: ColumnRequest;
  mode: ScanMode;
  tried: ScanMode[];
  traits: number;
  missing: number;
  strays: number;
  firstStray: number;
}

const GUESSED_FROM_ROWS = 20;

export const isMark = (mode: ScanMode): mode is DecimalMark => mode === 'point' || mode === 'comma';
const otherMark = (mark: DecimalMark) => (mark === 'point' ? 'comma' : 'point');

/** A guess from the first rows. A wrong one costs another pass, but never a wrong type. */
export function firstMode(file: DelimitedFile, { index, readAs }: ColumnRequest): ScanMode {
  const { dateOrder = 'dmy' } = file.context.settings;
  const decimalMark = givenMark(file, index);
  const declared = file.declared?.[index];
  if (readAs === 'codes' || (readAs === 'found' && (declared === 'category' || declared === 'nested')))
    return 'codes';
  const cells = file.sample
    .slice(0, GUESSED_FROM_ROWS)
    .map((row) => row[index] ?? '')
    .filter((cell) => !isMissingValue(cell));
  const count = (mark: DecimalMark) => cells.filter((cell) => readNumberText(cell, mark)).length;
  const usual = decimalMark ?? 'point';
  const usualCount = count(usual);
  if (usualCount === cells.length) return usual;
  if (!decimalMark && count('comma') > usualCount) return 'comma';
  if (usualCount > 0 || readAs === 'numbers') return usual;
  return cells.some((cell) => readDateText(cell, dateOrder)) ? dateOrder : 'codes';
}

/** A slip of the hand in a long column should not turn its numbers or dates into categories. */
function hasFewStrays({ strays, missing }: Reading, rowCount: number): boolean {
  const values = rowCount - missing - strays;
  return strays === 0 || strays <= values / 100 || (strays === 1 && values >= 20);
}

/** How to read a column again, or undefined if this reading stands. */
export function nextMode(file: DelimitedFile, reading: Reading): ScanMode | undefined {
  const { mode, traits, strays, missing, tried, request } = reading;
  const { dateOrder } = file.context.settings;
  const rowCount = file.index.starts.length;
  if (mode === 'codes') return undefined;
  if (!isMark(mode)) {
    if (!hasFewStrays(reading, rowCount)) return 'codes';
    const shown = orderShownBy(traits);
    return !dateOrder && traits & DateTrait.EITHER_ORDER && shown !== mode ? shown : undefined;
  }
  const mayBeOtherMark =
    traits & ScanTrait.OTHER_MARK && !(traits & NumberTrait.SETTLED) && !givenMark(file, request.index);
  if (mayBeOtherMark && !tried.includes(otherMark(mode))) return otherMark(mode);
  if (request.readAs === 'numbers') return undefined;
  if (strays > 0 && strays + missing === rowCount) return dateOrder ?? 'dmy';
  return traits & NumberTrait.CODE || !hasFewStrays(reading, rowCount) ? 'codes' : undefined;
}

function ambiguousCell(file: DelimitedFile, column: number): string {
  const rows = new RowCache(file.index);
  for (let row = 0; ; row++) {
    const cell = rows.text(row, column).trim();
    if ((readNumberText(cell, 'point')?.traits ?? 0) & NumberTrait.AMBIGUOUS) return cell;
  }
}

export function isAmbiguous({ mode, traits }: Reading): boolean {
  return isMark(mode) && (traits & (NumberTrait.AMBIGUOUS | NumberTrait.SETTLED)) === NumberTrait.AMBIGUOUS;
}

/** The mark for columns that do not show their own, such as one that holds only 1,234 and 5,678. */
export function fileMark(
  file: DelimitedFile,
  readings: readonly Reading[],
  warnings: Warning[],
): DecimalMark {
  const settled = readings.filter(({ mode, traits }) => isMark(mode) && traits & NumberTrait.SETTLED);
  const shown = new Set(settled.map(({ mode }) => mode as DecimalMark));
  if (shown.size === 1) return [...shown][0];
  const { separator } = file.index.dialect;
  for (const { request } of readings.filter(isAmbiguous)) {
    const cell = ambiguousCell(file, request.index);
    if (cell.includes('.') && separator !== SEPARATORS.semicolon && shown.size === 0) continue;
    const doubt = `Column ${quote(file.names[request.index])} has numbers such as ${quote(cell)}, and the file does not show whether that mark is decimal or separates thousands.`;
    if (separator !== COMMA) {
      throw new InputError(
        'DECIMAL_MARK_UNCLEAR',
        `${doubt} Set ${optionName('decimalMark')} to point or comma.`,
        'decimalMark',
      );
    }
    warnings.push({
      code: 'DECIMAL_POINT_ASSUMED',
      message: `${doubt} The decimal mark was taken to be a point; if it is not, set ${optionName('decimalMark')} to comma.`,
    });
  }
  return 'point';
}
