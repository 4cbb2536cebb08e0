import { existsSync, globSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { program } from 'commander';
import type { Runs, Suite } from './case.ts';
import { TABLE_HEAD, saveRow, tableRow } from './results.ts';
import { PYTHON } from './timing.ts';

program
  .name('pnpm bench')
  .description('Times the built package beside its peers, one case after another.')
  .argument('[pattern]', 'runs only the cases whose "suite: work, data" matches this regular expression')
  .option('--list', 'names the cases and runs nothing')
  .option('--alone', 'leaves out the peers')
  .option('--save', 'writes each result to docs/benchmarks.md')
  .parse();
const { list, alone, save } = program.opts<Record<string, boolean>>();
const pattern = new RegExp(program.args[0] ?? '');

if (!list && !alone && !existsSync(PYTHON)) {
  program.error(
    'The peers are not installed. Install them from conda-forge with\n\n' +
      '  micromamba create -y -p bench/.peers -f bench/peers/environment.yml\n\n' +
      'or set BALLAST_TEST_PYTHON to a Python that has them, or pass --alone.',
  );
}

function details(name: string, runs: Runs | undefined): string[] {
  if (!runs) return [];
  return [`${name}: ${[`${runs.seconds.length} runs`, runs.outcome ?? []].flat().join(', ')}`];
}

for (const file of globSync(join(import.meta.dirname, 'suites/*.ts')).sort()) {
  const { title, cases } = ((await import(pathToFileURL(file).href)) as { default: Suite }).default;
  const nameOf = ({ work, data }: Suite['cases'][number]): string =>
    `${basename(file, '.ts')}: ${work}, ${data}`;
  const chosen = cases.filter((candidate) => pattern.test(nameOf(candidate)));
  if (chosen.length === 0) continue;
  console.log(list ? chosen.map(nameOf).join('\n') : ['', `## ${title}`, '', ...TABLE_HEAD].join('\n'));
  for (const benchmark of list ? [] : chosen) {
    const ours = await benchmark.ours();
    const theirs = alone ? undefined : await benchmark.peer?.run();
    const row = tableRow(benchmark, ours, theirs);
    console.log(row);
    console.error(`    ${[...details('Ballast', ours), ...details('peer', theirs)].join('; ')}`);
    if (save && (theirs || !benchmark.peer)) saveRow(title, row);
  }
}
