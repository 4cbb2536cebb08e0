import { appendFileSync, writeFileSync } from 'node:fs';
import type { Execution } from '@ballast/core';
import type { SchemaElement } from 'hyparquet';
import { ByteSink } from '../files/byte-sink.ts';
import { ChunkWriter } from '../parquet/chunk-writer.ts';
import { leavesOf } from '../parquet/footer.ts';
import type { Stored } from '../parquet/pages.ts';
import { splitDecimal, toUnscaled, unscaledBytes } from '../parquet/stored-numbers.ts';
import { MAGIC, type WrittenGroup, appendFooter, writtenChunk } from '../parquet/write-footer.ts';
import { cannotSurvive } from '../refusals.ts';
import type { BatchColumn, ColumnStorage } from '../source.ts';
import { readDateText } from '../values/date-text.ts';
import { type Rows, forEachBatch } from './rows.ts';

const GROUP_BYTES = 2 ** 26;
const GROUP_CELLS = 2 ** 23;
const DAY = 86_400_000;
/** Arrow reads no more. */
const MOST_DECIMAL_DIGITS = 76;

interface DecimalSize {
  wholeDigits: number;
  scale: number;
}

interface Encoding {
  element: Omit<SchemaElement, 'name'>;
  store: (text: string) => Stored | string;
}

/** A decimal column's schema depends on all of its cells, which takes a pass of its own. */
async function measureDecimals(rows: Rows, { signal }: Execution): Promise<Map<number, DecimalSize>> {
  const columns = [...rows.storage.keys()].filter((column) => rows.storage[column].type === 'decimal');
  const sizes = new Map(columns.map((column) => [column, { wholeDigits: 1, scale: 0 }]));
  if (sizes.size === 0) return sizes;
  await forEachBatch(rows, { signal }, (batch) => {
    for (const [column, size] of sizes) {
      for (const text of batch[column] as (string | null)[]) {
        const { digits, scale } = splitDecimal(text?.replace(/^-/, '') ?? '0');
        size.wholeDigits = Math.max(size.wholeDigits, digits.length - scale);
        size.scale = Math.max(size.scale, scale);
      }
    }
  });
  return sizes;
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

function encodingOf(name: string, storage: ColumnStorage, decimalSize: DecimalSize | undefined): Encoding {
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

function addCells(writer: ChunkWriter, cells: BatchColumn, { element, store }: Encoding): void {
  if (cells instanceof Float64Array && element.type === 'DOUBLE' && !cells.some(Number.isNaN))
    return writer.doubles(cells);
  for (const cell of cells) {
    if (cell === null || Number.isNaN(cell)) writer.absent();
    else writer.value(typeof cell === 'string' ? store(cell) : cell);
  }
}

export async function writeParquet(rows: Rows, path: string, execution: Execution): Promise<void> {
  const decimalSizes = await measureDecimals(rows, execution);
  const encodings = rows.names.map((name, column) =>
    encodingOf(name, rows.storage[column], decimalSizes.get(column)),
  );
  const schema: SchemaElement[] = [
    { name: 'schema', num_children: encodings.length },
    ...encodings.map(({ element }, column) => ({
      ...element,
      name: rows.names[column],
      repetition_type: 'OPTIONAL' as const,
    })),
  ];
  const leaves = leavesOf(schema);
  const sinks = leaves.map(() => new ByteSink());
  const writers = leaves.map((leaf, column) => new ChunkWriter(sinks[column], leaf));
  const groups: WrittenGroup[] = [];
  let position = MAGIC.length;
  let rowCount = 0;

  function endGroup(): void {
    const chunks = leaves.map((leaf, column) => {
      const size = writers[column].endChunk();
      appendFileSync(path, sinks[column].take());
      position += size.length;
      return writtenChunk(leaf, position - size.length, size);
    });
    groups.push({ rowCount, chunks });
    rowCount = 0;
  }

  writeFileSync(path, MAGIC);
  await forEachBatch(rows, execution, (batch) => {
    batch.forEach((cells, column) => addCells(writers[column], cells, encodings[column]));
    rowCount += batch[0].length;
    const bytes = sinks.reduce((total, { length }) => total + length, 0);
    if (bytes >= GROUP_BYTES || rowCount * leaves.length >= GROUP_CELLS) endGroup();
  });
  if (rowCount > 0) endGroup();
  appendFooter(path, schema, groups);
}
