// The scripts in this folder time the built package, which is what users run.
import type * as Library from '../../packages/engine/src/index.ts';
import { type MatrixFiles, readMatrix } from '../data.ts';

export const ballast = (await import(new URL('../../dist/index.js', import.meta.url).href)) as typeof Library;

/** Reads a matrix, and returns the work of making a fresh table of it. */
export function tableMaker(files: MatrixFiles): () => Library.Table {
  const matrix = readMatrix(files);
  if (files.categorical.length === 0) return () => ballast.Table.fromMatrix(matrix);
  const entries = Array.from({ length: matrix.columns }, (_, column) => {
    const cells = Array.from(matrix.labels, (_label, row) => matrix.values[row * matrix.columns + column]);
    return [`V${column + 1}`, files.categorical.includes(column) ? cells.map(String) : cells] as const;
  });
  return () => ballast.Table.fromColumns({ columns: Object.fromEntries(entries), labels: matrix.labels });
}
