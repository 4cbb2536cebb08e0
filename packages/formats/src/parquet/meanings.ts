import { isUtf8 } from 'node:buffer';
import type { SchemaElement, TimeUnit } from 'hyparquet';
import { DEFAULT_PARSERS, parseFloat16 } from 'hyparquet/src/convert.js';
import type { ColumnStorage } from '../source.ts';
import { DAY } from '../values/date-text.ts';
import { POINT, numberText } from '../values/number-writer.ts';
import type { Stored } from './pages.ts';
import {
  decimalText,
  halfFloatBytes,
  shortestSingle,
  toUnscaled,
  unscaledBytes,
  unscaledOf,
} from './stored-numbers.ts';

/** What a leaf's stored values stand for. */
export interface Meaning {
  storage: ColumnStorage;
  /** Null for NaN, and undefined for bytes that are not text. */
  toText: (value: Stored) => string | null | undefined;
  /** A number, a boolean as 0 or 1, or a date in milliseconds. */
  toNumber?: (value: Stored) => number;
  /** The nearest value that a column of numbers can store. */
  fromNumber?: (value: number) => Stored;
}

const BILLION = 1_000_000_000n;
const NANOSECONDS: Record<TimeUnit, bigint> = { MILLIS: 1_000_000n, MICROS: 1000n, NANOS: 1n };
const JULIAN_DAY_OF_1970 = 2_440_588n;

const clamp = <T extends number | bigint>(value: T, least: T, most: T) =>
  value < least ? least : value > most ? most : value;

function float(
  toNumber: (value: Stored) => number,
  fromNumber: (value: number) => Stored,
  shorten = (value: number) => value,
): Meaning {
  const toText = (value: Stored) => {
    const number = toNumber(value);
    return Number.isNaN(number) ? null : numberText(shorten(number), POINT).replace(/^-?\d+$/, '$&.0');
  };
  return { storage: { type: 'number' }, toText, toNumber, fromNumber };
}

function integer({ type, converted_type, logical_type }: SchemaElement): Meaning {
  const logical = logical_type?.type === 'INTEGER' ? logical_type : undefined;
  const bits = logical?.bitWidth ?? Number((converted_type ?? type)!.replaceAll(/\D/g, ''));
  const signed = logical?.isSigned ?? !converted_type?.startsWith('UINT');
  const exact = (value: Stored) =>
    signed
      ? (value as number | bigint)
      : type === 'INT32'
        ? (value as number) >>> 0
        : BigInt.asUintN(64, value as bigint);
  const most = 2 ** (signed ? bits - 1 : bits) - (bits < 64 ? 1 : 2048);
  const least = signed ? -(2 ** (bits - 1)) : 0;
  const nearest = (value: number) => clamp(Math.round(value), least, most);
  return {
    storage: { type: 'integer' },
    toText: (value) => String(exact(value)),
    toNumber: signed ? Number : (value) => Number(exact(value)),
    fromNumber: type === 'INT32' ? (value) => nearest(value) | 0 : (value) => BigInt(nearest(value)),
  };
}

function decimal(element: SchemaElement): Meaning {
  const { scale = 0, precision = 38 } =
    element.logical_type?.type === 'DECIMAL' ? element.logical_type : element;
  const most = 10n ** BigInt(precision) - 1n;
  const toText = (value: Stored) => decimalText(unscaledOf(value), scale);
  function fromNumber(value: number): Stored {
    const unscaled = clamp(toUnscaled(String(value), scale), -most, most);
    if (element.type === 'INT32') return Number(unscaled);
    return element.type === 'INT64'
      ? unscaled
      : unscaledBytes(unscaled, element.type_length ?? Math.ceil(precision / 2) + 1);
  }
  return { storage: { type: 'decimal' }, toText, toNumber: (value) => Number(toText(value)), fromNumber };
}

