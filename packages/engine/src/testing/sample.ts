import seedrandom from 'seedrandom';

export const HEADER = [
  'customer_id',
  'joined',
  'amount',
  'visits',
  'score',
  'city',
  'country',
  'active',
  'label',
];

/** Rows of text with a column of each role. One row in six is rare, and some amounts are missing. */
export function sampleRows(count = 60) {
  const random = seedrandom.alea('sample');
  const below = (bound) => Math.floor(random() * bound);
  const twoDigits = (number) => String(number).padStart(2, '0');
  return Array.from({ length: count }, (_, row) => [
    `C${1000 + 7 * row}`,
    `2024-${twoDigits(1 + below(12))}-${twoDigits(1 + below(28))}`,
    row % 11 === 6 ? '' : (5 + 9000 * random()).toFixed(2),
    String(below(4000)),
    (4 * random() - 2).toFixed(4),
    ['Zürich', 'São Paulo', 'Orléans'][below(3)],
    ['NA', 'DE', 'BR'][below(3)],
    String(random() < 0.5),
    row % 6 === 0 ? 'rare' : 'common',
  ]);
}
