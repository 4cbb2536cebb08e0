import * as z from 'zod';
import { parseOptions } from '../recipe/parse-options.ts';
import { FINDING_CODES, SEVERITIES } from './finding.ts';

const ruleSchema = z.strictObject({
  code: z.enum(FINDING_CODES).describe('The kind of finding.'),
  action: z
    .enum(['fail', 'allow'])
    .default('fail')
    .describe('What such a finding does, whatever its severity.'),
  maxShare: z
    .number()
    .min(0)
    .max(1)
    .optional()
    .describe('Fail only if more than this share of the rows is at fault.'),
});

const acceptanceSchema = z.strictObject({
  id: z.string().min(1).describe('The id of a finding or of a violation.'),
  reason: z
    .string()
    .trim()
    .max(2000)
    .refine((reason) => reason !== '', 'say why the finding is accepted')
    .describe('Why it is no cause to fail.'),
});

export const policySchema = z.strictObject({
  failOn: z
    .enum([...SEVERITIES, 'never'])
    .default('error')
    .describe('The mildest severity that fails, for findings that no rule or limit covers.'),
  maxImbalanceRatio: z
    .number()
    .min(1)
    .optional()
    .describe('The most that the largest class may be over the smallest.'),
  minClassRows: z
    .int()
    .min(1)
    .optional()
    .describe('The fewest rows that a class may have. It takes the place of TOO_FEW_ROWS findings.'),
  maxRateShift: z
    .number()
    .min(1)
    .optional()
    .describe("The factor by which a class's share may rise or fall from the baseline's, such as 2."),
  rules: z
    .array(ruleSchema)
    .refine(
      (rules) => new Set(rules.map(({ code }) => code)).size === rules.length,
      'give each code one rule',
    )
    .default([])
    .describe('How to treat each kind of finding.'),
  accepted: z.array(acceptanceSchema).max(1000).default([]).describe('Single findings that do not fail.'),
});

export type Policy = z.output<typeof policySchema>;
export type PolicyInput = z.input<typeof policySchema>;

/** Fills in the defaults, or refuses with an InputError. */
export function parsePolicy(input: unknown): Policy {
  return parseOptions(policySchema, input, { subject: 'the policy', field: 'policy' });
}

/** Fails on leaks, vanished classes and classes too small, but not on rarity. */
export const DEFAULT_POLICY: Policy = { failOn: 'error', rules: [], accepted: [] };
