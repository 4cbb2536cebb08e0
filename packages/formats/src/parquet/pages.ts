import zlib from 'node:zlib';
import { quote } from '@ballast/core';
import type { Compressors } from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { parquetHeader } from 'hyparquet/src/column.js';
import { DEFAULT_PARSERS } from 'hyparquet/src/convert.js';
import { decompressPage, readDataPage, readDataPageV2 } from 'hyparquet/src/datapage.js';
import { readPlain } from 'hyparquet/src/plain.js';
import { readVarInt } from 'hyparquet/src/thrift.js';
import { readBytes } from '../files/file-bytes.ts';
import { brokenFile, forThreads, messageOf } from '../refusals.ts';
import { type Chunk, type Leaf, type ParquetFile, isFlat } from './footer.ts';

/** A value as Parquet stores it, before its logical type gives it a meaning. */
export type Stored = number | bigint | boolean | Uint8Array;
export type StoredValues = ArrayLike<Stored>;

/**
 * A stretch of a leaf. Each entry has a definition and a repetition level, if the leaf has such levels,
 * and the fully defined entries have a value. In a flat column an entry is a row.
 */
export interface Entries {
  count: number;
  definitions: ArrayLike<number>;
  repetitions: ArrayLike<number>;
  values: StoredValues;
}

/** With a dictionary, the values are indices into it. */
export interface Page extends Entries {
  dictionary?: StoredValues;
}

type NativeUnpack = (bytes: Uint8Array, options: { maxOutputLength: number; chunkSize: number }) => Buffer;

const native = (unpack: NativeUnpack) => (bytes: Uint8Array, length: number) =>
  unpack(bytes, { maxOutputLength: Math.max(1, length), chunkSize: Math.max(64, length + 1) });

const DECOMPRESSORS: Compressors = {
  ...compressors,
  GZIP: native(zlib.gunzipSync),
  BROTLI: native(zlib.brotliDecompressSync),
  // Node has had zstd of its own since version 22.15.
  ...('zstdDecompressSync' in zlib && { ZSTD: native(zlib.zstdDecompressSync) }),
};

const HEADER_GUESS = 2 ** 12;

const readerOf = (bytes: Uint8Array) => ({
  view: new DataView(bytes.buffer, bytes.byteOffset, bytes.length),
  offset: 0,
});

/** A header states no length, and its statistics can make it long. */
function readHeader(path: string, position: number, available: number) {
  for (let length = HEADER_GUESS; ; length *= 64) {
    const reader = readerOf(readBytes(path, position, Math.min(length, available)));
    try {
      return { header: parquetHeader(reader), headerLength: reader.offset };
    } catch (error) {
      if (length >= available) throw error;
    }
  }
}

/**
 * Most nullable columns have no nulls, and then their levels are a single run. Reading the rest of such a page
 * as a required column's saves expanding and counting the levels, a third of the time for numbers.
 */
function readFirstVersionPage(
  leaf: Leaf,
  ...[bytes, header, decoder]: Parameters<typeof readDataPage>
): ReturnType<typeof readDataPage> {
  const reader = { ...readerOf(bytes), offset: 4 };
  const count = header.num_values;
  const hasNoNulls =
    isFlat(leaf) &&
    leaf.maxDefinition === 1 &&
    count > 0 &&
    readVarInt(reader) === 2 * count &&
    bytes[reader.offset] === 1;
  if (!hasNoNulls) return readDataPage(bytes, header, decoder);
  const values = bytes.subarray(4 + reader.view.getUint32(0, true));
  const page = readDataPage(values, header, { ...decoder, schemaPath: leaf.schemaPath.slice(0, 1) });
  return { ...page, definitionLevels: new Uint8Array(count).fill(1) };
}

