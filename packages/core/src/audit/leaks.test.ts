import { describe, expect, it } from 'vitest';
import { randomStream } from '../random/random.ts';
import { randomNormal } from '../testing/random.ts';
import { Table } from '../table/table.ts';
import { audit } from './audit.ts';

/** The leaks in a table of shuffled classes 0, 1, ..., where `cell(class, random)` makes the column `x`. */
async function leaksOf(sizes, cell, seed = 0) {
  const random = randomStream(seed);
  const labels = sizes
    .flatMap((size, code) => Array.from({ length: size }, () => [random(), code]))
    .sort(([left], [right]) => left - right)
    .map(([, code]) => code);
  const columns = { x: labels.map((code) => cell(code, random)), noise: labels.map(() => random()) };
  const { findings } = await audit(Table.fromColumns({ columns, labels }), { threads: 1 });
  return findings.filter(({ code }) => code === 'LABEL_LEAK');
}

const below = (random, bound) => Math.floor(random() * bound);

describe('label leaks', () => {
  it.each([
    ['a threshold', [5000, 50], (code, random) => code + random(), /2 ranges/],
    [
      'a band in the middle',
      [5000, 50],
      (code, random) => (code ? random() : 3 * Math.sign(random() - 0.5) + random()),
      /3 ranges/,
    ],
    [
      'a copy of the label with a few slips',
      [9000, 3000],
      (code, random) => random() + (random() < 0.002 ? 1 - code : code),
      /99\.\d+%/,
    ],
    [
      'many codes, each of one class',
      [9000, 9000],
      (code, random) => `c${2 * below(random, 300) + code}`,
      /looking up/,
    ],
    [
      'numbers that alternate between classes',
      [9000, 900],
      (code, random) => 2 * below(random, 40) + code,
      /looking up/,
    ],
    [
      'an amount that is 0 but for the rare class',
      [5000, 200],
      (code, random) => code * (random() - 0.5),
      /balanced accuracy of 100%/,
    ],
    [
      'a code for each of 40 classes',
      Array.from({ length: 40 }, () => 30),
      (code, random) => code + random(),
      /40 ranges/,
    ],
    ['a threshold, beside a stray label', [500, 500, 1], (code, random) => (code % 2) + random(), /2 ranges/],
    [
      'a status of a third of the rare class',
      [5000, 150],
      (code, random) => (code && random() < 0.33 ? 'reversed' : `s${below(random, 5)}`),
      /"reversed"/,
    ],
    [
      'a cell that only the rare class has',
      [5000, 150],
      (code, random) => (code && random() < 0.5 ? random() : null),
      /is filled/,
    ],
    [
      'a cell that only the rare class lacks',
      [5000, 150],
      (code, random) => (code && random() < 0.5 ? null : random()),
      /is empty/,
    ],
  ])('finds %s', async (_name, sizes, cell, wording) => {
    expect(await leaksOf(sizes, cell)).toMatchObject([
      { id: 'LABEL_LEAK:x', severity: 'error', message: expect.stringMatching(wording) },
    ]);
  });

  it.each([
    ['a strong honest signal', [5000, 200], (code, random) => randomNormal(random) + 3.5 * code],
    ['a value unique to each row', [2000, 12], (_code, random) => `u${random()}`],
    [
      'customer numbers, where the rare class is very rare',
      [60_000, 20],
      (_code, random) => below(random, 5000),
    ],
    [
      'a flag that the common class often has too',
      [5000, 150],
      (code, random) => code === 1 || random() < 0.03,
    ],
    ['a value that only the common class has', [5000, 150], (code, random) => code === 0 && random() < 0.7],
    ['a class of three rows at one end', [500, 3], (code, random) => code + random()],
  ])('raises no alarm on %s', async (_name, sizes, cell) => {
    expect(await leaksOf(sizes, cell)).toEqual([]);
  });

  it('raises no alarm on small tables of noise', async () => {
    const cells = [
      (_code, random) => random(),
      (_code, random) => below(random, 3),
      (_code, random) => `c${below(random, 30)}`,
    ];
    const shapes = [
      [3, 3],
      [6, 5],
      [10, 10],
      [30, 10],
      [300, 10],
    ];
    for (let seed = 0; seed < 600; seed++)
      expect(await leaksOf(shapes[seed % 5], cells[seed % 3], seed)).toEqual([]);
  });
});
