import * as fc from 'fast-check';
import { parseFloat16 } from 'hyparquet/src/convert.js';
import { expect, it } from 'vitest';
import {
  decimalText,
  halfFloatBytes,
  shortestSingle,
  toUnscaled,
  unscaledBytes,
  unscaledOf,
} from './stored-numbers.ts';

it('keeps a decimal through text and bytes', async () => {
  const property = fc.property(
    fc.bigInt(-(10n ** 38n) + 1n, 10n ** 38n - 1n),
    fc.nat(38),
    (unscaled, scale) => {
      expect(unscaledOf(unscaledBytes(toUnscaled(decimalText(unscaled, scale), scale), 16))).toBe(unscaled);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 2000 });
  expect(['1.005', '-1.005', '1.2e3', '4e-7'].map((text) => toUnscaled(text, 2))).toEqual([
    101n,
    -101n,
    120_000n,
    0n,
  ]);
});

it('encodes every finite 16-bit float', () => {
  const patterns = Array.from({ length: 0x7c00 }, (_, bits) => Uint8Array.of(bits & 0xff, bits >> 8));
  expect(patterns.filter((bytes) => halfFloatBytes(parseFloat16(bytes)).join() !== bytes.join())).toEqual([]);
  expect(parseFloat16(halfFloatBytes(-1e9))).toBe(-65_504);
});

it('shortens a 32-bit float without changing it', async () => {
  const property = fc.property(fc.float(), (value) => Object.is(Math.fround(shortestSingle(value)), value));
  await fc.assert(property, { seed: 1, numRuns: 5000 });
  expect(shortestSingle(Math.fround(0.1))).toBe(0.1);
});
