import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ByteSink } from '../files/byte-sink.ts';
import { NumberScanner } from './number-bytes.ts';
import { readNumberText, storageOfNumbers } from './number-text.ts';
import { POINT, writeNumber } from './number-writer.ts';

const RUNS = { seed: 1, numRuns: 30_000 };
const digits = (minLength, maxLength) =>
  fc.string({ unit: fc.constantFrom(...'0123456789'.split('')), minLength, maxLength, size: 'max' });
const measured = fc
  .tuple(fc.integer(), fc.integer(), fc.integer({ min: -18, max: 2 }))
  .map(([high, low, power]) => (high + low / 2 ** 31) * 10 ** power);
const spelled = fc.oneof(
  measured.map(String),
  measured.map((value) => value.toExponential(18)),
  fc
    .tuple(
      fc.constantFrom('', '-'),
      digits(1, 17),
      fc.option(digits(0, 22)),
      fc.option(fc.integer({ min: -30, max: 30 })),
    )
    .map(
      ([sign, whole, decimals, power]) =>
        `${sign}${whole}${decimals === null ? '' : `.${decimals}`}${power === null ? '' : `E${power}`}`,
    ),
  fc.string({ unit: fc.constantFrom(...'0159.-+eE /:'.split('')), maxLength: 8 }),
);

function scanned(text) {
  const scanner = new NumberScanner();
  const bytes = new TextEncoder().encode(`${text}\n\n\n\n\n`);
  return scanner.scan(new DataView(bytes.buffer), 0, POINT) === text.length ? scanner : undefined;
}

describe('the byte scanner', () => {
  it('agrees with Number and with the text reader on whatever it accepts', async () => {
    let accepted = 0;
    const property = fc.property(spelled, (text) => {
      const { value, traits } = scanned(text) ?? {};
      if (value === undefined) return true;
      accepted++;
      return Object.is(value, Number(text)) && traits === readNumberText(text, 'point').traits;
    });
    await fc.assert(property, RUNS);
    expect(accepted).toBeGreaterThan(RUNS.numRuns / 4);
  });

  it('leaves exact ties to the text reader', () => {
    expect(scanned('9.007199254740993e15')).toBeUndefined();
    expect(readNumberText('9.007199254740993e15', 'point').value).toBe(2 ** 53);
  });
});

describe('the text reader', () => {
  it.each([
    ['1,234,567.5', 'point', 1_234_567.5, 'number'],
    ['12,34,567', 'point', 1_234_567, 'integer'],
    ['1.234.567,5', 'comma', 1_234_567.5, 'number'],
    ['−.5', 'point', -0.5, 'number'],
    ['12-', 'point', -12, 'integer'],
    ['($1,200.00)', 'point', -1200, 'text'],
    ['7,5 %', 'comma', 7.5, 'text'],
    ['１２.５', 'point', 12.5, 'number'],
    ['-Inf', 'point', -Infinity, 'number'],
    ['90071992547409.93', 'point', 90_071_992_547_409.94, 'decimal'],
    ['0.10000000000000000555', 'point', 0.1, 'number'],
    ['0.10000000000000000001', 'point', 0.1, 'decimal'],
  ])('reads %s', (text, mark, value, type) => {
    const number = readNumberText(text, mark);
    expect([number.value, storageOfNumbers(number.traits).type]).toEqual([value, type]);
  });

  it.each(['1,23', '0,123', '1_000', '0x10', '1-2', '--1', '(1', '.', 'e5', '1 2', '5more', '1.2.3'])(
    'refuses %s',
    (text) => {
      expect(readNumberText(text, 'point')).toBeUndefined();
    },
  );
});

it('writes a number as String does', async () => {
  const sink = new ByteSink();
  const shortened = fc
    .tuple(measured, fc.integer({ min: 1, max: 17 }))
    .map(([value, count]) => Number(value.toPrecision(count)));
  const nearPowers = fc
    .tuple(fc.constantFrom('1', '9.99999999999999', '1.00000000000001'), fc.integer({ min: -8, max: 11 }))
    .map((parts) => Number(parts.join('e')));
  const property = fc.property(
    fc.oneof(shortened, nearPowers, fc.double({ noNaN: true, noDefaultInfinity: true })),
    (value) => {
      writeNumber(sink, Float64Array.of(value), 0, POINT);
      expect(sink.take().toString()).toBe(Object.is(value, -0) ? '-0' : String(value));
    },
  );
  await fc.assert(property, RUNS);
});
