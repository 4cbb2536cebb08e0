// Sigmoid calibration: Platt (1999). Prior correction: King and Zeng (2001).
import { fitSigmoid } from '../models/sigmoid.ts';
import type { Truth } from './truth.ts';

/** The calibrated log odds are `intercept + slope × logit(score)`, with the score kept `floor` away from 0 and 1. */
export interface Calibration {
  method: 'sigmoid' | 'prior-correction';
  slope: number;
  intercept: number;
  floor: number;
}

const LEAST_FLOOR = 1e-12;
const HIGHEST_FLOOR = 0.01;

function logit(score: number, floor: number): number {
  const kept = Math.min(Math.max(score, floor), 1 - floor);
  return Math.log(kept / (1 - kept));
}

/** Leaves scores as they are, until it is shifted. */
export const NO_CORRECTION: Calibration = {
  method: 'prior-correction',
  slope: 1,
  intercept: 0,
  floor: LEAST_FLOOR,
};

/** Trees give scores of exactly 0 and 1. Those are put just beyond the nearest others, and not at infinity. */
function floorOf(scores: Float64Array): number {
  let floor = HIGHEST_FLOOR;
  for (const score of scores) if (score > 0 && score < 1) floor = Math.min(floor, score / 2, (1 - score) / 2);
  return Math.max(floor, LEAST_FLOOR);
}

/** The slope is never negative, so calibration cannot turn the order of the rows around. */
export async function sigmoidCalibration(
  { actual, weights }: Truth,
  scores: Float64Array,
  target: number,
): Promise<Calibration> {
  const floor = floorOf(scores);
  const signs = Int8Array.from(actual, (code) => (code === target ? 1 : -1));
  const line = await fitSigmoid({ scores: scores.map((score) => logit(score, floor)), signs, weights }, 0);
  return { method: 'sigmoid', ...line, floor };
}

/** Carries a calibration from rows whose positive share is `share` to rows where it is `prevalence`. */
export function shiftedTo(calibration: Calibration, share: number, prevalence: number): Calibration {
  return { ...calibration, intercept: calibration.intercept + logit(prevalence, 0) - logit(share, 0) };
}

/** With a score per class, each is calibrated against the rest, and then they are made to add up to 1. */
export function calibrate(
  scores: readonly Float64Array[],
  calibrations: readonly Calibration[],
): Float64Array[] {
  const lists = calibrations.map(({ slope, intercept, floor }, target) =>
    scores[target].map((score) => 1 / (1 + Math.exp(-intercept - slope * logit(score, floor)))),
  );
  if (lists.length === 1) return lists;
  const totals = lists[0].map((_, row) => lists.reduce((total, list) => total + list[row], 0));
  return lists.map((list) =>
    list.map((value, row) => (totals[row] > 0 ? value / totals[row] : 1 / lists.length)),
  );
}
