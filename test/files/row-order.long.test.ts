import { appendFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { testFolder } from '../../packages/engine/src/testing/files.ts';
import { hasPython } from '../support/inputs.ts';
import { peer } from './peer.ts';

const { file, balance, converted } = testFolder();
const ROWS = 3_000_000;
const RARE_ROWS = ROWS / 1000;

describe.runIf(hasPython())('in a file of three million rows', () => {
  const inputs = { '.csv': file('millions.csv', 'row_id,x,kind,label\n') };

  beforeAll(async () => {
    for (let first = 0; first < ROWS; first += 100_000) {
      const rows = Array.from({ length: 100_000 }, (_, place) => first + place);
      const line = (row) =>
        `${3 * row},${((row * 7919) % 10_007) / 8},"k\n${row % 5}",${row % 1000 === 0 ? 'rare' : 'common'}\n`;
      appendFileSync(inputs['.csv'], rows.map(line).join(''));
    }
    inputs['.parquet'] = await converted(inputs['.csv'], '.parquet');
    inputs['.jsonl'] = await converted(inputs['.csv'], '.jsonl');
  });

  describe.each([
    ['.csv', '.csv'],
    ['.csv', '.parquet'],
    ['.parquet', '.csv'],
    ['.parquet', '.parquet'],
    ['.jsonl', '.parquet'],
  ])('from %s to %s', (from, extension) => {
    it('original rows come first and in order', async () => {
      const { out } = await balance(inputs[from], { extension }, { threads: 4 });
      expect(peer('read_column_order', out, 'row_id')).toEqual({
        rows: 2 * (ROWS - RARE_ROWS),
        firstFall: ROWS,
      });
    });

    it('kept rows stay in order', async () => {
      const recipe = { steps: [{ randomUnder: { ratio: 0.002 } }] };
      const { out } = await balance(inputs[from], { extension, recipe }, { threads: 4 });
      expect(peer('read_column_order', out, 'row_id')).toEqual({ rows: 501 * RARE_ROWS, firstFall: null });
    });
  });
});
