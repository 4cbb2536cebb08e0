import type { Warning } from '@ballast/core';
import { nameColumns } from '../column-names.ts';
import { tooLarge } from '../files/unpack.ts';
import { checkColumnCount, noRows } from '../refusals.ts';
import type { ColumnStorage, ReadContext, Source } from '../source.ts';
import { parquetBatches } from './batches.ts';
import { type Footer, isFlat, readFooter } from './footer.ts';
import { meaningOf } from './meanings.ts';
import { readParquetColumns } from './read-columns.ts';
import { relabelParquet } from './relabel.ts';
import { unpackedBytes, writeParquetPlan } from './write-plan.ts';

function sourceOf(footer: Footer, context: ReadContext): Source {
  const { file, columns } = footer;
  const warnings: Warning[] = [];
  const headerCells = columns.map(({ element }) => element.name);
  const storage: ColumnStorage[] = columns.map(() => ({ type: 'nested' }));
  for (const leaf of file.leaves.filter(isFlat)) storage[leaf.column] = meaningOf(leaf.element).storage;
  const reopen = (path: string) => Promise.resolve(sourceOf(readFooter(path, context.name), context));
  return {
    format: 'parquet',
    names: nameColumns(headerCells, warnings),
    headerCells,
    rowCount: file.groupStarts.at(-1)!,
    warnings,
    nativeLayouts: ['parquet'],
    textSettings: { header: true, decimalMark: 'point' },
    readColumns: (requests, execution) => readParquetColumns(file, requests, context, execution),
    storage: () => Promise.resolve(storage),
    batches: (purpose) => parquetBatches(footer, purpose === 'display'),
    writePlan: (order, path, execution) => writeParquetPlan(footer, order, path, execution),
    reopen,
    relabel: (change, path, execution) =>
      relabelParquet(footer, change, path, execution).then(() => reopen(path)),
  };
}

export function openParquet(path: string, context: ReadContext): Source {
  const footer = readFooter(path, context.name);
  const { file } = footer;
  if (context.headOnly) file.groupStarts = file.groupStarts.slice(0, 2);
  if (context.headOnly) for (const leaf of file.leaves) leaf.chunks = leaf.chunks.slice(0, 1);
  const rowCount = file.groupStarts.at(-1)!;
  checkColumnCount(footer.columns.length, context);
  if (rowCount === 0 || file.leaves.length === 0) throw noRows(context.name);
  // Run-length encoding lets a tiny file hold billions of cells.
  const size = Math.max(unpackedBytes(file), 8 * rowCount * footer.columns.length);
  if (size > context.limits.unpackedBytes) throw tooLarge('unpackedBytes', context);
  return sourceOf(footer, context);
}
