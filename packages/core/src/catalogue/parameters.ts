// Parameters that several methods share, so that one idea has one name.
import * as z from 'zod';

const MOST_NEIGHBORS = 1000;

const label = z.union([z.string(), z.number(), z.boolean()]).transform((value) => String(value).trim());

export const classesParameter = (description: string): z.ZodOptional<z.ZodArray<typeof label>> =>
  z.array(label).min(1).optional().meta({ description, parameterType: 'labels' });

export const targetParameters = {
  ratio: z
    .number()
    .gt(0)
    .max(1)
    .default(1)
    .describe('A smaller class over the largest, after resampling: above 0, and at most 1.'),
  counts: z
    .array(z.strictObject({ label, count: z.int().min(1) }))
    .min(1)
    .optional()
    .meta({
      description: 'The rows that each named class ends with, in place of a ratio.',
      parameterType: 'counts',
    }),
  classes: classesParameter('The only classes that the ratio may change. By default, any.'),
};

export type Targets = z.output<z.ZodObject<typeof targetParameters>>;

export const neighborsParameter = (count: number, description: string): z.ZodDefault<z.ZodInt> =>
  z.int().min(1).max(MOST_NEIGHBORS).default(count).describe(description);
