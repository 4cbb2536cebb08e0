// Parameters that several tree models share, so that one idea has one name.
import * as z from 'zod';

const MOST_TREES = 5000;

export const treesParameter = (
  count: number,
  description = 'How many trees to grow.',
): z.ZodDefault<z.ZodInt> => z.int().min(1).max(MOST_TREES).default(count).describe(description);

const depth = z.int().min(1).max(1000);

export const depthParameter = (levels: number): z.ZodDefault<z.ZodInt> =>
  depth.default(levels).describe('The most splits from the root to a leaf.');

export const learningRateParameter = (rate: number): z.ZodDefault<z.ZodNumber> =>
  z.number().gt(0).max(10).default(rate).describe('How much each tree counts.');

export const replacementParameter = (isOn: boolean): z.ZodDefault<z.ZodBoolean> =>
  z.boolean().default(isOn).describe('Draws the balanced samples with replacement.');

export const shapeParameters = {
  maxDepth: depth.optional().describe('The most splits from the root to a leaf. By default, no limit.'),
  minLeafWeight: z
    .number()
    .min(0)
    .default(0)
    .describe('The least weight in a leaf; an unweighted row weighs 1.'),
};

export const adaBoostParameters = {
  maxDepth: depthParameter(1),
  learningRate: learningRateParameter(1),
  replacement: replacementParameter(false),
};

export const forestParameters = {
  trees: treesParameter(100),
  ...shapeParameters,
  columnsPerSplit: z
    .int()
    .min(1)
    .optional()
    .describe('Columns drawn for each split. By default, the square root of their number.'),
};

export function forestColumns(columnCount: number): number {
  return Math.floor(Math.sqrt(columnCount));
}
