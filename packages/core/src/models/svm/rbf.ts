import { randomStream } from '../../random/random.ts';
import { filterRows, rowRange } from '../../table/rows.ts';
import { portion } from '../../threads/blocks.ts';
import { encode, encodedForm } from '../linear/encoding.ts';
import type { FitContext, Predictor } from '../model.ts';
import { normalizeRows } from '../probabilities.ts';
import { LEAST_SLOPE, type Sigmoid, fitSigmoid } from '../sigmoid.ts';
import { rowsWithWeight } from '../weights.ts';
import { expand } from './expand.ts';
import { type Expansion, expansionOf } from './gaussians.ts';
import { heldOutScores } from './held-out.ts';
import { defaultGamma, solvePair } from './pairs.ts';
import { biasOf } from './solver.ts';

interface Machine {
  negative: number;
  positive: number;
  expansion: Expansion;
  /** From the expansion's value to the log-odds of the positive class. */
  sigmoid: Sigmoid;
}

/** Keeps the odds, and their sums, finite. */
const MOST_LOG_ODDS = 600;

export async function fitRbfSvm(
  context: FitContext,
  c: number,
  givenGamma: number | undefined,
): Promise<Predictor> {
  const { training, weights, seed } = context;
  const { encoder, points } = await encodedForm(training);
  const gamma = givenGamma ?? defaultGamma(points);
  const classes = rowsWithWeight(training, weights);
  const pairCount = (classes.length * (classes.length - 1)) / 2;
  const machines: Machine[] = [];
  for (let positive = 1; positive < classes.length; positive++) {
    for (let negative = 0; negative < positive; negative++) {
      const execution = portion(
        context.execution,
        machines.length / pairCount,
        (machines.length + 1) / pairCount,
      );
      const solved = await solvePair(
        { points, gamma, c, weights },
        classes[negative],
        classes[positive],
        context,
        execution,
      );
      const random = randomStream(seed, 'calibration', negative, positive);
      const { slope, intercept } = await fitSigmoid(
        await heldOutScores(solved, random, execution),
        LEAST_SLOPE,
      );
      const support = filterRows(solved.rows, (_, entry) => solved.factors[entry] !== 0);
      const expansion = expansionOf(
        points,
        support,
        gamma,
        solved.factors.filter((factor) => factor !== 0),
      );
      machines.push({
        negative,
        positive,
        expansion,
        sigmoid: { slope, intercept: intercept + slope * biasOf(solved) },
      });
    }
  }
  const width = classes.length;
  return {
    // A class's probability is one over the sum of every class's odds against it (Price and others 1995).
    async predict(queries, execution) {
      const scored = encode(encoder, queries);
      const rows = rowRange(0, scored.count);
      const oddsAgainst = new Float64Array(scored.count * width).fill(1);
      for (const [index, { negative, positive, expansion, sigmoid }] of machines.entries()) {
        const values = await expand(
          expansion,
          scored,
          rows,
          portion(execution, index / pairCount, (index + 1) / pairCount),
        );
        for (let row = 0; row < scored.count; row++) {
          const logOdds = sigmoid.slope * values[row] + sigmoid.intercept;
          const odds = Math.exp(Math.min(Math.max(logOdds, -MOST_LOG_ODDS), MOST_LOG_ODDS));
          oddsAgainst[row * width + negative] += odds;
          oddsAgainst[row * width + positive] += 1 / odds;
        }
      }
      return normalizeRows(
        oddsAgainst.map((odds) => 1 / odds),
        width,
      );
    },
  };
}
