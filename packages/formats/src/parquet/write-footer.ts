import { appendFileSync } from 'node:fs';
import type { ColumnMetaData, ConvertedType, FileMetaData, KeyValue, SchemaElement } from 'hyparquet';
import { ByteWriter } from 'hyparquet-writer/src/bytewriter.js';
import { writeMetadata } from 'hyparquet-writer/src/metadata.js';
import type { ChunkSize } from './chunk-writer.ts';
import type { Chunk, Leaf } from './footer.ts';

export const MAGIC = 'PAR1';

export interface WrittenGroup {
  rowCount: number;
  chunks: ColumnMetaData[];
}

export function writtenChunk({ element, schemaPath }: Leaf, start: number, size: ChunkSize): ColumnMetaData {
  return {
    type: element.type!,
    encodings: ['PLAIN', 'RLE'],
    path_in_schema: schemaPath.at(-1)!.path,
    codec: size.compressed ? 'SNAPPY' : 'UNCOMPRESSED',
    num_values: BigInt(size.entryCount),
    total_uncompressed_size: BigInt(size.unpackedLength),
    total_compressed_size: BigInt(size.length),
    data_page_offset: BigInt(start),
  };
}

export function movedChunk({ meta, start }: Chunk, newStart: number): ColumnMetaData {
  const shift = BigInt(newStart - start);
  const { data_page_offset: data, dictionary_page_offset: dictionary } = meta;
  return {
    ...meta,
    data_page_offset: data + shift,
    dictionary_page_offset: dictionary ? dictionary + shift : undefined,
  };
}

/** hyparquet-writer gives an integer's width the wrong Thrift type, so the older annotation says the same instead. */
function withOldIntegerType(element: SchemaElement): SchemaElement {
  if (element.logical_type?.type !== 'INTEGER') return element;
  const { isSigned, bitWidth } = element.logical_type;
  return {
    ...element,
    logical_type: undefined,
    converted_type: `${isSigned ? '' : 'U'}INT_${bitWidth}` as ConvertedType,
  };
}

const sum = (sizes: bigint[]) => sizes.reduce((total, size) => total + size, 0n);

export function appendFooter(
  path: string,
  schema: SchemaElement[],
  groups: WrittenGroup[],
  keyValues?: KeyValue[],
): void {
  const writer = new ByteWriter();
  const metadata: FileMetaData = {
    version: 1,
    created_by: 'ballast',
    schema: schema.map(withOldIntegerType),
    num_rows: sum(groups.map(({ rowCount }) => BigInt(rowCount))),
    row_groups: groups.map(({ rowCount, chunks }) => ({
      num_rows: BigInt(rowCount),
      total_byte_size: sum(chunks.map((chunk) => chunk.total_uncompressed_size)),
      columns: chunks.map((meta_data) => ({ file_offset: 0n, meta_data })),
    })),
    key_value_metadata: keyValues?.length ? keyValues : undefined,
    metadata_length: 0,
  };
  // The writer's types come from an earlier hyparquet, which knows fewer encodings.
  writeMetadata(writer, metadata as Parameters<typeof writeMetadata>[1]);
  writer.appendBytes(Buffer.from(MAGIC));
  appendFileSync(path, writer.getBytes());
}
