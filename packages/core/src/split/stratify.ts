import { apportion } from '../random/apportion.ts';
import { type Random, sampleRows } from '../random/random.ts';
import { groupSizes } from '../table/equal-rows.ts';
import { pick, positionsWhere, rowsByCode } from '../table/rows.ts';

/** A unit is bulky if fewer than this many of its size would fill a part. */
const BULKY_PER_PART = 3;

/**
 * Deals rows into parts, so that part `p` gets as near to `quotas[p][c]` rows of class `c` as the units allow.
 * Row `i` has class `classCodes[i]` and stays with row `units[i]`. Returns each row's part.
 */
export function stratify(
  classCodes: Int32Array,
  units: Int32Array,
  quotas: readonly number[][],
  random: Random,
): Uint8Array {
  const parts = new Uint8Array(units.length);
  const room = quotas.map((counts) => [...counts]);
  const sizes = groupSizes(units);

  // Rows that travel together go first, so that single rows can then make the counts exact.
  const leaders = positionsWhere(units, (position) => sizes[position] > 1);
  const groupOf = new Int32Array(units.length).fill(-1);
  // A bulky unit that came late would find no part with room for it.
  const bulk = (leader: number): number =>
    sizes[leader] * quotas.length * BULKY_PER_PART > units.length ? sizes[leader] : 0;
  const order = sampleRows(leaders, leaders.length, random).sort((left, right) => bulk(right) - bulk(left));
  for (const [group, leader] of order.entries()) groupOf[leader] = group;
  const groups = pick(groupOf, units);
  for (const members of rowsByCode(groups, leaders.length)) {
    const counts = new Map<number, number>();
    for (const row of members) counts.set(classCodes[row], (counts.get(classCodes[row]) ?? 0) + 1);
    const part = roomiestPart(room, quotas, counts);
    for (const [code, count] of counts) room[part][code] -= count;
    for (const row of members) parts[row] = part;
  }

  const singleCodes = classCodes.map((code, row) => (groups[row] < 0 ? code : -1));
  for (const [code, singles] of rowsByCode(singleCodes, quotas[0].length).entries()) {
    if (singles.length === 0) continue;
    const shuffled = sampleRows(singles, singles.length, random);
    const vacancies = Float64Array.from(room, (counts) => Math.max(0, counts[code]));
    let next = 0;
    for (const [part, count] of apportion(singles.length, vacancies, random).entries()) {
      for (const end = next + count; next < end; next++) parts[shuffled[next]] = part;
    }
  }
  return parts;
}

/** The part whose squared relative distance from its quotas shrinks most by taking `counts` rows of each class. */
function roomiestPart(
  room: readonly number[][],
  quotas: readonly number[][],
  counts: Map<number, number>,
): number {
  let roomiest = 0;
  let bestGain = -Infinity;
  for (let part = 0; part < room.length; part++) {
    let gain = 0;
    for (const [code, count] of counts) {
      const classSize = quotas.reduce((total, partQuotas) => total + partQuotas[code], 0);
      gain += (count * (room[part][code] - count / 2)) / ((quotas[part][code] || 1e-6) * classSize);
    }
    if (gain > bestGain) [roomiest, bestGain] = [part, gain];
  }
  return roomiest;
}
