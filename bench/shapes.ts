// The generated tables that the benchmarks run on. Each is the same on every machine.
import seedrandom from 'seedrandom';

export interface Generated {
  values: Float64Array;
  columns: number;
  labels: Int32Array;
}

type Random = () => number;

function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

/** Student's t with 4 degrees of freedom. */
function heavyTailed(random: Random): number {
  return normal(random) / Math.sqrt(-Math.log((1 - random()) * (1 - random())) / 2);
}

/** Exactly `sizes[c]` rows of each class `c`, shuffled. */
function shuffledLabels(sizes: number[], random: Random): Int32Array {
  const labels = new Int32Array(sizes.reduce((total, size) => total + size, 0));
  let next = 0;
  for (const [label, size] of sizes.entries()) labels.fill(label, next, (next += size));
  for (let row = labels.length - 1; row > 0; row--) {
    const other = Math.floor(random() * (row + 1));
    [labels[row], labels[other]] = [labels[other], labels[row]];
  }
  return labels;
}

function tabulate(
  sizes: number[],
  columns: number,
  rowOf: (label: number, random: Random) => (column: number) => number,
): Generated {
  const random = seedrandom.alea(`${sizes.join()} ${columns}`);
  const labels = shuffledLabels(sizes, random);
  const values = new Float64Array(labels.length * columns);
  for (let row = 0; row < labels.length; row++) {
    const cellOf = rowOf(labels[row], random);
    for (let column = 0; column < columns; column++) values[row * columns + column] = cellOf(column);
  }
  return { values, columns, labels };
}

function standardise(table: Generated): Generated {
  const { values, columns, labels } = table;
  const sums = new Float64Array(columns);
  const squares = new Float64Array(columns);
  for (let cell = 0; cell < values.length; cell++) {
    sums[cell % columns] += values[cell] / labels.length;
    squares[cell % columns] += values[cell] ** 2 / labels.length;
  }
  const spreads = squares.map((square, column) => Math.sqrt(square - sums[column] ** 2));
  for (let cell = 0; cell < values.length; cell++) {
    values[cell] = (values[cell] - sums[cell % columns]) / spreads[cell % columns];
  }
  return table;
}

/**
 * Like the ULB card fraud data: 30 standardised, clustered, heavy-tailed columns. Four in five rare rows lie in
 * three loose clusters of their own, and the rest among the common rows.
 */
function cardShaped(rows: number, rareRows: number): Generated {
  const columns = 30;
  const layout = seedrandom.alea('card');
  const centersOf = (count: number, spread: number): number[][] =>
    Array.from({ length: count }, () => Array.from({ length: columns }, () => spread * normal(layout)));
  const [common, rare] = [centersOf(24, 1), centersOf(3, 2.5)];
  const table = tabulate([rows - rareRows, rareRows], columns, (label, random) => {
    const standsApart = label === 1 && random() < 0.8;
    const centers = standsApart ? rare : common;
    const center = centers[Math.floor(random() ** 2 * centers.length)];
    return (column) => center[column] + (standsApart ? 1.5 : 0.7) * heavyTailed(random);
  });
  return standardise(table);
}

/** Gaussian columns with no structure but a small shift between the classes. */
function gaussian(sizes: number[], columns: number): Generated {
  return tabulate(
    sizes,
    columns,
    (label, random) => (column) =>
      normal(random) + (column % sizes.length === label ? 2 / Math.sqrt(columns) : 0),
  );
}

const MIXED_NUMBERS = 6;
const MIXED_LEVELS = [2, 5, 6, 7, 9, 15, 16, 40];

/** Numbers, then categories with uneven levels. */
function mixed(sizes: number[]): Generated {
  return tabulate(
    sizes,
    MIXED_NUMBERS + MIXED_LEVELS.length,
    (label, random) => (column) =>
      column < MIXED_NUMBERS
        ? normal(random) + 0.4 * label
        : Math.floor(random() ** (3 - label) * MIXED_LEVELS[column - MIXED_NUMBERS]),
  );
}

interface Shape {
  about: string;
  make(this: void): Generated;
  /** Columns that hold category codes. */
  categorical?: number[];
}

const shapes = {
  card: { about: '284,807 × 30, card-shaped, 492 rare', make: () => cardShaped(284_807, 492) },
  'card-10k': { about: '10,000 × 30, card-shaped, 100 rare', make: () => cardShaped(10_000, 100) },
  'card-50k': { about: '50,000 × 30, card-shaped, 86 rare', make: () => cardShaped(50_000, 86) },
  'card-10x': { about: '2,848,070 × 30, card-shaped, 492 rare', make: () => cardShaped(2_848_070, 492) },
  'card-10m': { about: '10,000,000 × 30, card-shaped, 492 rare', make: () => cardShaped(10_000_000, 492) },
  small: { about: '1,000 × 10, Gaussian, 90:10', make: () => gaussian([900, 100], 10) },
  gaussian: { about: '30,000 × 30, Gaussian, 70:30', make: () => gaussian([21_000, 9000], 30) },
  narrow: { about: '200,000 × 4, Gaussian, 90:10', make: () => gaussian([180_000, 20_000], 4) },
  wide: { about: '10,000 × 600, Gaussian, 70:30', make: () => gaussian([7000, 3000], 600) },
  classes: {
    about: '30,000 × 20, Gaussian, 6 classes',
    make: () => gaussian([15_000, 8000, 4000, 2000, 800, 200], 20),
  },
  mixed: {
    about: '20,000 × 14, 8 of them categories, 80:20',
    make: () => mixed([16_000, 4000]),
    categorical: MIXED_LEVELS.map((_, index) => MIXED_NUMBERS + index),
  },
} satisfies Record<string, Shape>;

export type ShapeName = keyof typeof shapes;
export const SHAPES: Record<ShapeName, Shape> = shapes;
