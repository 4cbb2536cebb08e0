import { sum } from '../metrics/metrics.ts';
import { InputError, counted } from '../problems.ts';
import type { ComparisonPlan, Unit } from './messages.ts';

export const INNER_FOLDS = 3;
/** The verdict cannot do without the winner and the baseline. */
const ESSENTIAL_PICKS = 2;
/** A second screening fold is worth its fits while this share of the remedies can still finish. */
const SURVIVING_SHARE = 0.25;

type Work = Pick<ComparisonPlan, 'candidates' | 'split' | 'tune' | 'screening' | 'mostPicks'>;

export function scoredFolds({ split }: Pick<ComparisonPlan, 'split'>): number[] {
  return [...split.folds.keys()].filter((fold) => split.folds[fold].scored);
}

/** No comparison by this plan fits more models. */
export function mostFits(work: Work): number {
  const { candidates, tune, screening, mostPicks } = work;
  const folds = scoredFolds(work).length;
  const dropped = screening
    ? candidates.filter(({ isBaseline }) => !isBaseline).length - screening.survivors
    : 0;
  const ranking = candidates.length * folds - dropped * (folds - (screening?.folds ?? 0));
  const tuned = 1 + INNER_FOLDS;
  return tune === 'all' ? ranking * tuned : ranking + (tune === 'picks' ? mostPicks * folds * tuned : 0);
}

/** Gives up as little as it must: first the tuning of lesser picks, and then the later folds of weak remedies. */
export function fitToBudget(work: Work, budget = Infinity): Pick<Work, 'screening' | 'mostPicks'> {
  const leastPicks = Math.min(ESSENTIAL_PICKS, work.mostPicks);
  const remedies = work.candidates.filter(({ isBaseline }) => !isBaseline).length;
  const countdown = (from: number, to: number): number[] =>
    Array.from({ length: Math.max(0, from - to + 1) }, (_, step) => from - step);
  const screenings = (folds: number, least: number) =>
    countdown(remedies - 1, least).map((survivors) => ({
      mostPicks: leastPicks,
      screening: { folds, survivors },
    }));
  const choices = [
    ...countdown(work.mostPicks, leastPicks).map((mostPicks) => ({ mostPicks })),
    ...screenings(2, Math.ceil(SURVIVING_SHARE * remedies) || 1),
    ...screenings(1, 1),
  ];
  const choice = choices.find((each) => mostFits({ ...work, ...each }) <= budget);
  if (choice) return choice;
  const least = mostFits({ ...work, ...choices.at(-1) });
  throw new InputError(
    'BUDGET_TOO_SMALL',
    `These ${counted(work.candidates.length, 'candidate')} need at least ${counted(least, 'fit')}, and the budget is ${budget}. Raise it, or ask for fewer candidates or folds, or for no tuning.`,
    'budget',
  );
}

/** The most fits that these units take. Against `mostFits`, it measures progress. */
export function fitsOf(units: readonly Unit[]): number {
  return sum(units.map(({ candidates, tune }) => candidates.length * (tune ? 1 + INNER_FOLDS : 1)));
}
