import { createReadStream, createWriteStream, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import type { Case, Suite } from '../case.ts';
import { DATA_FOLDER, cachedFile, csvFile } from '../data.ts';
import { BALLAST, PYTHON, outputOf, timeProcess } from '../timing.ts';

const PEER_SCRIPT = join(import.meta.dirname, '../peers/balance_file.py');
const COUNTRIES = ['DE', 'FR', 'NA', 'US', 'BR', 'IN', 'JP'];
const CHANNELS = ['web', 'shop', 'phone'];

/** The card-shaped file with an ID, a timestamp, two categories and a quoted note before each row. */
async function withText(path: string): Promise<void> {
  const lines = createInterface(createReadStream(await csvFile('card')));
  async function* rows(): AsyncGenerator<string> {
    let row = -1;
    for await (const line of lines) {
      const scattered = Math.imul(row, 0x9e3779b1) >>> 0;
      const time = new Date(Date.UTC(2024, 0, 1) + 61_000 * row).toISOString().replace('.000', '');
      const cells = [
        `T${scattered.toString(36)}`,
        time,
        COUNTRIES[scattered % 7],
        CHANNELS[scattered % 3],
        `"order ${row}, paid by card"`,
      ];
      yield `${row++ < 0 ? 'id,seen_at,country,channel,note' : cells.join()},${line}\n`;
    }
  }
  await pipeline(rows, createWriteStream(path));
}

/** As pyarrow writes it, so that Ballast does not read a file of its own making, unless the peers are absent. */
function asParquet(name: string, csv: () => Promise<string>): () => Promise<string> {
  const script =
    'import sys, pyarrow.csv, pyarrow.parquet as pq; pq.write_table(pyarrow.csv.read_csv(sys.argv[1]), sys.argv[2])';
  return () =>
    existsSync(PYTHON)
      ? cachedFile(`${name}.parquet`, async (path) => outputOf([PYTHON, '-c', script, await csv(), path]))
      : cachedFile(`${name}-own.parquet`, async (path) =>
          outputOf([...BALLAST, 'convert', await csv(), '--out', path]),
        );
}

const card = (): Promise<string> => csvFile('card');
const text = (): Promise<string> => cachedFile('card-text.csv', withText);

const INPUTS = {
  numbers: { about: 'card-shaped', CSV: card, Parquet: asParquet('card', card) },
  text: { about: 'card-shaped, with 5 text columns', CSV: text, Parquet: asParquet('card-text', text) },
};

type Format = 'CSV' | 'Parquet';

function balance(
  method: string,
  input: keyof typeof INPUTS,
  [from, to]: [Format, Format],
  peer: 'pandas' | 'Polars',
  target?: number,
): Case {
  const out = join(DATA_FOLDER, `balanced.${to.toLowerCase()}`);
  const removeOutput = (): void => rmSync(out, { force: true });
  const source = INPUTS[input][from];
  const counts = (json: string): string =>
    (JSON.parse(json) as { after: { count: number }[] }).after.map(({ count }) => count).join('/');
  return {
    work: `\`ballast balance --method ${method}\`, ${from} to ${to}, beside ${peer}`,
    data: INPUTS[input].about,
    ours: async () =>
      timeProcess(
        [
          ...BALLAST,
          'balance',
          await source(),
          '--label',
          'Class',
          '--method',
          method,
          '--out',
          out,
          '--json',
        ],
        counts,
        removeOutput,
      ),
    peer: {
      name: `${peer} and imbalanced-learn`,
      run: async () =>
        timeProcess(
          [PYTHON, PEER_SCRIPT, peer.toLowerCase(), method, await source(), out],
          (printed) => printed.trim(),
          removeOutput,
        ),
    },
    target,
  };
}

export default {
  title: 'From file to file',
  cases: [
    balance('smote', 'numbers', ['CSV', 'CSV'], 'pandas', 8),
    balance('smote', 'numbers', ['CSV', 'CSV'], 'Polars', 1.5),
    balance('smote', 'numbers', ['Parquet', 'Parquet'], 'Polars', 1.5),
    balance('smote', 'numbers', ['CSV', 'Parquet'], 'Polars'),
    balance('smote', 'numbers', ['Parquet', 'CSV'], 'Polars'),
    ...(['CSV', 'Parquet'] as const).flatMap((format) => [
      balance('smote', 'text', [format, format], 'Polars'),
      balance('random-under', 'numbers', [format, format], 'Polars'),
      balance('near-miss', 'numbers', [format, format], 'Polars'),
    ]),
  ],
} satisfies Suite;
