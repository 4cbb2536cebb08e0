import { randomStream } from '../random/random.ts';
import { randomNormal } from './random.ts';
import { Table } from '../table/table.ts';

/** Gaussian columns and a rare class. With a `shift` of 0, the columns say nothing about the class. */
export function gaussianColumns({ rows = 400, rare = 40, columns = 4, shift = 0, seed = 0 } = {}) {
  const random = randomStream('gaussian', seed);
  const labels = Array.from({ length: rows }, (_, row) => ((row * rare) % rows < rare ? 'rare' : 'common'));
  const column = () => labels.map((label) => randomNormal(random) + (label === 'rare' ? shift : 0));
  return {
    columns: Object.fromEntries(Array.from({ length: columns }, (_, index) => [`x${index}`, column()])),
    labels,
  };
}

export function gaussianTable(shape, extraColumns = {}) {
  const { columns, labels } = gaussianColumns(shape);
  const extra = Object.entries(extraColumns).map(([name, valueOf]) => [
    name,
    labels.map((label, row) => valueOf(row, label)),
  ]);
  return Table.fromColumns({ columns: { ...columns, ...Object.fromEntries(extra) }, labels });
}
