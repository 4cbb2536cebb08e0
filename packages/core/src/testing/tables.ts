import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { caseFile } from '../../../../test/support/inputs.ts';
import { randomStream } from '../random/random.ts';
import { randomNormal } from './random.ts';
import { Table } from '../table/table.ts';

/** Reads one of the plain case files: no quotes, and the label last. */
export function caseTable(name) {
  const [header, ...rows] = readFileSync(caseFile(name), 'utf8')
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(','));
  const parse = (cell) => (cell === '' ? null : Number.isNaN(Number(cell)) ? cell : Number(cell));
  const columns = header.slice(0, -1).map((column, index) => [column, rows.map((row) => parse(row[index]))]);
  return Table.fromColumns({ columns: Object.fromEntries(columns), labels: rows.map((row) => row.at(-1)) });
}

/** One number per row. */
export function lineTable(valuesByLabel) {
  const entries = Object.entries(valuesByLabel).flatMap(([label, values]) =>
    values.map((value) => [label, value]),
  );
  return Table.fromColumns({
    columns: { x: entries.map(([, x]) => x) },
    labels: entries.map(([label]) => label),
  });
}

const COLUMN_KINDS = {
  normal: (random, code) => randomNormal(random) + code,
  coarse: (random) => Math.floor(random() * 4),
  price: (random) => Math.round(random() * 50_000) / 100,
  constant: () => 7.5,
  hugeOffset: (random) => 1e12 + Math.round(randomNormal(random) * 8) / 4,
  tiny: (random) => randomNormal(random) * 1e-12,
  heavyTailed: (random) => randomNormal(random) / (random() + 1e-9) ** 3,
  holed: (random, code) => (random() < 0.2 ? null : randomNormal(random) - code),
  empty: () => null,
  flag: (random) => random() < 0.3,
  category: (random) => (random() < 0.1 ? null : `c${Math.floor(random() * 4)}`),
  manyLevels: (random) => `m${Math.floor(random() ** 2 * 60)}`,
};

/** Classes `a`, `b`, ... of the given sizes, shuffled together. A `copies` share of the rows repeat one of the first few. */
export function generatedTable({
  sizes,
  kinds = ['normal', 'normal', 'normal'],
  copies = 0,
  unlabelled = 0,
  seed = 0,
}) {
  const random = randomStream(seed);
  const codes = [...sizes, unlabelled]
    .flatMap((size, code) => Array.from({ length: size }, () => [random(), code]))
    .sort(([left], [right]) => left - right)
    .map(([, code]) => code);
  const rows = [];
  for (const code of codes) {
    const isCopy = rows.length > 3 && random() < copies;
    rows.push(
      isCopy ? rows[Math.floor(random() * 3)] : kinds.map((kind) => COLUMN_KINDS[kind](random, code)),
    );
  }
  return Table.fromColumns({
    columns: Object.fromEntries(
      kinds.map((kind, index) => [`${kind}${index}`, rows.map((row) => row[index])]),
    ),
    labels: codes.map((code) => (code === sizes.length ? null : String.fromCodePoint(97 + code))),
  });
}

/** Arguments of `generatedTable`, with ties, copies, constant columns, huge offsets and missing cells among them. */
export const awkwardShapes = (largestClass) =>
  fc.record({
    sizes: fc.array(fc.integer({ min: 1, max: largestClass }), { minLength: 2, maxLength: 4 }),
    kinds: fc.array(fc.constantFrom(...Object.keys(COLUMN_KINDS)), { minLength: 1, maxLength: 10 }),
    copies: fc.constantFrom(0, 0.3, 0.97),
    unlabelled: fc.constantFrom(0, 3),
    seed: fc.nat(),
  });

export const countsOf = (classes) => Object.fromEntries(classes.map(({ label, count }) => [label, count]));
export const codesOf = (warnings) => warnings.map(({ code }) => code);
export const rowsOf = (table, label) =>
  [...table.labels.codes.keys()].filter((row) => table.labels.names[table.labels.codes[row]] === label);
export const labelledRowsOf = (table) =>
  [...table.labels.codes.keys()].filter((row) => table.labels.codes[row] >= 0);
export const removedBy = ({ plan }) =>
  plan.removed.flatMap(({ ids }) => [...ids]).sort((left, right) => left - right);
