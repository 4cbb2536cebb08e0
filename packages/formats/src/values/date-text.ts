import type { ColumnProfile } from '../source.ts';

export type DateOrder = 'dmy' | 'mdy';

/** What a date's spelling shows. A column's traits are the union of its cells'. */
export const DateTrait = {
  NOT_ISO: 1,
  TIME: 2,
  NANOSECONDS: 4,
  LOCAL: 8,
  UTC: 16,
  OFFSET: 32,
  ONLY_DMY: 64,
  ONLY_MDY: 128,
  EITHER_ORDER: 256,
} as const;

export interface ReadDate {
  /** Since 1970, in whole milliseconds. A time without a zone counts as UTC. */
  milliseconds: number;
  /** The rest of the fraction of a second. */
  nanoseconds: number;
  traits: number;
}

export const DAY = 86_400_000;
const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);
const CLOCK = String.raw`(?:(?:T|,? +)(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d{1,9}))?)? ?([AP]M)? ?(Z|UTC|GMT|[-+]\d\d(?::?\d\d)?)?)?$`;
const spelling = (date: string) =>
  new RegExp(`^(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?${date}${CLOCK}`, 'i');

const YEAR_FIRST = spelling(String.raw`(\d{4})[-/.](\d\d?)[-/.](\d\d?)`);
// With dots, a year needs four digits: 1.2.10 is a version.
const YEAR_LAST = spelling(String.raw`(\d\d?)[-/.](\d\d?)(?:[-/]|\.(?=\d{4}))(\d{4}|\d\d)`);
const DAY_THEN_NAME = spelling(
  String.raw`(\d\d?)(?:st|nd|rd|th|\.)?[- /]?([a-z]{3,9})[.,]?[- /]?(\d{4}|\d\d)`,
);
const NAME_THEN_DAY = spelling(String.raw`([a-z]{3,9})\.?[- ](\d\d?)(?:st|nd|rd|th)?,?[- ](\d{4})`);
const ISO = /^\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[-+]\d\d(?::?\d\d)?)?)?$/;
const LONGEST_DATE = 64;

function midnight(yearText: string, month: number, day: number): number {
  const written = Number(yearText);
  const year = yearText.length === 4 ? written : written + (written < 69 ? 2000 : 1900);
  if (month < 1 || month > 12 || day < 1) return NaN;
  // Date.UTC takes years below 100 for 19xx. The calendar repeats after 400 years, which are 146,097 days.
  const time = Date.UTC(year + 400, month - 1, day);
  return day <= 28 || time < Date.UTC(year + 400, month, 1) ? time - 146_097 * DAY : NaN;
}

const monthNamed = (name: string) => MONTHS.findIndex((month) => month.startsWith(name.toLowerCase())) + 1;

function readDay(text: string, order: DateOrder): [RegExpExecArray, number, number] | undefined {
  let parts;
  if ((parts = YEAR_FIRST.exec(text))) return [parts, midnight(parts[1], +parts[2], +parts[3]), 0];
  if ((parts = DAY_THEN_NAME.exec(text)))
    return [parts, midnight(parts[3], monthNamed(parts[2]), +parts[1]), 0];
  if ((parts = NAME_THEN_DAY.exec(text)))
    return [parts, midnight(parts[3], monthNamed(parts[1]), +parts[2]), 0];
  if (!(parts = YEAR_LAST.exec(text))) return undefined;
  const dmy = midnight(parts[3], +parts[2], +parts[1]);
  const mdy = midnight(parts[3], +parts[1], +parts[2]);
  if (Number.isNaN(mdy)) return [parts, dmy, DateTrait.ONLY_DMY];
  if (Number.isNaN(dmy)) return [parts, mdy, DateTrait.ONLY_MDY];
  return [parts, order === 'dmy' ? dmy : mdy, dmy === mdy ? 0 : DateTrait.EITHER_ORDER];
}

function offsetMinutes(zone: string): number {
  const digits = zone.replaceAll(/\D/g, '');
  return (zone[0] === '-' ? -1 : 1) * (Number(digits.slice(0, 2)) * 60 + Number(digits.slice(2)));
}

/** Reads a trimmed cell in the usual spellings of a date. `order` matters only where both orders give one. */
export function readDateText(text: string, order: DateOrder): ReadDate | undefined {
  const day = text.length <= LONGEST_DATE && readDay(text, order);
  if (!day || Number.isNaN(day[1])) return undefined;
  const [[, , , , hour, minute, second = '0', fraction = '', half, zone], start, orderTraits] = day;
  let traits = orderTraits | (ISO.test(text) ? 0 : DateTrait.NOT_ISO);
  if (!hour) return { milliseconds: start, nanoseconds: 0, traits: traits | DateTrait.LOCAL };
  if (+hour > (half ? 12 : 23) || +minute > 59 || +second > 59) return undefined;

  const hours = half ? (+hour % 12) + (half.toUpperCase() === 'PM' ? 12 : 0) : +hour;
  const offset = zone ? offsetMinutes(zone) : 0;
  const subsecond = fraction ? Number(fraction.padEnd(9, '0')) : 0;
  traits |= DateTrait.TIME | (zone ? (offset === 0 ? DateTrait.UTC : DateTrait.OFFSET) : DateTrait.LOCAL);
  if (subsecond % 1000 !== 0) traits |= DateTrait.NANOSECONDS;
  const seconds = (hours * 60 + +minute - offset) * 60 + +second;
  return {
    milliseconds: start + seconds * 1000 + Math.floor(subsecond / 1e6),
    nanoseconds: subsecond % 1e6,
    traits,
  };
}

/** The order that a column's unambiguous dates show, if they agree. */
export function orderShownBy(traits: number): DateOrder | undefined {
  const shown = traits & (DateTrait.ONLY_DMY | DateTrait.ONLY_MDY);
  return shown === DateTrait.ONLY_DMY ? 'dmy' : shown === DateTrait.ONLY_MDY ? 'mdy' : undefined;
}

/** Only ISO dates become typed ones. Other spellings, and offsets from UTC, survive only as text. */
export function describeDates(traits: number, givenOrder?: DateOrder): Omit<ColumnProfile, 'missing'> {
  const has = (trait: number) => (traits & trait) !== 0;
  const utc = has(DateTrait.UTC);
  const ambiguousDates = has(DateTrait.EITHER_ORDER) && !givenOrder && !orderShownBy(traits);
  if (has(DateTrait.NOT_ISO | DateTrait.OFFSET) || (utc && has(DateTrait.LOCAL))) {
    return { content: 'dates', type: 'text', ambiguousDates };
  }
  return {
    content: 'dates',
    type: has(DateTrait.TIME) ? 'timestamp' : 'date',
    utc,
    nanoseconds: has(DateTrait.NANOSECONDS),
  };
}
