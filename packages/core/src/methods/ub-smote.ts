import * as z from 'zod';
import { countsOf, replaceClass } from '../catalogue/families.ts';
import type { Method } from '../catalogue/method.ts';
import { quote } from '../problems.ts';
import { apportion } from '../random/apportion.ts';
import { randomStream } from '../random/random.ts';
import type { ClassCount } from '../table/labels.ts';
import { growClass, smoteNeighbors } from './interpolation.ts';
import { drawWithReplacement } from './random-under.ts';

const params = z.strictObject({
  percOver: z
    .number()
    .gt(0)
    .default(200)
    .describe('New rows per 100 rows of the smallest class. From 100 up, only whole hundreds count.'),
  percUnder: z
    .number()
    .gt(0)
    .default(200)
    .describe('Rows drawn from the other classes, with replacement, per 100 new rows.'),
  neighbors: smoteNeighbors,
});

/** Rows per class. Several larger classes share the draws by their sizes, and one whose share is 0 gets null. */
function wantedCounts(
  classes: readonly ClassCount[],
  { percOver, percUnder }: z.output<typeof params>,
): (number | null)[] {
  const rare = classes.reduce((best, other) => (other.count < best.count ? other : best));
  const made =
    percOver < 100 ? Math.floor((percOver * rare.count) / 100) : Math.floor(percOver / 100) * rare.count;
  const weights = Float64Array.from(classes, (other) => (other === rare ? 0 : other.count));
  const total = Math.floor((percUnder * made) / 100);
  // The limit on output rows refuses such a total, and whole shares of it would overflow.
  const draws =
    total < 2 ** 31 ? apportion(total, weights, randomStream()) : weights.fill(total / (classes.length - 1));
  return classes.map((other, index) => (other === rare ? rare.count + made : draws[index] || null));
}

export const ubSmote: Method<'ub-smote', typeof params> = {
  name: 'ub-smote',
  family: 'combined',
  summary:
    "SMOTE on the smallest class and a random draw from the rest, with the counts of R's unbalanced package.",
  reference: 'Dal Pozzolo, Caelen and Bontempi 2015',
  params,
  forecast: (classes, given, warner) =>
    wantedCounts(classes, given).map((wanted, index) => {
      const { label, count } = classes[index];
      if (wanted === null) {
        warner.warn(
          'CLASS_KEPT',
          `ub-smote would draw no rows of class ${quote(label)}, so it left that class as it was.`,
        );
      }
      return wanted ?? count;
    }),
  async run(step, given) {
    const { classes, smallestClass: rare } = step;
    const wanted = wantedCounts(countsOf(classes), given);
    const count = wanted[classes.indexOf(rare)]! - rare.rows.length;
    if (count > 0) await step.add(rare, await growClass(step, rare, { count, neighbors: given.neighbors }));
    for (const [index, members] of classes.entries()) {
      const draws = wanted[index];
      if (members !== rare && draws !== null)
        await replaceClass(step, members, drawWithReplacement(step, members, draws));
    }
  },
};
