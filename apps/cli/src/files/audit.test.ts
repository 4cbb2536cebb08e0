import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { testFolder } from '../../../../packages/engine/src/testing/files.ts';
import { caseFile } from '../../../../test/support/inputs.ts';

const { file, path } = testFolder();
const LEAKY = caseFile('leaky-column.csv');

const audit = (...args) =>
  spawnSync(
    process.execPath,
    [join(import.meta.dirname, '../main.ts'), 'audit', '--label', 'label', ...args],
    { encoding: 'utf8' },
  );

describe('ballast audit', () => {
  it('exits 1 on a leak, and still writes the JSON and the page', () => {
    const page = path('report.html');
    const { status, stdout, stderr } = audit(LEAKY, '--json', '--html', page);
    expect([status, stderr]).toEqual([1, '']);
    expect(JSON.parse(stdout)).toMatchObject({
      rows: 1000,
      passed: false,
      violations: [{ id: 'LABEL_LEAK:refunded' }],
    });
    expect(readFileSync(page, 'utf8')).toContain('LABEL_LEAK:refunded');
  });

  it('exits 0 once the policy accepts the leak', () => {
    const policy = file(
      'policy.json',
      '{"accepted": [{"id": "LABEL_LEAK:refunded", "reason": "Known in time."}]}',
    );
    const { status, stdout } = audit(LEAKY, '--policy', policy);
    expect(status).toBe(0);
    expect(stdout).toMatch(/common +█+[^]*Reason: Known in time.[^]*PASSED/);
  });

  it('exits 2 on a policy that is not JSON', () => {
    const { status, stdout, stderr } = audit(LEAKY, '--policy', file('policy.json', 'failOn: never'));
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toContain('[BAD_POLICY]');
  });

  it("keeps users' control characters from the terminal", () => {
    const input = file('odd.csv', 'x\u001B[2J,label\n1,a\u001B[31m\n1,b\u009B\n1,b\u009B\n');
    const { stdout } = audit(input, '--slice', 'x\u001B[2J', '--baseline', input);
    expect(stdout).toContain('FAILED');
    expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  });
});
