import { statSync } from 'node:fs';
import type { ColumnMetaData, KeyValue, SchemaElement, SchemaTree } from 'hyparquet';
import { parquetMetadata, parquetSchema } from 'hyparquet/src/metadata.js';
import { getMaxDefinitionLevel, getMaxRepetitionLevel } from 'hyparquet/src/schema.js';
import { readBytes } from '../files/file-bytes.ts';
import { brokenFile, messageOf } from '../refusals.ts';

/** One leaf's pages in one row group. */
export interface Chunk {
  start: number;
  length: number;
  meta: ColumnMetaData;
}

/** A column as Parquet stores it. A nested column has one for each field inside it. */
export interface Leaf {
  column: number;
  element: SchemaElement;
  /** From the root, without the nodes' children. */
  schemaPath: SchemaTree[];
  maxDefinition: number;
  maxRepetition: number;
  chunks: Chunk[];
}

/** What threads need to read a file. */
export interface ParquetFile {
  path: string;
  name: string;
  leaves: Leaf[];
  /** The first row of each row group, then the number of rows. */
  groupStarts: number[];
}

export interface Footer {
  file: ParquetFile;
  schema: SchemaElement[];
  columns: SchemaTree[];
  keyValues: KeyValue[] | undefined;
}

export function leavesOf(schema: SchemaElement[]): Leaf[] {
  const root = parquetSchema({ schema });
  const bare = (node: SchemaTree) => ({ ...node, children: [] });
  function below(node: SchemaTree, above: SchemaTree[], column: number): Leaf[] {
    const schemaPath = [...above, bare(node)];
    if (node.children.length > 0) return node.children.flatMap((child) => below(child, schemaPath, column));
    const maxDefinition = getMaxDefinitionLevel(schemaPath);
    const maxRepetition = getMaxRepetitionLevel(schemaPath.slice(1));
    return [{ column, element: node.element, schemaPath, maxDefinition, maxRepetition, chunks: [] }];
  }
  // Some writers mark the root as repeated, which means nothing.
  const top = { ...bare(root), element: { name: root.element.name } };
  return root.children.flatMap((node, column) => below(node, [top], column));
}

export function isFlat({ schemaPath, maxRepetition }: Leaf): boolean {
  return schemaPath.length === 2 && maxRepetition === 0;
}

const MOST_DECIMAL_DIGITS = 1000;
/** The physical types that a logical one allows. */
const STORED_AS: Record<string, RegExp | undefined> = {
  FLOAT16: /FIXED/,
  UUID: /FIXED/,
  DECIMAL: /INT|BYTE/,
  DATE: /INT32/,
  TIME: /INT/,
  TIMESTAMP: /INT/,
};

function checkElement({
  name,
  type,
  type_length = 1,
  converted_type,
  logical_type,
  ...element
}: SchemaElement): void {
  const kind = logical_type?.type ?? converted_type;
  const { scale = 0, precision = 1 } = logical_type?.type === 'DECIMAL' ? logical_type : element;
  const isSound =
    typeof name === 'string' &&
    type_length >= 0 &&
    (STORED_AS[kind?.replace(/_M.*/, '') ?? ''] ?? /./).test(type ?? '') &&
    (kind !== 'DECIMAL' || (scale >= 0 && scale <= precision && precision <= MOST_DECIMAL_DIGITS));
  if (!isSound) throw new Error('a column has no valid type');
}

function chunkOf({ element }: Leaf, meta: ColumnMetaData | undefined, fileSize: number): Chunk {
  if (!meta) throw new Error('a column is encrypted');
  if (meta.type !== element.type) throw new Error('a column has two types');
  const offsets = [meta.dictionary_page_offset, meta.data_page_offset]
    .map(Number)
    .filter((offset) => offset > 0);
  const chunk = { start: Math.min(...offsets), length: Number(meta.total_compressed_size), meta };
  if (!(chunk.start + chunk.length <= fileSize)) throw new Error('a column lies outside the file');
  // Statistics are left behind, since they could not be written back for every type.
  const {
    type,
    encodings,
    path_in_schema,
    codec,
    num_values,
    total_uncompressed_size,
    total_compressed_size,
  } = meta;
  const { data_page_offset, dictionary_page_offset } = meta;
  const sizes = { num_values, total_uncompressed_size, total_compressed_size };
  if ([...Object.values(sizes), data_page_offset].some((size) => typeof size !== 'bigint'))
    throw new Error('a column has no size');
  return {
    ...chunk,
    meta: { type, encodings, path_in_schema, codec, ...sizes, data_page_offset, dictionary_page_offset },
  };
}

function parseFooter(path: string, name: string): Footer {
  const { size } = statSync(path);
  const tail = readBytes(path, Math.max(0, size - 8), 8);
  if (tail.toString('latin1', 4) !== 'PAR1') throw new Error('its end is missing');
  const footerLength = Math.min(tail.readUint32LE(0) + 8, size);
  const metadata = parquetMetadata(readBytes(path, size - footerLength, footerLength), { geoparquet: false });
  const leaves = leavesOf(metadata.schema);
  for (const { element } of leaves) checkElement(element);
  const groupStarts = [0];
  for (const { num_rows, columns } of metadata.row_groups.filter((group) => group.num_rows > 0n)) {
    groupStarts.push(groupStarts.at(-1)! + Number(num_rows));
    leaves.forEach((leaf, place) => leaf.chunks.push(chunkOf(leaf, columns[place].meta_data, size)));
  }
  return {
    file: { path, name, leaves, groupStarts },
    schema: metadata.schema,
    columns: parquetSchema(metadata).children,
    keyValues: metadata.key_value_metadata,
  };
}

export function readFooter(path: string, name: string): Footer {
  try {
    return parseFooter(path, name);
  } catch (error) {
    throw brokenFile(name, `this Parquet file is cut short or damaged (${messageOf(error)})`);
  }
}
