import { type Random, randomIndex } from '../../random/random.ts';
import { type BinnedForm, MISSING_BIN, binCenter, binEndingNear } from './bins.ts';
import type { Splitter } from './grow.ts';
import { LEAF, rangeTest } from './tree.ts';

const EULER_GAMMA = 0.577_215_664_901_532_9;

/** The mean depth at which a random tree would isolate one of `count` rows. */
function expectedDepth(count: number): number {
  if (count <= 2) return count - 1;
  return 2 * (Math.log(count - 1) + EULER_GAMMA) - (2 * (count - 1)) / count;
}

/** Cuts a random column at a random value. A leaf holds the depth at which its rows would be alone. */
export function randomSplitter({ binning, binned }: BinnedForm, rows: Int32Array, random: Random): Splitter {
  const columns = Int32Array.from(binning.lastBins.keys());

  function cut(column: number, from: number, to: number): number {
    const start = column * binned.rowCount;
    let [low, high, missing] = [Infinity, MISSING_BIN, 0];
    for (let position = from; position < to; position++) {
      const bin = binned.cells[start + rows[position]];
      if (bin === MISSING_BIN) missing++;
      else [low, high] = [Math.min(low, bin), Math.max(high, bin)];
    }
    if (low >= high) return low === high && missing > 0 ? rangeTest(column, MISSING_BIN, MISSING_BIN) : LEAF;
    if (binning.levelBins[column]) {
      const levels = [...new Set(rows.subarray(from, to).map((row) => binned.cells[start + row]))];
      const level = levels[randomIndex(random, levels.length)];
      return rangeTest(column, level, level);
    }
    const share = random();
    const value = (1 - share) * binCenter(binning, column, low) + share * binCenter(binning, column, high);
    // A missing cell stands where a random row of the node does, so it is not an anomaly in itself.
    const threshold = binEndingNear(binning, column, low, high, value);
    const standIn = binned.cells[start + rows[from + randomIndex(random, to - from)]];
    return rangeTest(column, standIn <= threshold ? MISSING_BIN : 1, threshold);
  }

  return {
    choose(from, to) {
      for (let tried = 0; tried < columns.length; tried++) {
        const drawn = tried + randomIndex(random, columns.length - tried);
        [columns[tried], columns[drawn]] = [columns[drawn], columns[tried]];
        const test = cut(columns[tried], from, to);
        if (test !== LEAF) return test;
      }
      return LEAF;
    },
    addLeaf: (from, to, depth, leaves) => void leaves.push(depth + expectedDepth(to - from)),
  };
}
