import { type Command, Option } from 'commander';
import { addTableFlags, number, repeatable, wholeNumber } from '../files/flags.ts';
import type { CompareFlags } from './compare.ts';
import type { FoldsFlags } from './folds.ts';
import type { ScoreFlags } from './score.ts';

const names = (value: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...value.split(',').map((name) => name.trim()),
];
const numbers = (value: string, earlier: number[] = []): number[] => [
  ...earlier,
  ...value.split(',').map(number),
];

const POSITIVE_HELP = 'the class to find (default: the rarer of two; with more, macro averages)';

function addFoldFlags(command: Command): Command {
  return command
    .addOption(
      new Option('--scaling <kind>', 'how numbers are scaled for resampling').choices(['standard', 'none']),
    )
    .optionsGroup('Folds:')
    .option('--folds <k>', 'the number of folds (default: 5)', wholeNumber(2))
    .option(
      '--repeats <n>',
      'deal the folds this many times (default: 1, or 3 for a small file without --folds)',
      wholeNumber(1),
    )
    .option('--fold-column <column>', 'your own folds')
    .option('--group <column>', 'keep rows with the same value on one side')
    .option('--time <column>', 'always test on later rows')
    .option('--gap <length>', "time left out before each test period: days, or the column's own unit", number)
    .option('--seed <n>', 'the same seed gives the same result (default: 0)', wholeNumber());
}

function addScoringFlags(command: Command): Command {
  return command
    .optionsGroup('Scoring:')
    .option('--positive <label>', POSITIVE_HELP)
    .option('--weight <column>', 'row weights')
    .option('--prevalence <share>', "the positive class's true share, if the file is under-sampled", number)
    .option(
      '--cost <actual[:predicted]=cost>',
      'what a mistake costs, in place of 1 (repeatable)',
      repeatable,
    )
    .option('--min-precision <share>', 'tune the threshold for recall at this precision', number)
    .option('--max-alert-rate <share>', 'tune the threshold to flag at most this share of rows', number)
    .option('--beta <b>', 'the beta of F-beta (default: 2)', number)
    .option('--top-k <k>', 'the k of precision at k (default: the positive rows)', wholeNumber(1))
    .option('--false-positive-rate <share>', 'where recall is read (default: 0.01)', number);
}

export function addEvaluationCommands(program: Command, fileHelp: string): Command[] {
  const compare = program
    .command('compare')
    .description('find out whether rebalancing helps, and at which threshold')
    .argument('<file>', fileHelp)
    .optionsGroup("Candidates (default: a set that suits the file's size):")
    .option('--methods <a,b>', 'methods to try beside none; `ballast methods` lists them', names)
    .option('--recipe <file>', 'several steps to try, as JSON (repeatable)', repeatable)
    .option('--ratios <r,r>', 'ratios at which to try the methods (default: 1)', numbers)
    .option('--models <a,b>', 'models to fit', names)
    .option('--model-param <model.name=value>', 'a parameter of one of the models (repeatable)', repeatable)
    .option('--rank-by <metric>', 'the metric that decides (default: averagePrecision)')
    .option('--tune <which>', 'who gets a threshold and calibration: picks, all or none (default: picks)')
    .option('--budget <fits>', 'the most model fits; weak candidates are dropped early', wholeNumber(1))
    .option('--per-fold', "also show each fold's result");
  addTableFlags(addScoringFlags(addFoldFlags(compare))).action(async (file: string, flags: CompareFlags) => {
    await (await import('./compare.ts')).compare(file, flags);
  });

  const score = program
    .command('score')
    .description('judge predictions that were made elsewhere')
    .argument('<file>', fileHelp)
    .optionsGroup('Predictions:')
    .option('--predicted <column>', 'predicted classes')
    .option('--score <column>', "the positive class's probability, or any score that rises with it")
    .addOption(
      new Option('--class-score <label=column>', "one class's probability (repeat it for each)")
        .argParser(repeatable)
        .conflicts('score'),
    )
    .option('--threshold <score>', 'a row that scores at least this is positive (default: 0.5)', number);
  addTableFlags(addScoringFlags(score)).action(async (file: string, flags: ScoreFlags) => {
    await (await import('./score.ts')).score(file, flags);
  });

  const folds = program
    .command('folds')
    .description('write resampled training folds and untouched test folds, for your own models')
    .argument('<file>', fileHelp)
    .requiredOption('--out-dir <folder>', 'where fold-1-train.csv, fold-1-test.csv and the rest go')
    .option('--format <name>', 'csv, tsv, parquet, jsonl, xlsx, csv_gz, tsv_gz or jsonl_gz (default: csv)')
    .optionsGroup('Recipe for the training rows (default: none):')
    .option('--method <name>', 'the method; `ballast methods` lists them')
    .option('--ratio <r>', 'a smaller class over the largest, afterwards (default: 1)', number)
    .option('--param <name=value>', 'a parameter of the method (repeatable)', repeatable)
    .addOption(
      new Option('--recipe <file>', 'several steps, as JSON').conflicts(['method', 'ratio', 'param']),
    );
  addFoldFlags(folds)
    .option('--positive <label>', POSITIVE_HELP)
    .option('--weight <column>', 'row weights, which stay out of distances');
  addTableFlags(folds).action(async (file: string, flags: FoldsFlags) => {
    await (await import('./folds.ts')).folds(file, flags);
  });
  return [compare, score, folds];
}
