import { counted } from '@ballast/core';
import { nameColumns } from '../column-names.ts';
import type { LocalFile } from '../files/unpack.ts';
import { checkColumnCount, noRows } from '../refusals.ts';
import type { ReadContext } from '../source.ts';
import type { DelimitedTable } from './delimited-source.ts';
import { RETURN } from './fields.ts';
import { readHead } from './head.ts';
import { findLayout } from './layout.ts';
import { indexRows } from './row-index.ts';

/** Finds the dialect, the header and the rows of a UTF-8 text file. */
export async function openDelimited(file: LocalFile, context: ReadContext): Promise<DelimitedTable> {
  const head = readHead(file, context);
  const { bytes, dialect, records } = head;
  if (records.length === 0) {
    // This names the open quote or endless line, if that is why no record was found.
    await indexRows(file, { dialect, dataStart: head.next }, context);
    throw noRows(context.name);
  }
  checkColumnCount(head.width, context);
  const { header, headerCells, sample, dataStart, warnings } = findLayout(head, context);
  const headerBytes = header && bytes.subarray(header.start, header.end);
  const { index, repeatedHeaders } = await indexRows(
    file,
    { dialect, dataStart, header: headerBytes },
    context,
  );
  if (index.starts.length === 0) throw noRows(context.name);
  if (repeatedHeaders > 0) {
    const message = `Skipped ${counted(repeatedHeaders, 'copy', 'copies')} of the header among the rows.`;
    warnings.push({ code: 'HEADER_REPEATED', message });
  }
  const usesReturns = dialect.newline !== RETURN && bytes[(header ?? records[0]).next - 2] === RETURN;
  const lineEnd = usesReturns ? Buffer.from('\r\n') : Buffer.of(dialect.newline);
  return {
    format: 'csv',
    index,
    names: nameColumns(headerCells, warnings),
    headerCells: header && headerCells,
    headerLine: Buffer.concat(headerBytes ? [headerBytes, lineEnd] : []),
    lineEnd,
    sample,
    warnings,
    context,
  };
}