function instantText(nanoseconds: bigint): string | undefined {
  const fraction = ((nanoseconds % BILLION) + BILLION) % BILLION;
  const date = new Date(Number((nanoseconds - fraction) / NANOSECONDS.MILLIS));
  if (Number.isNaN(date.getTime())) return undefined;
  const decimals =
    fraction === 0n
      ? ''
      : `.${String(fraction)
          .padStart(9, '0')
          .replace(/(?:000)+$/, '')}`;
  return date.toISOString().slice(0, -5) + decimals;
}

function timestamp(toNanoseconds: (value: Stored) => bigint, utc: boolean): Meaning {
  return {
    storage: { type: 'timestamp', utc },
    toText: (value) => instantText(toNanoseconds(value))?.concat(utc ? 'Z' : ''),
    toNumber: (value) => Number(toNanoseconds(value) / NANOSECONDS.MILLIS),
  };
}

function temporal({ type, converted_type, logical_type }: SchemaElement): Meaning | undefined {
  if (type === 'INT96') {
    const dayLength = BigInt(DAY) * NANOSECONDS.MILLIS;
    const days = (value: Stored) => ((value as bigint) >> 64n) - JULIAN_DAY_OF_1970;
    return timestamp((value) => days(value) * dayLength + BigInt.asIntN(64, value as bigint), false);
  }
  const [kind, oldUnit] = logical_type ? [logical_type.type] : (converted_type?.split('_') ?? []);
  if (kind === 'DATE') {
    const toNumber = (value: Stored) => (value as number) * DAY;
    const toText = (value: Stored) => instantText(BigInt(toNumber(value)) * NANOSECONDS.MILLIS)?.slice(0, -9);
    return { storage: { type: 'date' }, toText, toNumber };
  }
  if (kind !== 'TIMESTAMP' && kind !== 'TIME') return undefined;
  const { unit, isAdjustedToUTC } =
    logical_type && 'unit' in logical_type
      ? logical_type
      : { unit: oldUnit as TimeUnit, isAdjustedToUTC: true };
  const toNanoseconds = (value: Stored) => BigInt(value as bigint) * NANOSECONDS[unit];
  if (kind === 'TIMESTAMP') return timestamp(toNanoseconds, isAdjustedToUTC);
  return { storage: { type: 'text' }, toText: (value) => instantText(toNanoseconds(value))?.slice(11) };
}

function bytesText(value: Stored): string | undefined {
  const { buffer, byteOffset, length } = value as Uint8Array;
  const bytes = Buffer.from(buffer, byteOffset, length);
  const text = bytes.toString();
  return text.includes('\uFFFD') && !isUtf8(bytes) ? undefined : text;
}

export function meaningOf(element: SchemaElement): Meaning {
  const { type, converted_type, logical_type } = element;
  const kind = logical_type?.type ?? converted_type;
  if (kind === 'NULL') return { storage: { type: 'empty' }, toText: () => null };
  if (kind === 'DECIMAL') return decimal(element);
  if (kind === 'FLOAT16')
    return float((value) => parseFloat16(value as Uint8Array)!, halfFloatBytes, shortestSingle);
  if (kind === 'UUID')
    return {
      storage: { type: 'text' },
      toText: (value) => DEFAULT_PARSERS.uuidFromBytes(value as Uint8Array),
    };
  if (type === 'BOOLEAN') return { storage: { type: 'boolean' }, toText: String, toNumber: Number };
  if (type === 'DOUBLE') return float(Number, Number);
  if (type === 'FLOAT') return float(Number, Math.fround, shortestSingle);
  if (type !== 'BYTE_ARRAY' && type !== 'FIXED_LEN_BYTE_ARRAY') return temporal(element) ?? integer(element);
  const isText = kind === 'STRING' || kind === 'UTF8' || kind === 'ENUM' || kind === 'JSON';
  // Old writers store text as bare bytes, so those are text for as long as they read as such.
  return {
    storage: { type: isText ? 'text' : 'binary' },
    toText: isText || !kind ? bytesText : () => undefined,
    fromNumber: (value) => Buffer.from(numberText(value, POINT)),
  };
}
