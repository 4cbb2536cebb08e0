import * as z from 'zod';
import { InputError, quote, quoteList } from '../problems.ts';
import { type Labels, classSizes } from '../table/labels.ts';

const label = z.union([z.string(), z.number(), z.boolean()]).transform((value) => String(value).trim());
const share = z.number().gt(0).lt(1);

/** How predictions are judged, in a comparison and in `score` alike. */
export const scoringOptionsSchema = z.strictObject({
  positive: label
    .optional()
    .describe('The class to find. By default the rarer of two; with more, metrics are macro averages.'),
  prevalence: share
    .optional()
    .describe("The positive class's true share, for an extract that is already under-sampled."),
  beta: z
    .number()
    .gt(0)
    .max(1000)
    .default(2)
    .describe('How much more recall counts than precision in F-beta.'),
  topK: z
    .int()
    .min(1)
    .optional()
    .describe('The k of precision at k. By default, the number of positive rows.'),
  falsePositiveRate: share.default(0.01).describe('The false-positive rate at which recall is read.'),
  costs: z
    .array(
      z.strictObject({
        actual: label.describe("The row's class."),
        predicted: label.optional().describe('The class it is taken for. By default, any other.'),
        cost: z.number().min(-1e15).max(1e15).describe('What that costs.'),
      }),
    )
    .min(1)
    .optional()
    .describe('A cost matrix. A mistake that is not listed costs 1, and a right answer 0.'),
  minPrecision: z
    .number()
    .gt(0)
    .max(1)
    .optional()
    .describe('The least precision that a tuned threshold must keep.'),
  maxAlertRate: share.optional().describe('The largest share of rows that a tuned threshold may flag.'),
});

export type ScoringOptions = z.input<typeof scoringOptionsSchema>;
type ParsedOptions = z.output<typeof scoringOptionsSchema>;

/** Scoring options, settled against a table's classes. It is plain JSON. */
export interface Scoring extends Omit<ParsedOptions, 'positive' | 'costs'> {
  /** The positive class's code, or null for macro averages. */
  positive: number | null;
  /** The classes as scored: the rest and then the positive one, or else all of them. */
  classes: string[];
  /** By actual and then predicted class. */
  costs?: number[][];
}

const REST = 'rest';

function classCode(names: readonly string[], name: string, field: string): number {
  if (names.includes(name)) return names.indexOf(name);
  throw new InputError(
    'NO_SUCH_CLASS',
    `There is no class ${quote(name)}. Name one of ${quoteList(names)}.`,
    field,
  );
}

/** Of two equal classes the later one is positive, so that 1 wins over 0 and "yes" over "no". */
function rarerOfTwo(labels: Labels): number | null {
  const sizes = classSizes(labels);
  const present = [...sizes.keys()].filter((code) => sizes.length === 2 || sizes[code] > 0);
  if (present.length > 2) return null;
  return present.reduce((rarest, code) => (sizes[code] <= sizes[rarest] ? code : rarest));
}

function costMatrix(entries: NonNullable<ParsedOptions['costs']>, classes: readonly string[]): number[][] {
  const costs = classes.map((_, actual) => classes.map((__, predicted) => Number(actual !== predicted)));
  const generalFirst = entries.toSorted((left, right) => +('predicted' in left) - +('predicted' in right));
  for (const { actual, predicted, cost } of generalFirst) {
    const row = classCode(classes, actual, 'costs');
    if (predicted === undefined) costs[row] = costs[row].map((old, column) => (column === row ? old : cost));
    else costs[row][classCode(classes, predicted, 'costs')] = cost;
  }
  return costs;
}

export function needsPositive(what: string, names: readonly string[], field: string): InputError {
  return new InputError(
    'POSITIVE_NEEDED',
    `${what} needs one positive class, and there are ${names.length} classes. Name one of ${quoteList(names)} with the option positive (--positive).`,
    field,
  );
}

export function settleScoring(labels: Labels, options: ParsedOptions): Scoring {
  const { names } = labels;
  const { beta, topK, falsePositiveRate, prevalence, minPrecision, maxAlertRate } = options;
  const positive =
    options.positive === undefined ? rarerOfTwo(labels) : classCode(names, options.positive, 'positive');
  for (const [field, value] of Object.entries({ prevalence, minPrecision, maxAlertRate })) {
    if (positive === null && value !== undefined) throw needsPositive(`The option ${field}`, names, field);
  }
  const classes =
    positive === null ? [...names] : [names.length === 2 ? names[1 - positive] : REST, names[positive]];
  const costs = options.costs && costMatrix(options.costs, classes);
  return { positive, classes, costs, beta, topK, falsePositiveRate, prevalence, minPrecision, maxAlertRate };
}

/** The scored classes that have a score of their own: the positive one, or else each. */
export function targetsOf({ positive, classes }: Scoring): number[] {
  return positive === null ? [...classes.keys()] : [1];
}
