import { counted, quote } from '../problems.ts';
import { firstEqualPositions, groupSizes } from '../table/equal-rows.ts';
import type { Table } from '../table/table.ts';
import { findCopies } from './copies.ts';
import type { KeyColumn } from './key-column.ts';

/** The sets of rows that a random split must keep whole. */
export interface Units {
  /** For each row, the position of the row that it stays with. */
  units: Int32Array;
  /** How the rows are split, in words. */
  description: string;
}

/** Copies can chain many groups into one. Past this share of the rows, too little would be left to split. */
const LARGEST_JOINED_SHARE = 0.2;

/** The finest units that keep both kinds whole. */
function joinUnits(groups: Int32Array, copies: Int32Array): Int32Array {
  const parents = groups.slice();
  const rootOf = (start: number): number => {
    let position = start;
    while (parents[position] !== position) position = parents[position] = parents[parents[position]];
    return position;
  };
  for (const [position, original] of copies.entries()) parents[rootOf(position)] = rootOf(original);
  return groups.map((_, position) => rootOf(position));
}

const largestUnit = (units: Int32Array): number =>
  groupSizes(units).reduce((most, size) => Math.max(most, size), 0);

export function findUnits(table: Table, rows: Int32Array, group?: KeyColumn): Units {
  const features = table.features.filter(({ name }) => name !== group?.name);
  const { units: copies, keptTogether, splitApart } = findCopies(features, rows);
  let units = copies;
  let partsCopies = false;
  if (group) {
    const groups = firstEqualPositions([group.cells], rows);
    units = joinUnits(groups, copies);
    partsCopies = largestUnit(units) > Math.max(largestUnit(groups), LARGEST_JOINED_SHARE * rows.length);
    if (partsCopies) units = groups;
  }
  const copiesFate = partsCopies
    ? 'link too many groups to keep together, and went with their own'
    : 'stayed with them';
  const sentences = [
    group
      ? `Split at random, keeping rows with the same ${quote(group.name)} on one side.`
      : 'Split at random within each class.',
    keptTogether > 0 && `${counted(keptTogether, 'copy', 'copies')} of other rows ${copiesFate}.`,
    splitApart > 0 &&
      `${counted(splitApart, 'repeat')} looked like chance or a common reading, and went either way.`,
  ];
  return { units, description: sentences.filter(Boolean).join(' ') };
}
