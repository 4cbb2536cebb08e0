import type { SchemaElement } from 'hyparquet';
import type { Stored } from '../parquet/pages.ts';
import { toUnscaled, unscaledBytes } from '../parquet/stored-numbers.ts';
import { cannotSurvive } from '../refusals.ts';
import type { ColumnStorage } from '../source.ts';
import { DAY, readDateText } from '../values/date-text.ts';

/** Arrow reads no more. */
const MOST_DECIMAL_DIGITS = 76;

export interface DecimalSize {
  wholeDigits: number;
  scale: number;
}

export interface TypedColumn {
  name: string;
  storage: ColumnStorage;
  decimalSize?: DecimalSize;
}

/** A column's Parquet type, and how a cell's text becomes a value of it. */
export interface Encoding {
  element: Omit<SchemaElement, 'name'>;
  store: (text: string) => Stored | string;
}

function decimalEncoding(name: string, { wholeDigits, scale }: DecimalSize): Encoding {
  const precision = wholeDigits + scale;
  if (precision > MOST_DECIMAL_DIGITS) {
    throw cannotSurvive(
      name,
      `needs ${precision} digits, and a Parquet decimal holds ${MOST_DECIMAL_DIGITS}`,
      'Write CSV instead.',
    );
  }
  const length = Math.ceil((precision * Math.log2(10) + 1) / 8);
  const logical_type = { type: 'DECIMAL', precision, scale } as const;
  return {
    element: {
      type: 'FIXED_LEN_BYTE_ARRAY',
      type_length: length,
      converted_type: 'DECIMAL',
      precision,
      scale,
      logical_type,
    },
    store: (text) => unscaledBytes(toUnscaled(text, scale), length),
  };
}

function timestampEncoding(name: string, { utc = false, nanoseconds }: ColumnStorage): Encoding {
  function store(text: string): bigint {
    const date = readDateText(text, 'dmy')!;
    const exact = BigInt(date.milliseconds) * 1_000_000n + BigInt(date.nanoseconds);
    if (!nanoseconds) return exact / 1000n;
    if (BigInt.asIntN(64, exact) === exact) return exact;
    throw cannotSurvive(
      name,
      `has nanoseconds, and ${text} is outside the years that Parquet holds them for`,
      'Write CSV instead.',
    );
  }
  const unit = nanoseconds ? 'NANOS' : 'MICROS';
  return {
    element: { type: 'INT64', logical_type: { type: 'TIMESTAMP', isAdjustedToUTC: utc, unit } },
    store,
  };
}

export function encodingOf({ name, storage, decimalSize }: TypedColumn): Encoding {
  switch (storage.type) {
    case 'integer':
      return { element: { type: 'INT64' }, store: BigInt };
    case 'number':
    case 'empty':
      return { element: { type: 'DOUBLE' }, store: Number };
    case 'boolean':
      return { element: { type: 'BOOLEAN' }, store: (text) => text === 'true' };
    case 'decimal':
      return decimalEncoding(name, decimalSize!);
    case 'timestamp':
      return timestampEncoding(name, storage);
    case 'date':
      return {
        element: { type: 'INT32', converted_type: 'DATE', logical_type: { type: 'DATE' } },
        store: (text) => readDateText(text, 'dmy')!.milliseconds / DAY,
      };
    default:
      return {
        element: { type: 'BYTE_ARRAY', converted_type: 'UTF8', logical_type: { type: 'STRING' } },
        store: String,
      };
  }
}

export function schemaOf(columns: readonly TypedColumn[]): SchemaElement[] {
  const elements = columns.map((column) => ({
    ...encodingOf(column).element,
    name: column.name,
    repetition_type: 'OPTIONAL' as const,
  }));
  return [{ name: 'schema', num_children: columns.length }, ...elements];
}
