import seedrandom from 'seedrandom';
import { sharedArray } from '../threads/shared-arrays.ts';

/** Uniform draws from 0 up to, but not including, 1. */
export type Random = () => number;

/** An independent stream for each path, such as a seed, a step and a class. */
export function randomStream(...path: (number | string)[]): Random {
  return seedrandom.alea(JSON.stringify(path));
}

/** Spreads the bits of a 32-bit integer, so that near inputs give unrelated outputs. */
export function scramble(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x85_eb_ca_6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2_b2_ae_35);
  return twice ^ (twice >>> 16);
}

export function randomKey(random: Random): number {
  return (random() * 2 ** 32) | 0;
}

/** Draw number `index` of the stream that `key` names: several times faster than a call to `random`, for hot loops. */
export function uniformAt(key: number, index: number): number {
  return (scramble(scramble(index) ^ key) >>> 0) / 0x1_00_00_00_00;
}

export function fillUniform(out: Float64Array, random: Random): Float64Array {
  const key = randomKey(random);
  for (let index = 0; index < out.length; index++) out[index] = uniformAt(key, index);
  return out;
}

export function randomIndex(random: Random, count: number): number {
  return Math.floor(random() * count);
}

/** Standard normal draws by Marsaglia's polar method, which gives two at a time: for when many are needed. */
export function normalStream(random: Random): () => number {
  const spare = Float64Array.of(Number.NaN);
  return () => {
    const ready = spare[0];
    spare[0] = Number.NaN;
    if (!Number.isNaN(ready)) return ready;
    for (;;) {
      const x = 2 * random() - 1;
      const y = 2 * random() - 1;
      const square = x * x + y * y;
      if (square >= 1 || square === 0) continue;
      const factor = Math.sqrt((-2 * Math.log(square)) / square);
      spare[0] = y * factor;
      return x * factor;
    }
  };
}

/** `count` different rows in random order. */
export function sampleRows(rows: Int32Array, count: number, random: Random): Int32Array {
  const order: Int32Array = sharedArray(Int32Array, rows.length);
  order.set(rows);
  for (let position = 0; position < count; position++) {
    const other = position + randomIndex(random, order.length - position);
    const row = order[other];
    order[other] = order[position];
    order[position] = row;
  }
  return order.subarray(0, count);
}

export function sampleRowsWithReplacement(rows: Int32Array, count: number, random: Random): Int32Array {
  const drawn: Int32Array = sharedArray(Int32Array, count);
  const key = randomKey(random);
  for (let position = 0; position < count; position++)
    drawn[position] = rows[(uniformAt(key, position) * rows.length) | 0];
  return drawn;
}
