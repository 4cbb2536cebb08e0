// Tells what the data show from what chance would give.
import { probit } from 'simple-statistics';
import type { Estimate } from './report.ts';

const Z_95 = 1.959964;

/** Wilson's score interval for `hits` of `trials`, `z` standard errors wide on each side. */
export function wilson(hits: number, trials: number, z: number): Estimate {
  const share = hits / trials;
  const pull = (z * z) / trials;
  const center = (share + pull / 2) / (1 + pull);
  const half = (z * Math.sqrt((share * (1 - share) + pull / 4) / trials)) / (1 + pull);
  return {
    share,
    low: hits === 0 ? 0 : Math.min(share, center - half),
    high: hits === trials ? 1 : Math.max(share, center + half),
  };
}

/** A 95% interval for the share in a population, from a sample drawn without replacement. */
export function estimateShare(hits: number, sampled: number, population: number): Estimate {
  return wilson(hits, sampled, Z_95 * Math.sqrt((population - sampled) / Math.max(1, population - 1)));
}

/** The width at which `tests` two-sided intervals all hold, but for a risk of `risk` (Bonferroni). */
export function jointZ(risk: number, tests: number): number {
  return probit(1 - risk / (2 * tests));
}

/** The interval of `top / bottom` from theirs (MOVER-R: Donner and Zou, 2012). It holds for a count of 0 too. */
export function ratioInterval(top: Estimate, bottom: Estimate): { low: number; high: number } {
  const lowerBound = (over: Estimate, under: Estimate): number => {
    const product = over.share * under.share;
    const overTerm = over.low * (2 * over.share - over.low);
    const underTerm = under.high * (2 * under.share - under.high);
    // This form of the quadratic's root does not divide by `underTerm`, which may be 0.
    return overTerm === 0
      ? 0
      : overTerm / (product + Math.sqrt(Math.max(0, product ** 2 - overTerm * underTerm)));
  };
  return { low: lowerBound(top, bottom), high: 1 / lowerBound(bottom, top) };
}

/** Chernoff's bound on the chance of a count this far from `rate`. Unlike a normal test, it holds for tiny counts. */
export function chanceOfCount(hits: number, trials: number, rate: number): number {
  const term = (count: number, expected: number): number =>
    count === 0 ? 0 : count * Math.log(count / expected);
  return Math.exp(-term(hits, trials * rate) - term(trials - hits, trials * (1 - rate)));
}
