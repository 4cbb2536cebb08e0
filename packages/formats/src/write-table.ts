import { createReadStream, createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { type Execution, outputRowCount, portion } from '@ballast/core';
import { SEPARATORS } from './delimited/fields.ts';
import { STREAM_CHUNK } from './files/unpack.ts';
import { OUTPUT_FORMATS, type OutputFormat, type OutputLayout } from './output-formats.ts';
import type { PlanOrder, ReadSettings, Source } from './source.ts';
import type { Rows } from './writers/rows.ts';

export interface Destination {
  path: string;
  format: OutputFormat;
  scratchPath: () => string;
}

const SEPARATOR_OF = { csv: 'comma', tsv: 'tab' } as const;

const layoutOf = (format: OutputFormat) => OUTPUT_FORMATS.find(({ name }) => name === format)!.layout;
const isDelimited = (layout: OutputLayout) => layout === 'csv' || layout === 'tsv';

async function packed(
  { path, format, scratchPath }: Destination,
  execution: Execution,
  write: (path: string, execution: Execution) => Promise<void>,
): Promise<void> {
  if (format === layoutOf(format)) return write(path, execution);
  const plainPath = scratchPath();
  await write(plainPath, portion(execution, 0, 0.5));
  const { createGzip } = await import('node:zlib');
  // On tables of numbers, higher levels take several times as long to save a tenth.
  const gzip = createGzip({ level: 1, chunkSize: STREAM_CHUNK.highWaterMark });
  await pipeline(createReadStream(plainPath, STREAM_CHUNK), gzip, createWriteStream(path), {
    signal: execution.signal,
  });
  execution.onProgress?.(1);
}

async function checkFits(layout: OutputLayout, rowCount: number, columnCount: number): Promise<void> {
  if (layout === 'xlsx') (await import('./writers/write-workbook.ts')).checkFitsSheet(rowCount, columnCount);
}

export async function writeRows(
  rows: Rows,
  destination: Destination,
  execution: Execution,
  header = true,
): Promise<void> {
  const layout = layoutOf(destination.format);
  await checkFits(layout, rows.rowCount, rows.names.length);
  await packed(destination, execution, async (path, part) => {
    if (layout === 'parquet')
      return (await import('./writers/write-parquet.ts')).writeParquet(rows, path, part);
    if (layout === 'xlsx')
      return (await import('./writers/write-workbook.ts')).writeWorkbook(rows, path, part);
    const { writeDelimited, writeJsonLines } = await import('./writers/write-text.ts');
    if (layout === 'jsonl') return writeJsonLines(rows, path, part);
    return writeDelimited(rows, path, { separator: SEPARATORS[SEPARATOR_OF[layout]], header }, part);
  });
}

/**
 * Writes a plan's rows, and returns the settings that read them back. The plan is always applied in the
 * source's own form, where cells can be copied as they are; another format is then made from that.
 */
export async function writeTable(
  source: Source,
  order: PlanOrder,
  destination: Destination,
  execution: Execution,
): Promise<ReadSettings> {
  const layout = layoutOf(destination.format);
  const { plan } = order;
  if (source.nativeLayouts.includes(layout)) {
    await packed(destination, execution, (path, part) => source.writePlan(order, path, part));
    return isDelimited(layout) ? source.textSettings : {};
  }

  await checkFits(layout, outputRowCount(plan), source.names.length);
  const storage = await source.storage(portion(execution, 0, 0.1));
  let result = source;
  if (plan.kept.length < source.rowCount || plan.added.length > 0) {
    const path = destination.scratchPath();
    await source.writePlan(order, path, portion(execution, 0.1, 0.3));
    result = await source.reopen(path);
  }
  const batches = () => result.batches(isDelimited(layout) ? 'verbatim' : 'typed');
  const rows = {
    names: source.names,
    storage,
    rowCount: result.rowCount,
    batches,
    scanned: result.scannedRows?.(),
  };
  const header = source.headerCells !== undefined;
  await writeRows(rows, destination, portion(execution, 0.3, 1), header);
  if (isDelimited(layout)) return { ...source.textSettings, separator: SEPARATOR_OF[layout] };
  return layout === 'xlsx' ? { header: true } : {};
}
