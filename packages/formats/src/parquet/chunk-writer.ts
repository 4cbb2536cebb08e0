import type { ParquetType } from 'hyparquet';
import { ByteWriter } from 'hyparquet-writer/src/bytewriter.js';
import { writePageHeader } from 'hyparquet-writer/src/datapage.js';
import { writeRleBitPackedHybrid } from 'hyparquet-writer/src/encoding.js';
import { snappyCompressor } from 'hysnappy';
import { ByteSink } from '../files/byte-sink.ts';
import type { Leaf } from './footer.ts';
import type { Stored } from './pages.ts';

/** What a footer must say about a written chunk, apart from where it is. */
export interface ChunkSize {
  length: number;
  unpackedLength: number;
  entryCount: number;
  compressed: boolean;
}

const PAGE_BYTES = 2 ** 19;
const TRIAL_BYTES = 2 ** 14;
/** Measurements seldom shrink by this much, and then compressing them only costs time. */
const WORTHWHILE_SHARE = 0.85;

let compress: ((bytes: Uint8Array) => Uint8Array) | undefined;

/** Appends a value in the plain encoding, but a boolean as a whole byte. */
export function putValue(sink: ByteSink, type: ParquetType, value: Stored | string): void {
  sink.reserve(12);
  const { view, length: at } = sink;
  switch (type) {
    case 'BOOLEAN':
      return sink.byte(Number(value));
    case 'INT32':
    case 'FLOAT':
      if (type === 'INT32') view.setInt32(at, value as number, true);
      else view.setFloat32(at, value as number, true);
      sink.length += 4;
      return;
    case 'DOUBLE':
      view.setFloat64(at, value as number, true);
      sink.length += 8;
      return;
    case 'INT64':
    case 'INT96':
      view.setBigInt64(at, BigInt(value as bigint), true);
      if (type === 'INT96') view.setInt32(at + 8, Number((value as bigint) >> 64n), true);
      sink.length += type === 'INT96' ? 12 : 8;
      return;
    case 'FIXED_LEN_BYTE_ARRAY':
      return sink.copy(value as Uint8Array);
    case 'BYTE_ARRAY':
      sink.length += 4;
      if (typeof value === 'string') sink.text(value);
      else sink.copy(value as Uint8Array);
      sink.view.setUint32(at, sink.length - at - 4, true);
  }
}

function packBits(flags: Uint8Array): Uint8Array {
  const bits = new Uint8Array(Math.ceil(flags.length / 8));
  for (let place = 0; place < flags.length; place++) bits[place >> 3] |= flags[place] << (place & 7);
  return bits;
}

function encodeLevels(writer: ByteWriter, levels: Uint8Array, maxLevel: number): void {
  if (maxLevel === 0) return;
  const start = writer.offset;
  writer.appendUint32(0);
  const length = writeRleBitPackedHybrid(writer, levels, 32 - Math.clz32(maxLevel));
  writer.view.setUint32(start, length, true);
}

/** Writes column chunks into `out`, one after another, as pages of plainly encoded values. */
export class ChunkWriter {
  readonly #out: ByteSink;
  readonly #definitions = new ByteSink();
  readonly #repetitions = new ByteSink();
  readonly #values = new ByteSink();
  #leaf: Leaf;
  #pending = 0;
  #size: Partial<ChunkSize> = {};

  constructor(out: ByteSink, leaf: Leaf) {
    this.#out = out;
    this.#leaf = leaf;
  }

  /** Turns to another leaf, between chunks. */
  use(leaf: Leaf): this {
    this.#leaf = leaf;
    return this;
  }

  /** Adds an entry that has a value. */
  value(value: Stored | string, repetition = 0): void {
    this.#entry(this.#leaf.maxDefinition, repetition);
    putValue(this.#values, this.#leaf.element.type!, value);
  }

  /** Adds an entry whose value `putValue` has already encoded. */
  encoded(bytes: Uint8Array, from: number, to: number, repetition: number): void {
    this.#entry(this.#leaf.maxDefinition, repetition);
    this.#values.copy(bytes, from, to);
  }

  /** Adds a null or, inside a nested column, an entry that is defined only so far. */
  absent(definition = 0, repetition = 0): void {
    this.#entry(definition, repetition);
  }

  /** Adds rows that all have a value to a flat column of doubles. */
  doubles(values: Float64Array): void {
    if (this.#isPageFull()) this.#endPage();
    const definitions = this.#definitions;
    definitions.reserve(values.length);
    definitions.bytes.fill(1, definitions.length, (definitions.length += values.length));
    this.#values.copy(new Uint8Array(values.buffer, values.byteOffset, values.byteLength));
    this.#pending += values.length;
  }

  endChunk(): ChunkSize {
    this.#endPage();
    const size = this.#size as ChunkSize;
    this.#size = {};
    return size;
  }

  #isPageFull(): boolean {
    return this.#values.length + this.#pending >= PAGE_BYTES;
  }

  #entry(definition: number, repetition: number): void {
    if (repetition === 0 && this.#isPageFull()) this.#endPage();
    this.#definitions.byte(definition);
    if (this.#leaf.maxRepetition > 0) this.#repetitions.byte(repetition);
    this.#pending++;
  }

  #endPage(): void {
    if (this.#pending === 0) return;
    const { element, maxDefinition, maxRepetition } = this.#leaf;
    const levels = new ByteWriter();
    encodeLevels(levels, this.#repetitions.take(), maxRepetition);
    encodeLevels(levels, this.#definitions.take(), maxDefinition);
    const values = element.type === 'BOOLEAN' ? packBits(this.#values.take()) : this.#values.take();

    compress ??= snappyCompressor();
    const trial = values.subarray(0, TRIAL_BYTES);
    const { compressed = compress(trial).length < WORTHWHILE_SHARE * trial.length, ...earlier } = this.#size;
    const parts = compressed
      ? [compress(Buffer.concat([levels.getBytes(), values]))]
      : [levels.getBytes(), values];
    const unpackedLength = levels.offset + values.length;
    const length = compressed ? parts[0].length : unpackedLength;
    const header = new ByteWriter();
    writePageHeader(header, {
      type: 'DATA_PAGE',
      uncompressed_page_size: unpackedLength,
      compressed_page_size: length,
      data_page_header: {
        num_values: this.#pending,
        encoding: 'PLAIN',
        definition_level_encoding: 'RLE',
        repetition_level_encoding: 'RLE',
      },
    });
    for (const part of [header.getBytes(), ...parts]) this.#out.copy(part);
    this.#size = {
      compressed,
      length: (earlier.length ?? 0) + header.offset + length,
      unpackedLength: (earlier.unpackedLength ?? 0) + header.offset + unpackedLength,
      entryCount: (earlier.entryCount ?? 0) + this.#pending,
    };
    this.#pending = 0;
  }
}
