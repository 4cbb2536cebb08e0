import { InputError, counted, quote } from '@ballast/core';
import { unzipSync, zipSync } from 'fflate';
import { tooLarge } from '../files/unpack.ts';
import { notATable } from '../files/utf8.ts';
import type { ReadContext } from '../source.ts';

/** A workbook is read in memory, and a string can be little longer than this. */
const MOST_XML_BYTES = 500_000_000;
const MOST_GRID_CELLS = 50_000_000;
const FILLED_CELL = /<(?:\w+:)?c\s[^>]*?\br=["']([A-Z]+)(\d+)["'][^>]*(?<!\/)>/g;

/** The reading library fills the whole rectangle up to a sheet's farthest cell. */
function gridCells(xml: Uint8Array): number {
  let lastColumn = '';
  let lastRow = 0;
  const text = Buffer.from(xml.buffer, xml.byteOffset, xml.length).toString('latin1');
  for (const [, column, row] of text.matchAll(FILLED_CELL)) {
    if (column.length > lastColumn.length || (column.length === lastColumn.length && column > lastColumn))
      lastColumn = column;
    lastRow = Math.max(lastRow, Number(row));
  }
  return lastRow * Buffer.from(lastColumn).reduce((number, letter) => 26 * number + letter - 64, 0);
}

/**
 * A workbook's XML parts as an archive without compression, once it is known that they fit the limits.
 * No part is unpacked past the size that the archive declares for it, so a bomb cannot hide behind a false one.
 */
export function boundedWorkbook(archive: Buffer, context: ReadContext): Buffer {
  const refusal = (fault: string) => new InputError('LIMIT_EXCEEDED', `${quote(context.name)} ${fault}`);
  let total = 0;
  const parts = unzipSync(archive, {
    filter: ({ name, originalSize }) => {
      if (!/\.(?:xml|rels)$/.test(name)) return false;
      total += originalSize;
      if (total > context.limits.unpackedBytes) throw tooLarge('unpackedBytes', context);
      if (total > MOST_XML_BYTES)
        throw refusal(
          `unpacks to more than the limit of ${counted(MOST_XML_BYTES, 'byte')} for xlsx. Save the sheet as CSV.`,
        );
      return true;
    },
  });
  if (!parts['xl/workbook.xml']) throw notATable(context.name, 'a zip archive, not an xlsx workbook');
  for (const [name, xml] of Object.entries(parts)) {
    if (name.includes('sheet') && gridCells(xml) > MOST_GRID_CELLS) {
      throw refusal(
        `has a sheet that spans more than the limit of ${counted(MOST_GRID_CELLS, 'cell')}. Clear any stray cell far from the table, or save it as CSV.`,
      );
    }
  }
  return Buffer.from(zipSync(parts, { level: 0 }).buffer);
}
