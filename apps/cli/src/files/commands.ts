import { type Command, Option } from 'commander';
import { addEvaluationCommands } from '../evaluation/commands.ts';
import type { AuditFlags } from './audit.ts';
import type { BalanceFlags } from './balance.ts';
import { addReadFlags, addTableFlags, number, repeatable, wholeNumber } from './flags.ts';
import type { ReadFlags, TableFlags } from './invocation.ts';

const FILE_HELP = 'CSV, TSV, Parquet, JSON, xlsx or ARFF, plain or gzipped; - for standard input';
const FORMAT_HELP = '.csv, .tsv, .parquet, .jsonl or .xlsx; the text formats also with .gz';

/** A thread that is still starting when the work is done would hold the process for a moment longer. */
function exitWhenPrinted(): void {
  process.stdout.write('', () => process.stderr.write('', () => process.exit()));
}

/** Each action is imported when it runs, so that help appears without loading the engine. */
export function addFileCommands(program: Command): void {
  const audit = program
    .command('audit')
    .description("check a file's balance, difficulty and faults; exit 1 if it fails the policy")
    .argument('<file>', FILE_HELP)
    .optionsGroup('Audit:')
    .option('--baseline <file>', 'an earlier version to measure drift against')
    .option('--test <file>', 'a test set, to look for rows that the file shares with it')
    .option('--slice <column>', 'check the rare classes in each slice of a column (repeatable)', repeatable)
    .option('--policy <file>', 'limits and accepted findings, as JSON')
    .option('--seed <n>', 'picks the sampled rows (default: 0)', wholeNumber())
    .option('--html <file>', 'also write the report as one self-contained page');
  addTableFlags(audit).action(async (file: string, flags: AuditFlags) => {
    await (await import('./audit.ts')).audit(file, flags);
  });

  const balance = program
    .command('balance')
    .description('rebalance the classes of a file')
    .argument('<file>', FILE_HELP)
    .optionsGroup('Recipe:')
    .option('--method <name>', 'the method; `ballast methods` lists them')
    .option('--ratio <r>', 'a smaller class over the largest, afterwards (default: 1)', number)
    .addOption(new Option('--counts <A=100,B=50>', 'the rows of each class afterwards').conflicts('ratio'))
    .option('--param <name=value>', 'a parameter of the method (repeatable)', repeatable)
    .addOption(
      new Option('--recipe <file>', 'several steps, as JSON').conflicts([
        'method',
        'ratio',
        'counts',
        'param',
      ]),
    )
    .option('--seed <n>', 'the same seed gives the same output (default: 0)', wholeNumber())
    .addOption(
      new Option('--scaling <kind>', 'how numbers are scaled for distances').choices(['standard', 'none']),
    )
    .option('--holdout <share>', 'split off an untouched test set first', number)
    .option('--group <column>', 'keep rows with the same value on one side of that split')
    .addOption(new Option('--time <column>', 'hold out the latest rows').conflicts('group'))
    .optionsGroup('Output:')
    .option('--out <file>', `the balanced table: ${FORMAT_HELP}`)
    .option('--holdout-out <file>', 'the held-out rows')
    .option('--provenance <file>', 'where each output row came from')
    .option('--weights-out <file>', "each output row's class weight (with class-weight: NAME.weights.csv)")
    .option('--blank-ids', 'leave the IDs of new rows blank')
    .option('--dry-run', 'show the resulting counts, and write nothing');
  addTableFlags(balance).action(async (file: string, flags: BalanceFlags) => {
    await (await import('./balance.ts')).balance(file, flags);
  });

  const inspect = program
    .command('inspect')
    .description("show a file's classes, column types and roles")
    .argument('<file>', FILE_HELP);
  addTableFlags(inspect).action(async (file: string, flags: TableFlags) => {
    await (await import('./inspect.ts')).inspect(file, flags);
  });

  const convert = program
    .command('convert')
    .description('write a file in another format')
    .argument('<file>', FILE_HELP)
    .requiredOption('--out <file>', FORMAT_HELP);
  addReadFlags(convert).action(async (file: string, flags: ReadFlags & { out: string }) => {
    await (await import('./convert.ts')).convert(file, flags);
  });

  const evaluation = addEvaluationCommands(program, FILE_HELP);

  for (const command of [audit, balance, inspect, convert, ...evaluation])
    command.hook('postAction', exitWhenPrinted);

  program
    .command('methods')
    .description('list the methods, with their parameters and defaults')
    .option('--json', 'print one JSON object and nothing else')
    .action(async (flags: { json?: boolean }) => {
      (await import('./methods.ts')).methods(flags);
    });
}
