import * as z from 'zod';
import { scoringOptionsSchema } from '../metrics/scoring.ts';
import { SCALINGS } from '../space/metric.ts';
import { MOST_FOLDS } from '../split/folds.ts';

/** Metrics that no trivial model can win, as one that flags every row would win recall. */
export const RANK_METRICS = [
  'averagePrecision',
  'rocAuc',
  'precisionAtK',
  'recallAtFpr',
  'f1',
  'fBeta',
  'gMean',
  'mcc',
  'balancedAccuracy',
  'indexBalancedAccuracy',
  'cost',
  'logLoss',
  'brier',
] as const;
export type RankMetric = (typeof RANK_METRICS)[number];

export const TUNINGS = ['picks', 'all', 'none'] as const;

const MOST_REPEATS = 20;
const LONGEST_LIST = 100;

const list = <Item extends z.ZodType>(item: Item): z.ZodOptional<z.ZodArray<Item>> =>
  z.array(item).min(1).max(LONGEST_LIST).optional();

const modelChoice = z.preprocess(
  (choice) => (typeof choice === 'string' ? { model: choice } : choice),
  z.strictObject({ model: z.string(), params: z.record(z.string(), z.unknown()).default({}) }),
);

/** How rows are split, for a comparison and for an export of its folds alike. */
export const foldOptionsSchema = z.strictObject({
  folds: z.int().min(2).max(MOST_FOLDS).optional().describe('The number of folds. The default is 5.'),
  repeats: z
    .int()
    .min(1)
    .max(MOST_REPEATS)
    .optional()
    .describe(
      'How often random folds are dealt anew. The default is 1, or 3 for a small table when folds is left out.',
    ),
  foldColumn: z.string().optional().describe("A column that names each row's fold."),
  group: z.string().optional().describe('Rows with the same value in this column stay on one side.'),
  time: z.string().optional().describe('Each fold tests later rows, by this column, than it trains on.'),
  gap: z
    .number()
    .min(0)
    .optional()
    .describe("Time left out before each test period: days for dates, else the column's own unit."),
  weight: z
    .string()
    .optional()
    .describe('A column of row weights, which count in fitting and in every metric.'),
  seed: z.int().default(0).describe('The same seed gives the same folds, rows and models.'),
});

export const compareOptionsSchema = z.strictObject({
  methods: list(z.string()).describe(
    'Methods to try, each with its default parameters. `none` is always tried.',
  ),
  recipes: list(z.unknown()).describe('Recipes to try, each a list of steps.'),
  ratios: list(z.number().gt(0).max(1)).describe(
    'Ratios at which to try each of the methods that takes one.',
  ),
  models: list(modelChoice).describe('Models to fit, each a name or a model with its params.'),
  scaling: z
    .enum(SCALINGS)
    .default('standard')
    .describe('How numbers are scaled for distances in resampling.'),
  rankBy: z.enum(RANK_METRICS).default('averagePrecision').describe('The metric that decides the verdict.'),
  tune: z
    .enum(TUNINGS)
    .default('picks')
    .describe(
      'Which candidates get a tuned threshold and calibration: those that the verdict names, all, or none.',
    ),
  budget: z
    .int()
    .min(1)
    .optional()
    .describe('The most model fits. Weak candidates are dropped early to keep to it.'),
  ...foldOptionsSchema.shape,
  ...scoringOptionsSchema.shape,
});

export type FoldOptions = z.input<typeof foldOptionsSchema>;
export type ParsedFoldOptions = z.output<typeof foldOptionsSchema>;
export type ParsedCompareOptions = z.output<typeof compareOptionsSchema>;

export interface CompareOptions extends Omit<z.input<typeof compareOptionsSchema>, 'models'> {
  models?: (string | { model: string; params?: Record<string, unknown> })[];
}

/** The options that name a column. Those columns stay out of distances and models. */
export const KEY_COLUMN_OPTIONS = ['foldColumn', 'group', 'time', 'weight'] as const;
