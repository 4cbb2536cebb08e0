import { describe, expect, it } from 'vitest';
import { generatedTable } from '../testing/tables.ts';
import { Table } from '../table/table.ts';
import { audit } from './audit.ts';
import { DEFAULT_POLICY, parsePolicy } from './policy.ts';
import { evaluatePolicy } from './verdict.ts';

/** A report as it comes back from storage. */
const stored = async (shape, baselineSizes) =>
  JSON.parse(
    JSON.stringify(
      await audit(generatedTable(shape), {
        baseline: baselineSizes && generatedTable({ sizes: baselineSizes, seed: 1 }),
      }),
    ),
  );
const violated = (report, policy = {}) =>
  evaluatePolicy(report, parsePolicy(policy)).violations.map(({ id }) => id);

describe('policies', () => {
  it('does not fail on rarity, unless the ratio is limited', async () => {
    const report = await stored({ sizes: [4000, 20] });
    expect(parsePolicy({})).toEqual(DEFAULT_POLICY);
    expect([report.grade, report.passed]).toEqual(['extreme', true]);
    expect(violated(report, { maxImbalanceRatio: 200 })).toEqual([]);
    expect(violated(report, { maxImbalanceRatio: 199 })).toEqual(['CLASS_IMBALANCE']);
    expect(violated(report, { failOn: 'warning' })).toEqual(['TOO_FEW_ROWS:b']);
  });

  it('lets the least rows per class be raised or lowered', async () => {
    const report = await stored({ sizes: [200, 60, 9] });
    expect(violated(report)).toEqual(['TOO_FEW_ROWS:c']);
    expect(violated(report, { minClassRows: 9 })).toEqual([]);
    expect(violated(report, { minClassRows: 61 })).toEqual(['TOO_FEW_ROWS:b', 'TOO_FEW_ROWS:c']);
  });

  it('limits a rate shift only where chance does not explain it', async () => {
    const tripled = await stored({ sizes: [1700, 300] }, [1900, 100]);
    expect(violated(tripled)).toEqual([]);
    expect(violated(tripled, { maxRateShift: 2 })).toEqual(['CLASS_RATE_SHIFT:b']);
    expect(violated(tripled, { maxRateShift: 4, failOn: 'warning' })).toEqual([]);
    expect(violated(await stored({ sizes: [500, 12] }, [500, 5]), { maxRateShift: 2 })).toEqual([]);
  });

  it('fails on a lost class even where its shift was accepted', async () => {
    const report = await stored({ sizes: [300, 300] }, [300, 300, 12]);
    const accepted = [{ id: 'CLASS_RATE_SHIFT:c', reason: 'Seasonal.' }];
    expect(violated(report, { maxRateShift: 100, accepted })).toEqual(['CLASS_RATE_SHIFT:c:lost']);
  });

  it('applies a rule to one kind of finding', async () => {
    const report = await stored({ sizes: [175, 5], unlabelled: 20 });
    const rules = (maxShare) => [
      { code: 'TOO_FEW_ROWS', action: 'allow' },
      { code: 'MISSING_LABELS', maxShare },
    ];
    expect(violated(report, { rules: rules(0.1) })).toEqual([]);
    expect(violated(report, { rules: rules(0.09) })).toEqual(['MISSING_LABELS']);
  });

  it('accepts a finding in later versions too, and ranks the table lower', async () => {
    const accepted = [
      { id: 'TOO_FEW_ROWS:b', reason: 'Known.' },
      { id: 'LABEL_LEAK:gone', reason: 'Old.' },
    ];
    for (const sizes of [
      [100, 4],
      [300, 7],
    ]) {
      const report = await stored({ sizes });
      const verdict = evaluatePolicy(report, parsePolicy({ accepted }));
      expect(verdict).toMatchObject({
        passed: true,
        accepted: [accepted[0]],
        unusedAcceptances: ['LABEL_LEAK:gone'],
      });
      expect(verdict.trouble).toBeLessThan(report.trouble);
    }
  });

  it('cannot be passed through the findings that a report has no room for', async () => {
    const labels = Array.from({ length: 300 }, (_, row) => row % 150);
    const report = await audit(
      Table.fromColumns({ columns: { x: labels.map((_, row) => row * row) }, labels }),
    );
    const listed = report.findings.filter(({ code, label }) => code === 'TOO_FEW_ROWS' && label !== null);
    expect(listed).toHaveLength(100);
    expect(violated(report, { accepted: listed.map(({ id }) => ({ id, reason: 'Known.' })) })).toEqual([
      expect.stringMatching(/^TOO_FEW_ROWS::more:/),
    ]);
  });

  it.each([
    [{ maxRatio: 3 }, /"maxRatio" is not a parameter of the policy/],
    [{ rules: [{ code: 'LEAK' }] }, /rules.0.code must be one of "LABEL_LEAK"/],
    [{ accepted: [{ id: 'DUPLICATE_ROWS', reason: ' ' }] }, /say why/],
    [{ rules: [{ code: 'ID_COLUMN' }, { code: 'ID_COLUMN' }] }, /one rule/],
    [[], /must be an object/],
  ])('refuses %j', (policy, message) => {
    expect(() => parsePolicy(policy)).toThrow(message);
  });
});
