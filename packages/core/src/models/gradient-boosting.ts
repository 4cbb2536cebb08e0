import * as z from 'zod';
import { portion } from '../threads/blocks.ts';
import { type FitContext, defineModel } from './model.ts';
import { probabilitiesOfScores, scoreCount, scoresOfShares } from './probabilities.ts';
import { binningCost } from './trees/bagging.ts';
import { binRows, binnedForm } from './trees/bins.ts';
import { GradientSplitter } from './trees/gradient-splitter.ts';
import { depthParameter, learningRateParameter, treesParameter } from './trees/parameters.ts';
import { sumLeaves } from './trees/sum-leaves.ts';
import { type Tree, shareTrees } from './trees/tree.ts';
import { endTurn } from './turns.ts';
import { classShares, classWeightParameters } from './weights.ts';

const LEAST_HESSIAN = 1e-16;

/** Each row's odds summed over the classes. With one list, the first of two classes has the odds 1. */
function sumOdds(odds: readonly Float64Array[], sums: Float64Array): void {
  sums.fill(odds.length === 1 ? 1 : 0);
  for (const list of odds) for (let row = 0; row < sums.length; row++) sums[row] += list[row];
}

/** The gradient and Hessian of each row's log loss, by its score for one class. */
function setPairs(
  context: FitContext,
  target: number,
  odds: Float64Array,
  sums: Float64Array,
  pairs: Float64Array,
): void {
  const {
    training: { targets, classes },
    weights,
  } = context;
  // Twice the diagonal bounds the full Hessian, so that several classes can step at once.
  const bound = classes.length === 2 ? 1 : 2;
  for (let row = 0; row < targets.length; row++) {
    const probability = odds[row] / sums[row];
    const weight = weights ? weights[row] : 1;
    pairs[2 * row] = weight * (probability - +(targets[row] === target));
    pairs[2 * row + 1] = weight * (bound * probability * (1 - probability) + LEAST_HESSIAN);
  }
}

export const gradientBoosting = defineModel({
  name: 'gradient-boosting',
  summary: 'Adds up shallow trees, each fitted to the errors of those before it, as XGBoost does.',
  reference: 'Chen and Guestrin 2016',
  params: z.strictObject({
    trees: treesParameter(100, 'How many trees to grow; with more than two classes, for each class.'),
    maxDepth: depthParameter(6),
    learningRate: learningRateParameter(0.3),
    l2: z.number().min(0).default(1).describe('The penalty on the square of a leaf value.'),
    minLeafWeight: z.number().min(0).default(1).describe('The least sum of Hessians in a leaf.'),
    ...classWeightParameters,
  }),
  resamplesInside: false,
  cost: ({ rows, columns, classes }) =>
    binningCost(rows, columns) + 100 * scoreCount(classes) * 1.2e-9 * (rows + 10_000) * (columns + 20),
  async fit(context, { trees: rounds, ...shape }) {
    const { training, weights } = context;
    const form = await binnedForm(training, context.execution);
    const { binning } = form;
    const splitter = new GradientSplitter(form, shape);
    const firstScores = scoresOfShares(classShares(training, weights));
    const odds = Array.from(firstScores, (first) =>
      new Float64Array(training.rows.length).fill(Math.exp(first)),
    );
    const oddsSums = new Float64Array(training.rows.length);
    const grown = odds.map((): Tree[] => []);
    for (let round = 0; round < rounds; round++) {
      sumOdds(odds, oddsSums);
      for (const [index, trees] of grown.entries()) {
        setPairs(
          context,
          index + training.classes.length - odds.length,
          odds[index],
          oddsSums,
          splitter.pairs,
        );
        trees.push(splitter.grow(odds[index]));
        await endTurn(context.execution, (round + (index + 1) / grown.length) / rounds);
      }
    }
    const forests = grown.map(shareTrees);
    return {
      async predict(queries, execution) {
        const binned = await binRows(binning, queries, execution);
        const sums: Float64Array[] = [];
        for (const [target, trees] of forests.entries()) {
          const part = portion(execution, target / forests.length, (target + 1) / forests.length);
          sums.push(
            (await sumLeaves({ trees, width: 1 }, binned, part)).map((sum) => sum + firstScores[target]),
          );
        }
        return probabilitiesOfScores(sums);
      },
    };
  },
});
