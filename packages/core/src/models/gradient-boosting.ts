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

function setLogisticPairs(
  { training: { targets }, weights }: FitContext,
  scores: Float64Array,
  pairs: Float64Array,
): void {
  for (let row = 0; row < targets.length; row++) {
    const probability = 1 / (1 + Math.exp(-scores[row]));
    const weight = weights ? weights[row] : 1;
    pairs[2 * row] = weight * (probability - targets[row]);
    pairs[2 * row + 1] = weight * (probability * (1 - probability) + LEAST_HESSIAN);
  }
}

function setSoftmaxPairs(
  context: FitContext,
  probabilities: Float64Array,
  target: number,
  pairs: Float64Array,
): void {
  const {
    training: { targets, classes },
    weights,
  } = context;
  for (let row = 0; row < targets.length; row++) {
    const probability = probabilities[row * classes.length + target];
    const weight = weights ? weights[row] : 1;
    pairs[2 * row] = weight * (probability - +(targets[row] === target));
    // Twice the diagonal bounds the full Hessian, so all classes can step at once.
    pairs[2 * row + 1] = weight * (2 * probability * (1 - probability) + LEAST_HESSIAN);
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
  takesWeights: true,
  cost: ({ rows, columns, classes }) =>
    binningCost(rows, columns) + 100 * scoreCount(classes) * 1.2e-9 * (rows + 10_000) * (columns + 20),
  async fit(context, { trees: rounds, ...shape }) {
    const { training, weights } = context;
    const form = await binnedForm(training, context.execution);
    const { binning } = form;
    const splitter = new GradientSplitter(form, shape);
    const firstScores = scoresOfShares(classShares(training, weights));
    const scores = Array.from(firstScores, (first) => new Float64Array(training.rows.length).fill(first));
    const grown = scores.map((): Tree[] => []);
    for (let round = 0; round < rounds; round++) {
      const probabilities = scores.length > 1 ? probabilitiesOfScores(scores) : undefined;
      for (const [target, trees] of grown.entries()) {
        if (probabilities) setSoftmaxPairs(context, probabilities, target, splitter.pairs);
        else setLogisticPairs(context, scores[0], splitter.pairs);
        trees.push(splitter.grow(scores[target]));
        await endTurn(context.execution, (round + (target + 1) / grown.length) / rounds);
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
