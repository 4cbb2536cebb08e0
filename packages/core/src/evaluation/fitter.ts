import { type Truth, truthOf } from '../metrics/truth.ts';
import { modelNamed } from '../models/catalogue.ts';
import { fitModel } from '../models/fit.ts';
import type { FittedModel } from '../models/model.ts';
import { pick } from '../table/rows.ts';
import type { FoldedTable } from './fold-plan.ts';
import type { ComparisonPlan, PlannedCandidate, PlannedRecipe } from './messages.ts';
import { type RunContext, type Training, prepareTraining, scoresOf } from './training.ts';

/** Fits one recipe's candidates. A list of rows is resampled once, however many models learn from it. */
export class Fitter {
  readonly folded: FoldedTable;
  readonly plan: ComparisonPlan;
  readonly recipe: PlannedRecipe;
  fits = 0;
  readonly #context: RunContext;
  readonly #trainings = new Map<Int32Array, Promise<Training>>();

  constructor(folded: FoldedTable, plan: ComparisonPlan, recipe: PlannedRecipe, context: RunContext) {
    this.folded = folded;
    this.plan = plan;
    this.recipe = recipe;
    this.#context = context;
  }

  training(rows: Int32Array): Promise<Training> {
    const recipe = { ...this.recipe, seed: this.plan.split.seed };
    if (!this.#trainings.has(rows))
      this.#trainings.set(rows, prepareTraining(this.folded, rows, recipe, this.#context));
    return this.#trainings.get(rows)!;
  }

  async fit({ model, params }: PlannedCandidate, rows: Int32Array): Promise<FittedModel> {
    const { set, weights } = await this.training(rows);
    const { threads, signal } = this.#context;
    signal?.throwIfAborted();
    this.fits++;
    return fitModel(modelNamed(model), set, { params, weights, seed: this.plan.split.seed, threads, signal });
  }

  async scores(fitted: FittedModel, rows: Int32Array): Promise<Float64Array[]> {
    return this.#byTarget(await fitted.probabilities(this.folded.table, { ...this.#context, rows }));
  }

  async outOfBagScores(fitted: FittedModel): Promise<Float64Array[]> {
    return this.#byTarget(await fitted.outOfBag!(this.#context));
  }

  truth(rows: Int32Array, scoring = this.plan.scoring): Truth {
    const { table, weights } = this.folded;
    return truthOf(pick(table.labels.codes, rows), weights && pick(weights, rows), scoring);
  }

  #byTarget(probabilities: Float64Array): Float64Array[] {
    if (!probabilities.every(Number.isFinite))
      throw new Error('The model gave a score that is not a number.');
    return scoresOf(probabilities, this.folded.table.labels.names.length, this.plan.scoring);
  }
}
