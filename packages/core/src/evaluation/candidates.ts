import { memberName } from '../catalogue/describe.ts';
import { MODELS } from '../models/catalogue.ts';
import type { Model } from '../models/model.ts';
import { weightsClasses } from '../models/weights.ts';
import { InputError, quote } from '../problems.ts';
import { parseOptions } from '../recipe/parse-options.ts';
import { type Recipe, methodOf, parseRecipe } from '../recipe/recipe.ts';
import type { Scaling } from '../space/metric.ts';
import type { ComparisonPlan, PlannedCandidate, PlannedRecipe } from './messages.ts';
import type { ParsedCompareOptions } from './options.ts';
import type { TableSize } from './size.ts';

const DEFAULT_METHODS: Record<TableSize, string[]> = {
  small: ['class-weight', 'random-under', 'smote', 'smote-enn'],
  medium: ['class-weight', 'random-under', 'smote'],
  large: ['class-weight', 'random-under'],
};
const DEFAULT_MODELS = ['logistic', 'random-forest', 'gradient-boosting'];
const DEFAULT_ENSEMBLE = 'balanced-random-forest';
const MOST_CANDIDATES = 500;

/** A list of steps or a whole recipe. Its own seed gives way to the comparison's. */
export function parseFoldRecipe(given: unknown, scaling: Scaling): Pick<Recipe, 'steps' | 'scaling'> {
  const recipe = parseRecipe({ scaling, ...(Array.isArray(given) ? { steps: given } : (given as object)) });
  if (recipe.holdout)
    throw new InputError(
      'BAD_RECIPE',
      'The folds are the test sets here. Remove the holdout from the recipe.',
      'recipes',
    );
  return { steps: recipe.steps, scaling: recipe.scaling };
}

function planRecipes(
  methods: readonly string[],
  { recipes = [], ratios = [1], scaling }: ParsedCompareOptions,
): PlannedRecipe[] {
  const ofMethods = ['none', ...methods].flatMap((method) =>
    'ratio' in methodOf(method, 'methods').params.shape
      ? ratios.map((ratio) => [{ method, params: { ratio } }])
      : [[{ method }]],
  );
  const parsed = [...ofMethods, ...recipes].map((given) => parseFoldRecipe(given, scaling));
  const distinct = new Map(
    parsed.map((recipe) => [
      recipe.steps.every(({ method }) => method === 'none') ? 'none' : JSON.stringify(recipe),
      recipe,
    ]),
  );
  const uses = new Map<string, number>();
  return [...distinct.values()].map((recipe) => {
    const method = recipe.steps.map((step) => step.method).join('+');
    const [{ params }] = recipe.steps;
    const ratio =
      recipe.steps.length === 1 && !params.counts ? ((params.ratio as number | undefined) ?? null) : null;
    const name = ratio === null || ratio === 1 ? method : `${method} at ratio ${ratio}`;
    uses.set(name, (uses.get(name) ?? 0) + 1);
    return { ...recipe, method, ratio, name: uses.get(name) === 1 ? name : `${name} #${uses.get(name)}` };
  });
}

function modelCalled(name: string): Model {
  const model = MODELS.find((each) => each.name === name || memberName(each.name) === name);
  if (model) return model as Model;
  const names = MODELS.map((each) => each.name).join(', ');
  throw new InputError(
    'UNKNOWN_MODEL',
    `There is no model ${quote(name)}. Choose one of ${names}.`,
    'models',
  );
}

export function planCandidates(
  options: ParsedCompareOptions,
  size: TableSize,
): Pick<ComparisonPlan, 'recipes' | 'candidates'> {
  const namesRemedies = (options.methods ?? options.recipes) !== undefined;
  const recipes = planRecipes(namesRemedies ? (options.methods ?? []) : DEFAULT_METHODS[size], options);
  if (
    options.ratios &&
    !options.methods?.some((method) => 'ratio' in methodOf(method).params.shape) &&
    namesRemedies
  )
    throw new InputError(
      'BAD_PARAMETER',
      'None of the methods takes a ratio. Add one that does, such as smote, or leave the ratios out.',
      'ratios',
    );
  const choices =
    options.models ??
    [...DEFAULT_MODELS, ...(namesRemedies ? [] : [DEFAULT_ENSEMBLE])].map((model) => ({ model, params: {} }));
  const models = choices.map((choice, index) => {
    const model = modelCalled(choice.model);
    if (choices.findIndex((other) => modelCalled(other.model) === model) < index)
      throw new InputError(
        'BAD_PARAMETER',
        `The model ${model.name} is named twice. Name it once.`,
        'models',
      );
    return {
      model,
      params: parseOptions(model.params, choice.params, { subject: model.name, field: `models.${index}` }),
    };
  });
  const candidates = recipes.flatMap((_, recipe) =>
    models
      // Balancing twice is tried only when asked for.
      .filter(({ model }) => recipe === 0 || namesRemedies || !model.resamplesInside)
      .flatMap(({ model, params }) => {
        const isPlain = recipe === 0 && !model.resamplesInside;
        const own = { recipe, model: model.name, params, isBaseline: isPlain && !weightsClasses(params) };
        if (!isPlain || own.isBaseline) return [own];
        // Class weights are a remedy, so they are held against the same model without them.
        const { classWeights: _weights, ...unweighted } = params;
        return [{ ...own, params: { ...unweighted, balanced: false }, isBaseline: true }, own];
      }),
  ) as PlannedCandidate[];
  if (candidates.length > MOST_CANDIDATES) {
    const message = `That makes ${candidates.length} candidates, and the limit is ${MOST_CANDIDATES}. Name fewer methods, ratios or models.`;
    throw new InputError('LIMIT_EXCEEDED', message, 'methods');
  }
  return { recipes, candidates };
}
