import { appendFileSync, writeFileSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Execution } from '@ballast/core';
import type { SchemaElement } from 'hyparquet';
import { ByteSink } from '../files/byte-sink.ts';
import { readBytes } from '../files/file-bytes.ts';
import type { LabelChange } from '../source.ts';
import { DAY } from '../values/date-text.ts';
import { encodingOf } from '../writers/parquet-encodings.ts';
import { ChunkWriter } from './chunk-writer.ts';
import { type Footer, leavesOf } from './footer.ts';
import { meaningOf } from './meanings.ts';
import { type Stored, pageVisitor, readPages } from './pages.ts';
import { revisedKeyValues } from './schema-copies.ts';
import { MAGIC, type WrittenGroup, appendFooter, movedChunk, writtenChunk } from './write-footer.ts';

type Cell = Stored | string | null | undefined;

const withoutEndZeros = (text: string) => (/^-?\d+\.\d+$/.test(text) ? text.replace(/\.?0+$/, '') : text);

function nearestValue(element: SchemaElement, label: string): Stored | undefined {
  const { storage, fromNumber } = meaningOf(element);
  if (storage.type === 'boolean') return label === 'true';
  if (storage.type === 'date') return Math.round(Date.parse(label) / DAY) || 0;
  if (element.type === 'BYTE_ARRAY' && storage.type !== 'decimal')
    return element.converted_type === 'JSON' ? undefined : Buffer.from(label);
  if (storage.type === 'text' || storage.type === 'binary' || !Number.isFinite(Number(label)))
    return undefined;
  return fromNumber?.(Number(label));
}

/** The label as a value of the column's own type, if that reads back as the same label. */
function storedLabel(element: SchemaElement, label: string): Stored | undefined {
  const value = nearestValue(element, label);
  const text = value === undefined ? undefined : meaningOf(element).toText(value);
  return text && withoutEndZeros(text) === withoutEndZeros(label) ? value : undefined;
}

/** The label column's element in the output, and the new value for each code that changes. */
function newColumn(old: SchemaElement, labels: LabelChange['labels']) {
  const stored = new Map(
    [...labels].map(([code, label]) => [code, label === null ? null : storedLabel(old, label)]),
  );
  const becomesText = [...stored.values()].includes(undefined);
  const { name, field_id } = old;
  const element: SchemaElement = {
    ...(becomesText ? { name, field_id, ...encodingOf({ name, storage: { type: 'text' } }).element } : old),
    repetition_type: [...labels.values()].includes(null) ? 'OPTIONAL' : old.repetition_type,
  };
  const values: ReadonlyMap<number, Cell> = becomesText ? labels : stored;
  return { element, values, becomesText };
}

/** Copies a file with new labels. The other columns' chunks are not decoded. */
export async function relabelParquet(
  footer: Footer,
  { column, codes, labels }: LabelChange,
  path: string,
  { signal, onProgress }: Execution,
): Promise<void> {
  const { file } = footer;
  const old = footer.columns[column].element;
  const { element, values, becomesText } = newColumn(old, labels);
  const schema = footer.schema.map((each) => (each === old ? element : each));
  const outLeaf = leavesOf(schema).find((leaf) => leaf.column === column)!;
  const visitPage = pageVisitor<Cell>(becomesText ? meaningOf(old).toText : (value) => value);
  const sink = new ByteSink();
  const writer = new ChunkWriter(sink, outLeaf);
  let row = 0;

  function writeCell(oldCell: Cell): void {
    const code = codes[row++];
    const cell = values.has(code) ? values.get(code) : oldCell;
    if (cell === null || cell === undefined) writer.absent();
    else writer.value(cell);
  }

  writeFileSync(path, MAGIC);
  let position = MAGIC.length;
  const append = (bytes: Uint8Array): number => {
    appendFileSync(path, bytes);
    position += bytes.length;
    return position - bytes.length;
  };
  const groups: WrittenGroup[] = [];
  for (let group = 0; group + 1 < file.groupStarts.length; group++) {
    const chunks = file.leaves.map((leaf) => {
      const chunk = leaf.chunks[group];
      if (leaf.column !== column)
        return movedChunk(chunk, append(readBytes(file.path, chunk.start, chunk.length)));
      for (const page of readPages(file, leaf, group)) visitPage(page, writeCell);
      const size = writer.endChunk();
      return writtenChunk(outLeaf, append(sink.take()), size);
    });
    groups.push({ rowCount: file.groupStarts[group + 1] - file.groupStarts[group], chunks });
    onProgress?.(row / codes.length);
    await nextTurn(undefined, { signal });
  }
  const revision = {
    column,
    name: old.name,
    becomesText,
    isOptional: element.repetition_type === 'OPTIONAL',
  };
  appendFooter(path, schema, groups, revisedKeyValues(footer.keyValues ?? [], revision));
}
