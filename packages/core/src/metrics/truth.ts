import { InputError } from '../problems.ts';
import type { Scoring } from './scoring.ts';

/** The rows that predictions are held against. */
export interface Truth {
  /** Each row's index into the scored classes. */
  actual: Int32Array;
  weights: Float64Array;
}

/** A table's class codes as indices into the scored classes. */
export function scoredCodes(codes: Int32Array, { positive }: Scoring): Int32Array {
  return positive === null ? codes : codes.map((code) => Number(code === positive));
}

export function classTotals({ actual, weights }: Truth, classCount: number): number[] {
  const totals = new Float64Array(classCount);
  for (let row = 0; row < actual.length; row++) totals[actual[row]] += weights[row];
  return [...totals];
}

/** With a prevalence, the negative rows are weighted up or down until the positive ones have that share. */
export function truthOf(codes: Int32Array, rowWeights: Float64Array | undefined, scoring: Scoring): Truth {
  const actual = scoredCodes(codes, scoring);
  const weights = rowWeights ?? new Float64Array(codes.length).fill(1);
  const { prevalence } = scoring;
  if (prevalence === undefined) return { actual, weights };
  const [negatives, positives] = classTotals({ actual, weights }, 2);
  if (negatives === 0 || positives === 0) return { actual, weights };
  const factor = (positives * (1 - prevalence)) / (prevalence * negatives);
  return { actual, weights: weights.map((weight, row) => (actual[row] === 1 ? weight : weight * factor)) };
}

/** Products of four totals must stay finite. */
const HEAVIEST_WEIGHT = 1e30;

/** `weights` belong to `rows`, which messages count from 1. */
export function checkWeights(weights: Float64Array, rows: Int32Array): void {
  const bad = weights.findIndex((weight) => !(weight >= 0 && weight <= HEAVIEST_WEIGHT));
  if (bad < 0 && weights.some((weight) => weight > 0)) return;
  const cause =
    bad < 0
      ? 'Every weight is 0'
      : `The weight of row ${rows[bad] + 1} is ${Number.isNaN(weights[bad]) ? 'missing or not a number' : weights[bad]}`;
  throw new InputError(
    'BAD_WEIGHTS',
    `${cause}. Give each labelled row a weight from 0 to ${HEAVIEST_WEIGHT}, and some a weight above 0.`,
    'weight',
  );
}
