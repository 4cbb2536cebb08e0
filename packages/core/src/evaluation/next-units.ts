import { scoredFolds } from './budget.ts';
import type { ComparisonPlan, Unit, UnitResult } from './messages.ts';
import { decideAmong, decideByModel, rankCandidates } from './standings.ts';

function unitsOf(
  plan: ComparisonPlan,
  round: string,
  folds: number[],
  chosen: number[],
  tune: boolean,
): Unit[] {
  const ofRecipes = plan.recipes.map((_, recipe) =>
    chosen
      .filter((candidate) => plan.candidates[candidate].recipe === recipe)
      .sort((left, right) => left - right),
  );
  return folds.flatMap((fold) =>
    ofRecipes.flatMap((candidates, recipe) =>
      candidates.length === 0 ? [] : [{ id: `${round}-fold${fold}-recipe${recipe}`, fold, candidates, tune }],
    ),
  );
}

function survivorsOf(plan: ComparisonPlan, results: readonly UnitResult[], count: number): number[] {
  const standing = rankCandidates(plan, results).filter(({ status }) => status !== 'failed');
  const remedies = standing.filter(({ isBaseline }) => !isBaseline).slice(0, count);
  return [...standing.filter(({ isBaseline }) => isBaseline), ...remedies].map(({ candidate }) => candidate);
}

/** The candidates that the verdict names, the most needed first. */
function picksOf(plan: ComparisonPlan, results: readonly UnitResult[]): number[] {
  const standings = rankCandidates(plan, results);
  const { chosen, baseline, challenger } = decideAmong(plan, standings) ?? {};
  const picks = [
    chosen,
    baseline,
    challenger,
    ...decideByModel(plan, standings).map((decision) => decision.chosen),
  ];
  return [...new Set(picks.flatMap((pick) => pick?.candidate ?? []))].slice(0, plan.mostPicks);
}

/**
 * The units that can run now, in any order and anywhere; none once the comparison can be concluded. A round depends
 * only on the whole rounds before it, so after a crash this gives exactly the units that are still missing.
 */
export function nextUnits(plan: ComparisonPlan, results: readonly UnitResult[]): Unit[] {
  const { screening, tune } = plan;
  const folds = scoredFolds(plan);
  const firstFolds = folds.slice(0, screening?.folds);
  const rounds = [
    () => unitsOf(plan, 'rank', firstFolds, [...plan.candidates.keys()], tune === 'all'),
    (earlier: UnitResult[]) =>
      screening
        ? unitsOf(
            plan,
            'finish',
            folds.slice(firstFolds.length),
            survivorsOf(plan, earlier, screening.survivors),
            tune === 'all',
          )
        : [],
    (earlier: UnitResult[]) =>
      tune === 'picks' ? unitsOf(plan, 'tune', folds, picksOf(plan, earlier), true) : [],
  ];
  const resultOf = new Map(results.map((result) => [result.unit.id, result]));
  const earlier: UnitResult[] = [];
  for (const round of rounds) {
    const units = round(earlier);
    const missing = units.filter(({ id }) => !resultOf.has(id));
    if (missing.length > 0) return missing;
    earlier.push(...units.map(({ id }) => resultOf.get(id)!));
  }
  return [];
}