function* decodePages(
  path: string,
  leaf: Leaf,
  chunk: Chunk,
  isSkipped?: (count: number) => boolean,
): Generator<Page> {
  const { element, schemaPath } = leaf;
  const { type, codec, path_in_schema: pathInSchema, num_values } = chunk.meta;
  const decoder = {
    pathInSchema,
    type,
    element,
    schemaPath,
    codec,
    parsers: DEFAULT_PARSERS,
    compressors: DECOMPRESSORS,
  };
  const end = chunk.start + chunk.length;
  let dictionary: StoredValues | undefined;
  for (let position = chunk.start, left = Number(num_values); left > 0;) {
    const { header, headerLength } = readHeader(path, position, end - position);
    const start = position + headerLength;
    position = start + header.compressed_page_size;
    if (!(position >= start && position <= end)) throw new Error('a page lies outside its column');
    const packed = () => readBytes(path, start, header.compressed_page_size);
    const size = header.uncompressed_page_size;
    const unpacked = () =>
      size === 0 ? new Uint8Array(0) : decompressPage(packed(), size, codec, DECOMPRESSORS);
    if (header.dictionary_page_header) {
      dictionary = readPlain(
        readerOf(unpacked()),
        type,
        header.dictionary_page_header.num_values,
        element.type_length,
      );
      continue;
    }
    const { num_values: count, encoding } = header.data_page_header ?? header.data_page_header_v2!;
    if (!(count >= 0 && count <= left)) throw new Error('a page has more values than its column');
    left -= count;
    if (isSkipped?.(count)) continue;
    const { definitionLevels, repetitionLevels, dataPage } = header.data_page_header
      ? readFirstVersionPage(leaf, unpacked(), header.data_page_header, decoder)
      : readDataPageV2(packed(), header, decoder);
    if (dataPage.length < count && definitionLevels.some((level) => level > leaf.maxDefinition))
      throw new Error('a level is too deep');
    const page: Page = {
      count,
      definitions: definitionLevels,
      repetitions: repetitionLevels,
      values: dataPage,
    };
    yield encoding.endsWith('_DICTIONARY')
      ? { ...page, dictionary: checked(dictionary, dataPage as number[]) }
      : page;
  }
}

function checked(dictionary: StoredValues | undefined, indices: ArrayLike<number>): StoredValues {
  const size = dictionary?.length ?? 0;
  for (let place = 0; place < indices.length; place++) {
    if (!(indices[place] < size)) throw new Error('a value is not in its dictionary');
  }
  return dictionary ?? [];
}

/** Reads a leaf's pages in one row group, one at a time. Those that `isSkipped` are not even unpacked. */
export function* readPages(
  file: ParquetFile,
  leaf: Leaf,
  group: number,
  isSkipped?: (count: number) => boolean,
): Generator<Page> {
  const chunk = leaf.chunks[group];
  try {
    const rowCount = file.groupStarts[group + 1] - file.groupStarts[group];
    if (leaf.maxRepetition === 0 && Number(chunk.meta.num_values) !== rowCount)
      throw new Error('rows are missing');
    yield* decodePages(file.path, leaf, chunk, isSkipped);
  } catch (error) {
    if (error instanceof Error && 'syscall' in error) throw error;
    const fault = `column ${quote(leaf.schemaPath[1].element.name)} is damaged (${messageOf(error)})`;
    throw forThreads(brokenFile(file.name, fault));
  }
}

export function valueAt({ values, dictionary }: Page, place: number): Stored {
  return dictionary ? dictionary[values[place] as number] : values[place];
}

/** Calls `visit` for each row of a flat column's page, with what `convert` makes of its value, or with null. */
export function pageVisitor<T>(
  convert: (value: Stored) => T,
): (page: Page, visit: (value: T | null) => void) => void {
  let known: StoredValues | undefined;
  let converted = new Map<number, T>();
  return ({ count, definitions, values, dictionary }, visit) => {
    if (dictionary && dictionary !== known) [known, converted] = [dictionary, new Map()];
    for (let entry = 0, place = 0; entry < count; entry++) {
      if (values.length < count && definitions[entry] === 0) visit(null);
      else if (!dictionary) visit(convert(values[place++]));
      else {
        const index = values[place++] as number;
        let value = converted.get(index);
        if (value === undefined) converted.set(index, (value = convert(dictionary[index])));
        visit(value);
      }
    }
  };
}
